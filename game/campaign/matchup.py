"""How the hero measures up to the next opponent, by the same forecast that a saga menu shows."""

from copy import copy
from math import ceil
from typing import NamedTuple

from game.campaign.fights import facing_the_hero, hero_entrant
from game.campaign.healing import DAY, healed_in
from game.campaign.records import FightKind, Note
from game.campaign.run import Run
from game.combat.model.combatant import Combatant
from game.combat.model.setup import RING, Setup
from game.combat.model.state import BoutState
from game.combat.rounds.start import start_bout
from game.combat.saga.exchange import combo_forecast
from game.fighters.changes import Change
from game.fighters.sheet import Sheet
from game.rules.dice import SeededDice

_CLEAR_LEAD = 1.25


class Matchup(NamedTuple):
    """Life at the bell, and the mean damage of the better combo."""

    life: int
    deals: int
    their_life: int
    takes: int


def matchup(run: Run, sheet: Sheet) -> Matchup | None:
    """For a hero with that sheet, against the opponent of highest Power Level. None without combos."""
    if not (run.rules.dials.combo_blows and run.fixture):
        return None
    foes = facing_the_hero(run, [max(run.fixture.foes, key=lambda name: run.rivals[name].sheet.power_level)])
    supposed = copy(run)
    supposed.change(sheet=sheet, wounds=run.hero.wounds - healed_in(run, run.days * DAY))
    hero = hero_entrant(supposed, FightKind.BOUT, foes)
    bout = start_bout(Setup((hero, *foes), RING), run.rules, SeededDice("matchup"))
    me, foe = bout.fighters[:2]
    return Matchup(me.life, _combo(bout, me, foe), foe.life, _combo(bout, foe, me))


def _combo(bout: BoutState, me: Combatant, foe: Combatant) -> int:
    return max(1, round(combo_forecast(bout, me, foe).odds.mean))


def comparison(run: Run) -> list[Note]:
    if len(run.upcoming.foes) > 1 or (pair := matchup(run, run.hero.sheet)) is None:
        return []
    # Whole turns, so that the verdict follows from the figures beside it.
    mine, theirs = ceil(pair.their_life / pair.deals), ceil(pair.life / pair.takes)
    verdict = (
        "Favourite" if theirs > _CLEAR_LEAD * mine else "Underdog" if mine > _CLEAR_LEAD * theirs else "Close"
    )
    text = (
        f"on combos alone you need {mine} turns ({pair.deals} a turn, of {pair.their_life} Life), "
        f"and they {theirs} ({pair.takes}, of {pair.life})."
    )
    return [Note(text, verdict)]


def in_the_next_bout(run: Run, before: Sheet, after: Sheet) -> list[Change]:
    old, new = matchup(run, before), matchup(run, after)
    if old is None or new is None:
        return []
    changes = [Change("your combo", old.deals, new.deals), Change("their combo", old.takes, new.takes)]
    return [each for each in changes if each.before != each.after]


def growth(run: Run) -> str:
    """What the days since the last official bout have done, against this opponent."""
    if not run.official:
        return ""
    changes = in_the_next_bout(run, run.official[-1].setup.entrants[0].sheet, run.hero.sheet)
    moved = ", and ".join(
        f"{name} has {'risen' if after > before else 'fallen'} from {before} to {after} damage"
        for name, before, after in changes
    )
    return f"Since your last bout, measured against this opponent, {moved}." if moved else ""
