"""A turn's basic attacks as one: a flurry of blows, or a barrage of blasts."""

from collections.abc import Iterable

from game.combat.actions.attacks import AttackAction
from game.combat.attack.launch import attack_cost, declare, prepare, provoked
from game.combat.engine.hooks import AIMING
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.move import MOVES, Move, MoveMaker
from game.combat.model.questions import TURN
from game.combat.model.state import BoutState
from game.combat.model.steps import Commit, Dash, FinishAttack
from game.combat.saga.turn import cannot_close, needs_dash, too_late
from game.combat.saga.wind_ups import scale
from game.fighters.sheet import Sheet
from game.fighters.stat_names import Stat
from game.fighters.techniques import Family
from game.rules.decisions import Choice
from game.rules.effects import Effect
from game.rules.ruleset import Ruleset

COMBO_VERBS = ("flurry", "barrage")
_COMBO = "many-blows"


def _combo(name: str, family: Family) -> MoveMaker:
    def make(sheet: Sheet, rules: Ruleset, count: str) -> Move:
        dials, blows = rules.dials, int(count or 1)
        modifiers: dict[str, int] = {
            Stat.ATTACK: dials.combo_attack + blows * dials.blow_attack,
            Stat.DAMAGE_POOL: blows * dials.blow_damage,
            Stat.SURE_SUCCESSES: min(blows, dials.combo_successes),
            Stat.NO_CANCEL: 1,
            Stat.NO_COUNTER: family == "energy",
        }
        source = f"{blows} blow{'s' * (blows > 1)}"
        effect = Effect(name=source, modifiers=modifiers, hooks=(_COMBO,))
        return Move(name, family, blows * dials.blow_ki, (effect,))

    return make


MOVES["flurry"] = _combo("Combo", "physical")
MOVES["barrage"] = _combo("Barrage", "energy")


@AIMING.hook(_COMBO)
def _tell_more_or_less(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if percent := draft.target.stats.combo_taken:
        scale(draft, max(0, 100 + percent))


def most_blows(
    bout: BoutState, me: Combatant, verb: str, actions: int, ki: int, extras: tuple[str, ...] = ()
) -> int:
    """At least one, even if that cannot be paid for."""
    blows = max(1, min(actions, bout.rules.dials.combo_blows))
    while blows > 1 and attack_cost(me, me.loadout.move(Choice(verb, str(blows), "", extras))) > ki:
        blows -= 1
    return blows


class Flurry(AttackAction):
    """As many blows as actions, Influx and Ki allow. Closing in takes the place of one."""

    verb = "flurry"
    kinds = (TURN,)
    common = False
    counts_as = "strike"

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return too_late(me)

    def extras(self, bout: BoutState, me: Combatant, choice: Choice) -> Iterable[str]:
        """A Death Attack is always seen coming."""
        return [key for key in super().extras(bout, me, choice) if key != "death-attack"]

    def too_far(self, bout: BoutState, me: Combatant, target: Combatant, move: Move) -> str | None:
        return cannot_close(me, target, move)

    def attack(self, bout: BoutState, me: Combatant, choice: Choice) -> Attack:
        return self._with_actions(bout, me, choice, me.actions_left)

    def _with_actions(self, bout: BoutState, me: Combatant, choice: Choice, actions: int) -> Attack:
        target = bout[choice.target]
        closes = needs_dash(me, target, me.loadout.move(choice))
        ki = min(me.ki, me.influx_left)
        blows = most_blows(bout, me, choice.verb, actions - closes, ki, choice.extras)
        return prepare(me, target, Choice(choice.verb, str(blows), choice.target, choice.extras))

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        """It has been charged one action, and takes the rest itself once it has counted them."""
        attack = self._with_actions(bout, me, choice, me.actions_left + 1)
        me.actions_left = 0
        move = declare(bout, attack)
        bout.attacks.append(attack)
        dash = [Dash()] * needs_dash(me, bout.fighters[attack.at], move)
        bout.push(*(provoked(bout, attack, move) if dash else ()), *dash, Commit(), FinishAttack())


class Barrage(Flurry):
    verb = "barrage"
    counts_as = "blast"
