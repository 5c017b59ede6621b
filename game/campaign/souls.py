"""Z-Souls: the deeds and lapses that a bout shows, and the Soul meter that they move (p.47-48)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum

from game.campaign.events import SoulChanged
from game.campaign.records import Mark
from game.campaign.run import Run
from game.campaign.story import tell
from game.campaign.tables import CONDUCT, SOULS, Soul
from game.combat.engine.bout import Bout
from game.combat.model.condition_names import Condition
from game.combat.model.events import Acted, Attacked, Defeated, Hit, Moved, StanceTaken, Steadfast
from game.combat.model.tallies import REACHED
from game.fighters.advancement import SOUL_MASTER
from game.rules.decisions import Event

_DEFENCELESS = (Condition.PRONE, Condition.HELPLESS, Condition.SURPRISED)
_SWIFT_ROUNDS = 4
_CHECKS_TO_BE_UNBOWED = 2
_THRESHOLD_SHARE = 25
_JUDGED_AS_THEY_ARE = (Mark.FINISHER, Mark.FOUL, Mark.CRUTCH, Mark.RECKLESS, Mark.GIVES_GROUND)


class Conduct(StrEnum):
    """The rows of the conduct table that are not simply a `Mark`."""

    ROUTS_EVIL = "routs-evil"
    COMEBACK = "comeback"
    GIANT_KILLER = "giant-killer"
    UNBOWED = "unbowed"
    SWIFT = "swift"
    STUDIED = "studied"
    SHIRKS = "shirks"
    DULL = "dull"
    UNREADY = "unready"


def soul_of(run: Run) -> Soul:
    return run.rules[SOULS][run.hero.sheet.soul]


def creed(soul: Soul, run: Run) -> str:
    table = run.rules[CONDUCT]
    return f"Gain a point: {table[soul.deed].summary} Lose one: {table[soul.lapse].summary}"


def defenceless(bout: Bout) -> list[str]:
    return [fighter.name for fighter in bout.fighters if any(map(fighter.has, _DEFENCELESS))]


def observe(run: Run, bout: Bout, events: Sequence[Event], fallen: Sequence[str]) -> None:
    """Note what one choice has led to. `fallen` are those who were defenceless before it."""
    run.felled += tuple(
        each.who for each in events if isinstance(each, Defeated) and each.by == run.hero.name
    )
    if seen := list(_marks(run, bout, events, fallen)):
        run.marks = dict(Counter(run.marks) + Counter(seen))


def _marks(run: Run, bout: Bout, events: Sequence[Event], fallen: Sequence[str]) -> Iterator[Mark]:
    me = run.hero.name
    struck = {event.target: event.move for event in events if isinstance(event, Hit) and event.who == me}
    for event in events:
        if isinstance(event, Defeated) and event.by == me:
            if struck.get(event.who) in bout[me].loadout.techniques:
                yield Mark.FINISHER
        elif getattr(event, "who", None) == me:
            match event:
                case Attacked(target=target) if target in fallen:
                    yield Mark.FOUL
                case Acted(verb="item") | Defeated(how="surrender"):
                    yield Mark.CRUTCH
                case StanceTaken(stance="all-out"):
                    yield Mark.RECKLESS
                case StanceTaken(stance="full-defensive") | Moved(how="retreat"):
                    yield Mark.GIVES_GROUND
                case Steadfast(passed=passed):
                    yield Mark.HELD if passed else Mark.FALTERED


def conduct(run: Run, bout: Bout) -> dict[str, bool]:
    """Whether a finished bout shows each row of the conduct table."""
    assert bout.outcome is not None
    me, marks = bout[run.hero.name], run.marks
    won = me.name in bout.outcome.winners
    foes = [fighter for fighter in bout.fighters if fighter is not me]
    beaten = [foe for foe in foes if foe.name in run.felled or (won and len(foes) == 1)]
    # Fortitude puts Injured below half Life, so a comeback also looks at the meter.
    injured = bool(me.count(REACHED.of(Condition.INJURED)) or me.count(REACHED.of(Condition.WOUNDED)))
    return {
        Conduct.ROUTS_EVIL: any(foe.sheet.role != "hero" for foe in beaten),
        Conduct.COMEBACK: won and (injured or 2 * me.life <= me.max_life),
        Conduct.GIANT_KILLER: any(foe.max_life > me.max_life for foe in beaten),
        Conduct.UNBOWED: marks.get(Mark.HELD, 0) >= _CHECKS_TO_BE_UNBOWED and Mark.FALTERED not in marks,
        Conduct.SWIFT: won and bout.round <= _SWIFT_ROUNDS,
        Conduct.STUDIED: any(run.scouted.get(foe.name) for foe in beaten),
        Conduct.SHIRKS: me.fell == "surrender",
        Conduct.DULL: bout.outcome.how == "decision",
        Conduct.UNREADY: bool(me.count(REACHED.of(Condition.WOUNDED)))
        and not any(run.scouted.get(foe.name) for foe in foes),
        **{mark: mark in marks for mark in _JUDGED_AS_THEY_ARE},
    }


def judge(run: Run, shown: dict[str, bool]) -> None:
    """At most one gain and one loss. The gain comes first, so both together never empty the meter."""
    soul, table = soul_of(run), run.rules[CONDUCT]
    was_demonic = run.hero.sheet.is_demonic
    if shown.get(soul.deed):
        gain_point(run, table[soul.deed].name)
    if shown.get(soul.lapse) and not was_demonic:
        lose_points(run, 1, table[soul.lapse].name)


def gain_point(run: Run, cause: str) -> None:
    """It restores Life to the threshold above (p.48). The first one ends the Demonic state."""
    points = run.hero.sheet.soul_points or 0
    if points < SOUL_MASTER:
        run.rewrite(soul_points=points + 1, withered=0)
        run.change(wounds=max(0, run.hero.wounds // _THRESHOLD_SHARE - 1) * _THRESHOLD_SHARE)
        run.events.append(SoulChanged(1, points + 1, cause))
        if not points:
            tell(run, "cured")


def lose_points(run: Run, count: int, cause: str) -> None:
    points = run.hero.sheet.soul_points or 0
    if count := min(count, points):
        run.rewrite(soul_points=points - count)
        run.events.append(SoulChanged(-count, points - count, cause))
        if count == points:
            tell(run, "demonic")
