"""The hooks of merits (p.40-46)."""

from attrs import frozen

from game.combat.engine.hooks import AIMING, TARGETED
from game.combat.engine.parameters import Parameters
from game.combat.model.attack import limited
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.state import MOST_FLANKERS, BoutState
from game.rules.parts import Part
from game.rules.schema import Count


@frozen
class Advantage:
    attack_dice: Count = 1
    damage_dice: Count = 1


ADVANTAGE = Parameters("advantage-fighter", Advantage)


@AIMING.hook("advantage-fighter")
def _press_advantage(bout: BoutState, me: Combatant, draft: Draft) -> None:
    terms = ADVANTAGE.of(me.profile)
    draft.with_advantage.append(Part("Advantage Fighter", terms.attack_dice))
    draft.damage_with_advantage += (Part("Advantage Fighter", terms.damage_dice),)


@TARGETED.hook("cometary-collision")
def _ride_the_blitz(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if draft.attack.choice.verb == "blitz":
        draft.deadly_blow -= 1


@TARGETED.hook("danger-sense")
def _sense_danger(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if me.stats.surprised:
        draft.with_advantage.append(Part("Danger Sense", -1))


@AIMING.hook("flexible-flanker")
def _gang_up(bout: BoutState, me: Combatant, draft: Draft) -> None:
    """As with Flanking, anyone else who is fighting the target will do for an ally."""
    if others := bout.fellow_attackers(me, draft.target):
        draft.dice.append(Part("Flexible Flanker", min(MOST_FLANKERS, others)))


@frozen
class RapidBlitz:
    damage_dice: Count = 2
    damage_value: Count = 1


RAPID_BLITZ = Parameters("rapid-blitz", RapidBlitz)


@AIMING.hook("rapid-blitz")
def _rapid_blitz(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if draft.attack.choice.verb == "blitz" and draft.limit < 2:
        terms = RAPID_BLITZ.of(me.profile)
        draft.damage.append(Part("Rapid Blitz", limited(terms.damage_dice, draft.limit)))
        if draft.deadly_blow:
            draft.value.append(Part("Rapid Blitz", limited(terms.damage_value, draft.limit)))


@AIMING.hook("tactician")
def _exploit(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if not draft.defense:
        draft.power_shot += 1
        draft.deadly_blow += 1
        draft.struggle_relief = int(not draft.attack.plain)
