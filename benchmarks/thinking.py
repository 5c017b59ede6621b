"""CPU time for each decision of a player, in duels and in eight-way royales.

python benchmarks/thinking.py [--duels N] [--royales N] [--player master] [--rules arena]
"""

from statistics import median, quantiles
from time import process_time

import click

from game.combat.battleground.generation import roll_stage
from game.combat.model.questions import TURN
from game.combat.model.setup import Entrant, Setup, duel
from game.combat.rounds.autoplay import streams
from game.combat.rounds.start import start_bout
from game.fighters.roster import characters, roster_sheet
from game.rules.dice import SeededDice
from game.rules.plugins import load_player
from game.rules.ruleset import Ruleset, load_ruleset


def heroes(rules: Ruleset, start: int, count: int, xp: int):
    roster = characters(rules, "hero")
    return [roster_sheet(roster[(start + n) % len(roster)].id, xp, rules) for n in range(count)]


def royale(rules: Ruleset, number: int) -> Setup:
    entrants = tuple(Entrant(sheet=sheet) for sheet in heroes(rules, 5 * number, 8, 200))
    return Setup(entrants, roll_stage(SeededDice(f"stage/{number}"), rules))


def decisions(rules: Ruleset, setup: Setup, seed: int, key: str):
    """Yields each decision's milliseconds, and whether it opened a turn. The player takes every seat."""
    player, (dice, thinking) = load_player(key), streams(seed)
    bout = start_bout(setup, rules, dice)
    while bout.asking:
        opening, started = bout.question.kind == TURN and not bout.decider.acted, process_time()
        choice = player.choose(bout.view(thinking))
        yield (process_time() - started) * 1000, opening
        bout.apply(choice)


@click.command(help=__doc__)
@click.option("--duels", default=6, show_default=True)
@click.option("--royales", default=1, show_default=True)
@click.option("--player", default="master", show_default=True)
@click.option("--rules", "name", default="arena", show_default=True)
def main(duels: int, royales: int, player: str, name: str) -> None:
    rules = load_ruleset(name)
    setups = {
        "duels": [duel(*heroes(rules, 2 * n, 2, (50, 200)[n % 2])) for n in range(duels)],
        "royales": [royale(rules, n) for n in range(royales)],
    }
    for kind, bouts in setups.items():
        timed = [each for seed, setup in enumerate(bouts) for each in decisions(rules, setup, seed, player)]
        for label, times in (
            ("all", [t for t, _ in timed]),
            ("opening a turn", [t for t, first in timed if first]),
        ):
            if len(times) > 1:
                p99 = quantiles(times, n=100, method="inclusive")[98]
                figures = f"median {median(times):.1f} ms, p99 {p99:.0f} ms, longest {max(times):.0f} ms"
                click.echo(f"{player}, {len(bouts)} {kind}, {len(times)} decisions ({label}): {figures}")


if __name__ == "__main__":
    main()
