"""A boss makes its entrance in its first phase, and goes through the others one at a time."""

from attrs import frozen

from game.combat.engine.agenda import fighter_step
from game.combat.engine.hooks import ENTERED, HURT, ROUND_BEGAN
from game.combat.engine.triggers import carry_out, consequences_of
from game.combat.model.combatant import Combatant
from game.combat.model.events import PhaseBegan
from game.combat.model.loadout import loadout_for
from game.combat.model.state import BoutState
from game.combat.model.steps import FighterStep
from game.fighters.sheet import Sheet


@frozen(slots=False)
class BeginPhase(FighterStep):
    """A step of its own, so that the blow which brings it on is played out first."""

    name = "begin-phase"
    number: int


def refit(me: Combatant, sheet: Sheet) -> None:
    """With this sheet, in its present phase."""
    me.loadout = loadout_for(sheet, me.loadout.rules, me.loadout.stamina, me.boss_phase)
    me.set_active()


def life_at_next_phase(me: Combatant) -> int:
    """For a boss that has one."""
    return max(me.least_life, me.max_life * me.loadout.phases[me.boss_phase].life_at_most // 100)


def move_on(bout: BoutState, me: Combatant) -> None:
    if not me.can_fall:
        bout.push(BeginPhase(me.index, me.boss_phase + 1))


@HURT.hook("boss-phases")
def _by_its_life(bout: BoutState, me: Combatant) -> None:
    if not me.can_fall and me.life <= life_at_next_phase(me):
        move_on(bout, me)


@ROUND_BEGAN.hook("boss-phases")
def _by_the_round(bout: BoutState, me: Combatant) -> None:
    """At once, since the round's turns are about to go on top of the agenda. It may have started hurt."""
    if not me.can_fall:
        is_late = 0 < me.loadout.phases[me.boss_phase].from_round <= bout.round
        if is_late or me.life <= life_at_next_phase(me):
            _begin(bout, me, me.boss_phase + 1)


@ENTERED.hook("boss-phases")
def _make_an_entrance(bout: BoutState, me: Combatant) -> None:
    if me.loadout.phases:
        _begin(bout, me, 1)


@fighter_step(BeginPhase)
def _begin_once(bout: BoutState, me: Combatant, step: BeginPhase) -> None:
    if step.number == me.boss_phase + 1:
        _begin(bout, me, step.number)


def _begin(bout: BoutState, me: Combatant, number: int) -> None:
    me.boss_phase, phase = number, me.loadout.phases[number - 1]
    refit(me, me.sheet)
    question = f"{me.loadout.playbook.summary} " if number == 1 and me.loadout.playbook else ""
    bout.events.append(PhaseBegan(number, who=me.name, title=phase.name, summary=question + phase.summary))
    carry_out(bout, me, consequences_of(phase), phase.name)
