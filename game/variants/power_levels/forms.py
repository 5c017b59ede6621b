"""Forms that lend energy and run on a clock, the Power Ball, and a Saiyan's growth from wounds."""

from attrs import frozen

from game.combat.engine.action import Action
from game.combat.engine.hooks import ENTERED, ENTERED_FORM, LEFT_FORM, ROUND_ENDED, STRUCK
from game.combat.fighter.forms import leave
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.combat.model.state import BoutState
from game.combat.model.tallies import Tally
from game.fighters.achievement import ki_from
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.effects import Entry
from game.rules.library import Table
from game.variants.power_levels.ids import PowerTally
from game.variants.power_levels.terms import Degree, graded, terms


@frozen(kw_only=True, eq=False)
class Swell(Entry):
    """What this variant adds to the form with the same id."""

    percent: int
    """Of maximum Ki, lent while the form lasts."""
    steps: int = 0
    rounds: tuple[int, ...] = ()
    """After this one, for each degree from Marginal up; past the end of the list, the whole bout."""


SWELLS = Table("power-swells", Swell, of_a_variant=True)


@ENTERED_FORM.hook("swelling-forms")
def _swell(bout: BoutState, me: Combatant, form: str) -> None:
    if not (swell := bout.rules[SWELLS].get(form)):
        return
    degree = graded(bout, me, Stat.FORTITUDE, swell.steps, "transform")
    if degree == Degree.BOTCH:
        leave(bout, me, form, "botch")
        return
    lent = me.tally[PowerTally.LENT] = -(-me.max_ki * swell.percent // 100)
    me.max_ki += lent
    repaid = min(lent, me.count(PowerTally.OWED))
    me.add(PowerTally.OWED, -repaid)
    me.ki += lent - repaid
    me.shaken = True
    if degree < len(swell.rounds):
        me.tally[PowerTally.ROUNDS_LEFT] = 1 + swell.rounds[degree]
    bout.events.append(Acted(me.name, "swell", str(lent - repaid)))


@LEFT_FORM.hook("swelling-forms")
def _shrink(bout: BoutState, me: Combatant, form: str) -> None:
    """One's own energy is spent first, so all that was lent is taken back, from the next loan if need be."""
    if form in bout.rules[SWELLS]:
        lent = me.tally.pop(PowerTally.LENT, 0)
        me.tally.pop(PowerTally.ROUNDS_LEFT, None)
        me.max_ki -= lent
        me.add(PowerTally.OWED, max(0, lent - me.ki))
        me.ki = max(0, me.ki - lent)
        me.shaken = True


@ROUND_ENDED.hook("swelling-forms")
def _run_down(bout: BoutState, me: Combatant) -> None:
    if me.count(PowerTally.ROUNDS_LEFT):
        me.add(PowerTally.ROUNDS_LEFT, -1)
        if not me.count(PowerTally.ROUNDS_LEFT):
            leave(bout, me, next(form for form in me.active.forms if form in bout.rules[SWELLS]), "time")


@ENTERED.hook("rapid-growth")
def _learn_from_any_fight(bout: BoutState, me: Combatant) -> None:
    me.tally[Tally.ACHIEVEMENT] = 1


@STRUCK.hook("rapid-growth")
def _grow(bout: BoutState, me: Combatant, attack: Attack) -> None:
    """Each wound is an Achievement Point, and what those add to Ki comes on the spot."""
    before = me.count(PowerTally.SUFFERED) // terms(bout).wound
    me.add(PowerTally.SUFFERED, attack.damage)
    wounds = me.count(PowerTally.SUFFERED) // terms(bout).wound
    me.tally[Tally.ACHIEVEMENT] = max(1, wounds)
    then, now = (ki_from(me.sheet.achievement + each, bout.rules) for each in (before, wounds))
    if me.standing and (points := now - then):
        me.max_ki += points
        me.ki += points
        bout.events.append(Acted(me.name, "grow", str(points)))


class PowerBall(Action):
    verb = "power-ball"
    common = False

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return "the moon is already full" if bout.moon else None

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        bout.moon = True
        bout.events.append(Acted(me.name, self.verb))
