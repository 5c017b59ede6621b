"""Weighs the answers to a question that is asked out of turn."""

from collections.abc import Callable, Iterator

from ai.evaluation.assessment import Assessment, Idea
from ai.evaluation.attack_odds import Gauge, gauge
from ai.evaluation.sights import PER_DIE, Sights, is_plain_duel
from ai.tactics.registry import SCORERS
from game.combat.actions.contests import chance_to_resist
from game.combat.actions.reactions import enervation
from game.combat.actions.rushes import ON_NEXT_CHECK, resists_with_rush
from game.combat.actions.stances import firing
from game.combat.attack.launch import attack_cost, prepare
from game.combat.attack.severity import is_devastating, is_knockout
from game.combat.engine.bout import Bout
from game.combat.fighter.checks import rush_part
from game.combat.model.attack import Attack
from game.combat.model.questions import DecisionKind
from game.rules.decisions import DECLINE, Choice
from game.rules.parts import Part
from game.rules.portable import raised

Weigh = Callable[[Assessment, Choice], tuple[float, str]]

_VITAL = 1000.0
_SOUL_TO_SPARE = 3
_LIGHT = 0.09
"""Of the Life that is left."""
_MENACE_FOR_ATTACK = 2 / 3


def is_beneath_notice(bout: Bout) -> bool:
    """An attack so light that nothing need be weighed, as most are."""
    me = bout.decider
    if bout.question.kind != DecisionKind.DEFEND or not is_plain_duel(bout) or me.sheet.is_squad:
        return False
    attack = bout.attacks[-1]
    if attack.charges or me.stats.deflection:
        return False
    blow = Sights(bout, bout.fighters[attack.by], me).gauge(attack, me.hits_taken)
    return blow.mean * me.rushes < _LIGHT * me.life


def weigh_answers(look: Assessment) -> Iterator[Idea]:
    """Declining is worth 0. Any answer that makes no difference is left out."""
    bout = look.bout
    yield Idea(0.0, DECLINE, "It is not worth what it costs here.")
    for choice in _answers(bout):
        score = SCORERS[choice.verb](bout, choice) if choice.verb in SCORERS else None
        worth, reason = score or _WEIGHERS.get(choice.verb, _hit_back)(look, choice)
        if worth:
            yield Idea(worth, choice, reason)


def _answers(bout: Bout) -> Iterator[Choice]:
    for choice in bout.options()[:-1]:
        yield choice
        if choice.verb == "counter" and not bout.refusal(rushed := choice.plus("rush-attack")):
            yield rushed


def prompter(bout: Bout) -> int:
    """Who the question is about, if that is an enemy; otherwise -1."""
    other = bout.question.other
    return other if 0 <= other < len(bout.fighters) and bout.fighters[other].team != bout.decider.team else -1


def _hit_back(look: Assessment, choice: Choice) -> tuple[float, str]:
    bout, me = look.bout, look.me
    action = bout.action_for(choice)
    if choice.verb in SCORERS or not (attack := action and action.attack(bout, me, choice)):
        return 0.0, ""
    foe, move = bout.fighters[attack.at], me.loadout.move(attack.choice)
    if move.stats.self_destruct or (move.technique and move.technique.boosts):
        return 0.0, ""
    blow, ki = Sights(bout, me, foe).gauge(attack, foe.hits_taken), attack_cost(me, move)
    worth = blow.mean + blow.hit * move.stats.bleeding + blow.fells(foe.life) * look.prize
    # Before its own turn, a fighter also pays in Influx that the turn could have used.
    price = max(look.ki_price, 0.5 * look.output / max(1, me.stats.influx) * bool(me.actions_left))
    worth -= (ki + move.ki_drain) * price + move.life_drain * look.life_price
    worth -= look.rush_price * bool(move.rush)
    worth -= look.output * (bool(me.charges and not attack.charges) + (ki > look.ki_to_spend(me)))
    return worth, "It is a blow that costs no action."


def _harm(look: Assessment, attack: Attack, blow: Gauge | None = None) -> float:
    bout, me = look.bout, look.me
    foe = bout.fighters[attack.by]
    blow = blow or gauge(bout, foe, me, attack)
    damage = blow.mean + 2 * blow.hit * foe.loadout.move(attack.choice).stats.bleeding
    return (damage + blow.maims * look.peril) * look.life_price + blow.fells(me.life) * look.prize


def _spared(look: Assessment, guard: tuple[Part, ...] = (), padding: tuple[Part, ...] = ()) -> float:
    attack = look.bout.attacks[-1]
    braced = attack.clone()
    braced.guard += guard
    braced.padding += padding
    return _harm(look, attack) - _harm(look, braced)


def _rush(look: Assessment, choice: Choice) -> tuple[float, str]:
    if choice == ON_NEXT_CHECK:
        return _rush_a_check(look)
    bout, me, attack = look.bout, look.me, look.bout.attacks[-1]
    part, on_defense = rush_part(me, choice.name), choice.name == "defense"
    if is_plain_duel(bout):
        blow = Sights(bout, bout.fighters[attack.by], me).gauge(attack, me.hits_taken)
        dice = min(part.amount, blow.slack + me.hits_taken) if on_defense else part.amount // 2
        spared = _harm(look, attack, blow) - _harm(look, attack, blow.scaled(raised(PER_DIE, -dice)))
    else:
        spared = _spared(look, guard=(part,)) if on_defense else _spared(look, padding=(part,))
    return spared - look.rush_price, "A Dragon Rush saves more here than it would add to a blow."


def _rush_a_check(look: Assessment) -> tuple[float, str]:
    """Being held or floored costs about half a turn, and gives the foe about as much."""
    bout, me = look.bout, look.me
    if bout.question.kind != DecisionKind.RESIST or me.held_by >= 0:
        return 0.0, ""
    better = resists_with_rush(bout, me) - chance_to_resist(bout)
    worth = better * 0.5 * (look.output + look.peril * look.life_price) - look.rush_price
    return worth, f"A Dragon Rush adds {better:.0%} to your chance to resist."


def _brace(look: Assessment, choice: Choice) -> tuple[float, str]:
    """Before its turn, each die of Menace is one fewer to attack with; after it, they are nearly free."""
    bout, me, dice = look.bout, look.me, int(choice.name)
    # A squad that spends every round on Defense only loses more slowly.
    if me.actions_left and me.menace - dice < me.sheet.menace * _MENACE_FOR_ATTACK:
        attack = bout.attacks[-1]
        if gauge(bout, bout.fighters[attack.by], me, attack).fells(me.life) < 0.5:
            return 0.0, ""
    per_die = (
        look.output
        / max(1, me.sheet.menace)
        * (1.0 if me.actions_left else 0.25 * bool(look.foe.actions_left))
    )
    return _spared(look, guard=(Part("Menace", dice),)) - dice * (
        per_die + 0.01
    ), "Close ranks against this one."


def _deflect(look: Assessment, choice: Choice) -> tuple[float, str]:
    """Defense is rolled instead of subtracted: better when it is too high to count in full."""
    bout, me = look.bout, look.me
    attack = bout.attacks[-1]
    dice = bout.fighters[attack.by].stats.energy_attack + attack.charges * bout.rules.dials.charge_dice
    worth = _harm(look, attack) * (me.defense / max(1, dice) - 0.5)
    return worth, "Your Defense is high enough to turn it aside, or even send it back."


def _clash(look: Assessment, choice: Choice) -> tuple[float, str]:
    """An even chance; the winner's attack lands about half as hard again."""
    bout, me, foe = look.bout, look.me, look.foe
    reply = prepare(me, foe, firing(choice.name, foe.name), "clash")
    move = me.loadout.move(reply.choice)
    mine = 0.0 if move.stats.self_destruct else gauge(bout, me, foe, reply).mean
    worth = 0.25 * _harm(look, bout.attacks[-1]) + 0.75 * mine * look.temperament.flair / 100
    return worth - attack_cost(me, move) * look.ki_price, "A clash is an even chance to stop it and hit back."


def _enervate(look: Assessment, choice: Choice) -> tuple[float, str]:
    me, attack = look.me, look.bout.attacks[-1]
    points = enervation(me, attack)
    if attack.damage - points < me.life <= attack.damage:
        return 2 * _VITAL, "Taking part of it on your Ki keeps you standing."
    worth = points * (look.life_price - look.ki_price / 0.8)
    worth += look.peril * (
        is_devastating(attack.damage, me) and not is_devastating(attack.damage - points, me)
    )
    return worth, "Just now, Life is worth more to you than Ki."


def _soul_point(look: Assessment, choice: Choice) -> tuple[float, str]:
    """They do not come back with the next bout, and spending the last one leaves a fighter Demonic."""
    bout, me = look.bout, look.me
    attack = bout.attacks[-1] if bout.question.kind == DecisionKind.DAMAGE else None
    if attack is None or is_knockout(attack.damage, me, attack.aimed):
        hopeless = look.duelling and look.foe.life / look.output > 2 + me.life / look.peril
        return (
            0.0 if hopeless and me.soul_points == 1 else _VITAL
        ), "Without it, this is the end of the bout."
    maims = is_devastating(attack.damage, me) and me.soul_points >= _SOUL_TO_SPARE
    return attack.damage * maims, "This blow would be devastating, and you have Soul Points to spare."


def _lucky(look: Assessment, choice: Choice) -> tuple[float, str]:
    bout, me = look.bout, look.me
    if bout.question.kind == DecisionKind.DEMISE:
        return 2 * _VITAL, "Nothing else will matter if this roll stands."
    last = bout.last_roll
    near_miss = last is not None and last.label != "steadfast" and last.throw.net == 0
    return float(
        near_miss and (2 * me.life < me.max_life or look.turns < 2)
    ), "One success would change this roll."


_WEIGHERS: dict[str, Weigh] = {
    "rush": _rush,
    "brace": _brace,
    "deflect": _deflect,
    "clash": _clash,
    "enervate": _enervate,
    "soul-point": _soul_point,
    "lucky": _lucky,
}
