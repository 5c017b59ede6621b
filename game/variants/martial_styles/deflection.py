"""Deflection: it takes its points off any energy attack, turns weak ones aside, and may drop to a blow."""

from collections.abc import Iterable

from game.combat.engine.action import Action
from game.combat.engine.hooks import SOAKING, STRUCK, TARGETED
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.events import Acted
from game.combat.model.grid import distance
from game.combat.model.move import MOVES, Move
from game.combat.model.questions import Question
from game.combat.model.state import BoutState
from game.combat.model.steps import ask
from game.rules.decisions import Choice
from game.variants.martial_styles.ids import MartialDecision
from game.variants.martial_styles.power import range_of
from game.variants.sized_blasts.blasts import loose, move_of, sized_move
from game.variants.sized_blasts.ids import BlastStat
from game.variants.sized_blasts.scale import POWER, meets, scale_of
from game.variants.sized_blasts.shields import RaiseShield, Shield, force_of, take_off

FIELD = Shield("deflection-field", "Deflection", "energy", POWER)
_POINTS_PER_DEADLY = 10


class DeflectionField(RaiseShield):
    verb = "deflection-field"
    shield = FIELD


def _stopping(me: Combatant, attack: Attack, move: Move) -> int:
    if move.family != "energy" or attack.how == "reflected":
        return 0
    return max(0, FIELD.size(me) - _POINTS_PER_DEADLY * move.stats[BlastStat.DEADLY])


@TARGETED.hook("martial-styles")
def _weaken(bout: BoutState, me: Combatant, draft: Draft) -> None:
    take_off(bout, draft, _stopping(me, draft.attack, draft.move))


@SOAKING.hook("martial-styles")
def _take_the_blast(bout: BoutState, me: Combatant, attack: Attack) -> None:
    size, force = _stopping(me, attack, move_of(bout, attack)), force_of(bout, attack)
    if size and force:
        FIELD.meet(bout, me, size, force)
        if size >= 2 * force and attack.how not in ("area", "redirected"):
            bout.push(ask(me.index, MartialDecision.REDIRECT, attack.by, force))


def _range_left(bout: BoutState, me: Combatant, question: Question) -> int:
    return range_of(question.amount, bout.rules) - distance(bout.fighters[question.other].square, me.square)


class Redirect(Action):
    """The blast goes no further than it could have gone, and has to hit like any other."""

    verb = "redirect"
    kinds = (MartialDecision.REDIRECT,)
    common = False

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, "", enemy.name) for enemy in bout.enemies(me)]

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        left = _range_left(bout, me, bout.question)
        if bout.question.amount < scale_of(bout.rules).least:
            return "too little is left of the blast"
        too_far = distance(me.square, bout[choice.target].square) > left
        return f"the blast only has {max(0, left)} squares left in it" if too_far else None

    def attack(self, bout: BoutState, me: Combatant, choice: Choice) -> Attack:
        blast = Choice("redirect", str(bout.question.amount), choice.target)
        return Attack(me.index, bout.names[choice.target], blast, "redirected")

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        bout.push(loose(me, bout[choice.target], bout.question.amount, "redirected"))


MOVES["redirect"] = sized_move("Power attack", paid=False)


@STRUCK.hook("martial-styles")
def _keep_it_up(bout: BoutState, me: Combatant, attack: Attack) -> None:
    """The difficulty is the Deflection plus the damage, both in points."""
    if FIELD.size(me) and me.standing and attack.damage and move_of(bout, attack).family == "physical":
        scale = scale_of(bout.rules)
        difficulty = FIELD.size(me) + attack.damage * scale.per_ki // scale.life_per_ki
        held = meets(bout, me, POWER, difficulty)
        bout.events.append(Acted(me.name, "keep-deflection", str(difficulty), succeeded=held))
        if not held:
            FIELD.drop(bout, me, "struck")
