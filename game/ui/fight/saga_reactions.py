"""When a reaction in a saga bout is worth stopping the fight for."""

from game.combat.attack.severity import is_devastating
from game.combat.engine.bout import Bout
from game.combat.model.questions import DecisionKind
from game.combat.saga.wind_ups import is_wind_up
from game.rules.decisions import DECLINE, Choice
from game.rules.dice import SeededDice
from game.ui.fight.previews import is_last_chance, threat, threat_after

_KNOCKOUT_SPARED = 0.03
_LIFE_SPARED = 0.06
"""The share of full Life that a defence against a wind-up must save."""
_TRIALS = 40


def matters(view: Bout) -> bool:
    me = view.decider
    match view.question.kind:
        case DecisionKind.DEFEND:
            return _defence_matters(view)
        case DecisionKind.DAMAGE:
            attack = view.attacks[-1]
            return could_be_the_end(view) or (
                me.soul_points > 0 and is_devastating(attack.damage, me, attack.aimed)
            )
        case DecisionKind.LUCKY if roll := view.last_roll:
            missed = roll.label == "attack" and not roll.throw.successes
            return roll.label == "stress" or (missed and _is_wound_up(view))
        case DecisionKind.COUNTER | DecisionKind.REVERSAL:
            return view.fighters[view.question.other].life_level == 3
    return True


def safest(view: Bout) -> Choice:
    """What Enter takes: nothing, unless a Dragon Rush cuts the chance of a knockout."""
    rushes = [each for each in view.options() if each.verb == "rush"]
    if view.question.kind != DecisionKind.DEFEND or not rushes:
        return DECLINE
    risks = {each: threat_after(view, each).knockout for each in rushes}
    best = min(risks, key=risks.__getitem__)
    return best if threat(view).knockout - risks[best] >= _KNOCKOUT_SPARED else DECLINE


def _is_wound_up(view: Bout) -> bool:
    attack = view.attacks[-1]
    return is_wind_up(view.fighters[attack.by].loadout.move(attack.choice))


def _defence_matters(view: Bout) -> bool:
    bare, wound_up = threat(view), _is_wound_up(view)
    for choice in view.options():
        if choice.verb not in ("rush", "brace", DECLINE.verb):
            if wound_up or bare.knockout >= _KNOCKOUT_SPARED:
                return True
            continue
        after = threat_after(view, choice)
        saved = (bare.odds.mean - after.odds.mean) / view.decider.max_life
        if bare.knockout - after.knockout >= _KNOCKOUT_SPARED or (wound_up and saved >= _LIFE_SPARED):
            return True
    return False


def could_be_the_end(view: Bout) -> bool:
    """Whether the blow, or the bleeding, fall or ring-out that follows it, may put the one deciding out."""
    if view.question.kind != DecisionKind.DAMAGE or is_last_chance(view):
        return is_last_chance(view)
    attack, me = view.attacks[-1], view.decider
    stats = view.fighters[attack.by].loadout.move(attack.choice).stats
    if attack.damage + stats.bleeding + sum(each.damage for each in me.bleeds) >= me.life:
        return True
    return bool(stats.knockback or stats.knockdown) and any(_falls(view, n) for n in range(_TRIALS))


def _falls(view: Bout, trial: int) -> bool:
    """Lets the blow land on a clone, so that the rules of collisions are not written twice."""
    twin = view.clone()
    twin.dice = SeededDice(f"trial {trial}")
    twin.apply(DECLINE)
    return not twin.fighters[view.question.who].standing
