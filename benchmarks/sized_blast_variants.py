"""How often veterans use the beam-battles and martial-styles mechanics, and how long their duels last.

python benchmarks/sized_blast_variants.py [BOUTS] [XP] [RULES]
"""

import sys
from collections import Counter
from statistics import median

from game.combat.model.setup import duel
from game.combat.rounds.autoplay import streams
from game.combat.rounds.start import start_bout
from game.fighters.roster import characters, roster_sheet
from game.fighters.sheet import Sheet
from game.fighters.stat_names import Stat
from game.rules.dice import SeededDice
from game.rules.plugins import load_player
from game.rules.ruleset import Ruleset, load_ruleset


def fight(first: Sheet, second: Sheet, rules: Ruleset, seed: int) -> tuple[int, set[str]]:
    """Its rounds, and everything of note that happened in it."""
    dice, thinking = streams(seed)
    bout, player, seen = start_bout(duel(first, second), rules, dice), load_player("veteran"), set()
    book = load_ruleset("book")
    while bout.outcome is None:
        choice = player.choose(bout.view(thinking))
        if (action := bout.action_for(choice)) and not action.common:
            seen.add(f"{choice.verb} {choice.name}" if choice.verb == "manoeuvre" else choice.verb)
            seen.update(f"with {key}" for key in choice.extras if key not in book.rows("attack-modifiers"))
        for event in bout.apply(choice):
            if (kind := type(event).__name__) in ("BeamsLocked", "BeamsParted"):
                seen.add(f"{kind} {getattr(event, 'why', '')}".strip())
    return bout.outcome.rounds, {*seen, f"ended by {bout.outcome.how}"}


def report(title: str, sheets: list[Sheet], rules: Ruleset, bouts: int) -> None:
    draw, rounds, seen = SeededDice("pairs"), [], Counter[str]()
    for seed in range(bouts):
        rest = list(sheets)
        length, things = fight(rest.pop(draw.pick(len(rest))), rest[draw.pick(len(rest))], rules, seed)
        rounds.append(length)
        seen.update(things)
    print(f"{title}: median {median(rounds):g} rounds, {rounds.count(1) / bouts:.0%} over in the first")
    print("  " + ", ".join(f"{thing} {count / bouts:.0%}" for thing, count in sorted(seen.items())))


def main(bouts: str = "200", xp: str = "50", base: str = "arena") -> None:
    for variants in ((), ("beam-battles",), ("martial-styles",)):
        rules = load_ruleset(base, variants)
        heroes = [roster_sheet(each.id, int(xp), rules) for each in characters(rules, "hero")]
        report(f"{''.join(variants) or base}, all heroes", heroes, rules, int(bouts))
        if "beam-battles" in variants:
            shooters = [sheet for sheet in heroes if sheet.dots(Stat.PRECISION) > sheet.dots(Stat.DEXTERITY)]
            report(f"beam-battles, the {len(shooters)} energy fighters", shooters, rules, int(bouts))


if __name__ == "__main__":
    main(*sys.argv[1:])
