"""Gales, slams, and being knocked out of the sky."""

from attrs import evolve, frozen

from game.combat.actions.attacks import AttackAction
from game.combat.battleground.positions import knock_down, squares_to_ground
from game.combat.engine.action import Action
from game.combat.engine.hooks import ACTING, AIMING, STRUCK
from game.combat.fighter.conditions import set_timer
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.grid import distance
from game.combat.model.move import MOVES, STRIKE
from game.combat.model.questions import TURN
from game.combat.model.state import BoutState
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice, Event
from game.rules.effects import Effect
from game.rules.parts import Part
from game.variants.power_levels.ids import PowerShift
from game.variants.power_levels.terms import Degree, dice_for, graded, terms

_KPH_PER_STEP = 200
_SPEED_PER_IMPACT_DIE = 2
_STRENGTH_PER_RESISTANCE_DIE = 4
_SLAM = Effect(name="Slam", modifiers={Stat.ATTACK: -1, Stat.CHARGES_IN: 5}, hooks=("slam",))


@frozen
class GaleRose(Event):
    who: str
    kph: int
    steps: int
    dice: int


def gale_of(points: int) -> tuple[int, int]:
    """Its speed in km/h, and its penalty in steps."""
    return points * points, points * points // _KPH_PER_STEP


def in_the_gale(bout: BoutState, me: Combatant) -> list[Combatant]:
    near = terms(bout).gale_squares
    return [f for f in bout.standing() if f is not me and distance(f.square, me.square) <= near]


@ACTING.hook("gales")
def _raise_a_gale(bout: BoutState, me: Combatant, action: Action, choice: Choice) -> None:
    kph, steps = gale_of(me.ki)
    if choice.verb == "power-up" and steps:
        dice = dice_for(bout, steps)
        bout.events.append(GaleRose(me.name, kph, steps, dice))
        for other in in_the_gale(bout, me):
            other.shift(PowerShift.GALE, "the gale", {Stat.ATTACK: -dice})
            set_timer(other, PowerShift.GALE, "end")


MOVES["slam"] = lambda sheet, rules, name: evolve(STRIKE, name="Slam", ki=STRIKE.ki + 1, effects=(_SLAM,))


class Slam(AttackAction):
    """A dash from any stance: harder to land, and heavier the faster it comes."""

    verb = "slam"
    kinds = (TURN,)
    common = False


@AIMING.hook("slam")
def _build_up_speed(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if resistance := draft.target.stats.strength // _STRENGTH_PER_RESISTANCE_DIE:
        draft.dice.append(Part("their Strength", -resistance))
    if impact := me.stats.speed // _SPEED_PER_IMPACT_DIE:
        draft.damage.append(Part("impact", impact))


@STRUCK.hook("shot-down")
def _stay_aloft(bout: BoutState, me: Combatant, attack: Attack) -> None:
    if me.airborne and me.standing and attack.damage:
        attacker = bout.fighters[attack.by]
        jolted = attack.choice.verb == "slam" or attacker.loadout.move(attack.choice).family == "energy"
        if jolted and graded(bout, me, Stat.FLY_BACK) < Degree.ORDINARY:
            # The text's impact is by a table that it does not print, so it is that of one square.
            knock_down(bout, me, attacker, squares_to_ground(me) + 1)
