"""The power-level scale, and reading or hiding a place on it."""

from collections.abc import Iterable

from attrs import frozen

from game.combat.attack.gear_damage import without_one
from game.combat.engine.action import Action, Targeted
from game.combat.engine.agenda import fighter_step
from game.combat.engine.hooks import ACTING, AIMING, LANDED, MISSED
from game.combat.fighter.conditions import gain, lose
from game.combat.fighter.meters import hurt
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.events import Acted, GearBroke
from game.combat.model.state import BoutState
from game.combat.model.steps import FighterStep
from game.combat.model.tallies import INSIGHT
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice, Event
from game.variants.power_levels.ids import PowerCondition, PowerStat, PowerTally
from game.variants.power_levels.terms import Degree, graded, terms

_SCALE = ((80, 1_000_000), (60, 100_000), (40, 10_000), (20, 1_000), (10, 100), (0, 10))
_HIDDEN_SHARE = 4


@frozen
class PowerRead(Event):
    who: str
    target: str
    reading: str


def power_level(points: int) -> int:
    """Each band of points is worth ten times the one below it."""
    level = 0
    for above, each in _SCALE:
        level += max(0, points - above) * each
        points = min(points, above)
    return level


def _read(bout: BoutState, me: Combatant, target: Combatant, degree: Degree) -> None:
    """Ordinary reads one fighter and Good reads them all; Amazing leaves them no secrets."""
    everyone = [enemy for enemy in bout.enemies(me) if not enemy.stats.concealed and enemy.max_ki]
    for other in everyone if degree >= Degree.GOOD else [target]:
        hiding = other.has(PowerCondition.SUPPRESSED)
        points = other.max_ki // _HIDDEN_SHARE if hiding else other.max_ki
        bout.events.append(PowerRead(me.name, other.name, f"{power_level(points):,}"))
        if not hiding:
            key = INSIGHT.of(other.index)
            me.tally[key] = max(me.count(key), 2 if degree == Degree.AMAZING else 1)


class ReadPower(Targeted):
    verb = "read-power"
    common = False

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return _tail_in_the_way(me)

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        target = bout[choice.target]
        return "there is no Ki to read" if target.stats.concealed or not target.max_ki else None

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        if (degree := graded(bout, me, Stat.SENSING)) >= Degree.ORDINARY:
            _read(bout, me, bout[choice.target], degree)
        else:
            bout.events.append(Acted(me.name, self.verb, target=choice.target, succeeded=False))


def _tail_in_the_way(me: Combatant) -> str | None:
    return (
        "a full Saiyan with a tail cannot read power" if me.sheet.race == "saiyan" and me.sheet.tail else None
    )


class Scan(ReadPower):
    """A scouter gives a Good reading whenever it works, and explodes on a botch."""

    verb = "scan"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return super().candidates(bout, me) if "scouter" in me.pack else ()

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return None

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        degree = graded(bout, me, PowerStat.SCANNING)
        if degree >= Degree.ORDINARY:
            _read(bout, me, bout[choice.target], Degree.GOOD)
            return
        bout.events.append(Acted(me.name, self.verb, target=choice.target, succeeded=False))
        if degree == Degree.BOTCH:
            me.pack = without_one(me.pack, "scouter")
            bout.events.append(GearBroke(me.name, "scouter"))
            hurt(bout, me, terms(bout).stun, "the exploding scouter")


class HidePower(Action):
    verb = "hide-power"
    common = False

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return "a trick that only works once" if me.count(PowerTally.HID) else _tail_in_the_way(me)

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        hidden = graded(bout, me, Stat.CONCEALING) >= Degree.ORDINARY
        bout.events.append(Acted(me.name, self.verb, succeeded=hidden))
        if hidden:
            me.add(PowerTally.HID)
            gain(bout, me, PowerCondition.SUPPRESSED)


@ACTING.hook("suppressed")
def _watch_the_meter(bout: BoutState, me: Combatant, action: Action, choice: Choice) -> None:
    bout.push(ShowTruePower(me.index, me.spent))


@frozen(slots=False)
class ShowTruePower(FighterStep):
    name = "power-levels-unmask"
    spent_before: int


@fighter_step(ShowTruePower)
def _show_true_power(bout: BoutState, me: Combatant, step: ShowTruePower) -> None:
    """Once the action that spent Ki is over, so that an attack still catches its target off guard."""
    if me.spent > step.spent_before:
        lose(bout, me, PowerCondition.SUPPRESSED)


@LANDED.hook("suppressed")
@MISSED.hook("suppressed")
def _give_the_game_away(bout: BoutState, me: Combatant, attack: Attack) -> None:
    """Counters spend Ki too."""
    lose(bout, me, PowerCondition.SUPPRESSED)


@AIMING.hook("suppressed")
def _underestimated(bout: BoutState, me: Combatant, draft: Draft) -> None:
    draft.advantage += 1
