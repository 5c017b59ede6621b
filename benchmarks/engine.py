"""The engine's own speed on one core: decisions a second in random play, and the cost of a clone.

python benchmarks/engine.py [--bouts N]
"""

import gc
from time import process_time
from timeit import repeat

import click

from ai.players.random_player import RandomPlayer
from game.cli.main import COLLECT_AFTER
from game.combat.model.setup import duel
from game.combat.rounds.autoplay import play_out, streams
from game.combat.rounds.start import start_bout
from game.fighters.roster import characters, roster_sheet
from game.rules.ruleset import load_ruleset

CLONES = 20_000


@click.command(help=__doc__)
@click.option("--bouts", default=100, show_default=True, help="For each of nine pairs of heroes.")
def main(bouts: int) -> None:
    gc.set_threshold(COLLECT_AFTER)  # As the command does.
    for name in ("arena", "book"):
        rules = load_ruleset(name)
        sheets = [roster_sheet(each.id, 50, rules) for each in characters(rules, "hero")]
        setups = [duel(*pair) for pair in zip(sheets[::2], sheets[1::2], strict=False)]
        decisions, started = 0, process_time()
        for setup in setups:
            players = {entrant.sheet.name: RandomPlayer() for entrant in setup.entrants}
            for seed in range(bouts):
                answers = []
                play_out(setup, rules, seed, players, answers.append)
                decisions += len(answers)
        rate = decisions / (process_time() - started)
        click.echo(f"Random play, {name}: {rate:,.0f} decisions a second over {decisions:,}")

    bout = start_bout(setups[0], rules, streams(1)[0])
    seconds = min(repeat(bout.clone, timer=process_time, number=CLONES, repeat=5))
    click.echo(f"Cloning a duel: {seconds / CLONES * 1e6:.1f} microseconds")


if __name__ == "__main__":
    main()
