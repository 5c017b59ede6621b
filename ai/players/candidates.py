"""The choices that the master compares in a duel, each with the figures that it is judged by."""

from collections.abc import Iterator
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from ai.evaluation.assessment import Assessment, Idea
from ai.evaluation.attack_odds import Gauge
from ai.evaluation.main_choices import PAST_ANSWERS, plays_saga
from ai.evaluation.network import Figures
from ai.evaluation.sights import Sights, is_on_guard
from ai.players.veteran import ideas
from ai.saga.mains import MAIN_VERBS, Mains, leaves_actions
from ai.tactics.power import can_keep_form, legal
from ai.tactics.reactions import weigh_answers
from game.combat.attack.launch import attack_cost
from game.combat.engine.action import FULL_TURN
from game.combat.model.move import Move
from game.combat.model.questions import TURN
from game.combat.saga.exchange import exchange
from game.fighters.temperaments import LEVEL_HEADED
from game.rules.decisions import Choice

_IDEAS_HEARD = 10
_ATTACKS_DRESSED = 2
_MODIFIERS_HEARD = 3
_FURTHEST_BEHIND = 1.2
"""In rounds of damage. What the veteran puts so far ahead of the rest is a matter of life and death."""
_UNWEIGHED_BEHIND = 0.3
_LEFT_TO_THE_VETERAN = ("soul-point", "lucky", "item", "vitae", "stow", "equip", "revert", "drop-aura")
"""A fit to single bouts would spend freely what outlasts one, and has seen too little of the rest."""
_NAMED = ("stance", "rush", "hold")
_OTHER_WAYS = {
    "stance": "This stance suits the next exchange better.",
    "transform": "The form should repay its Ki before the bout ends.",
    "power-up": "More Influx now makes a bigger blow possible.",
    "charge": "Fully held, it would hit far harder next turn.",
    "trip": "On the floor, your enemy loses an action and is easier to hit.",
}
"""Considered even where the veteran sees nothing in them."""
_OTHER_SAGA_WAYS = ("stance", "transform")
_STANCES = ("battle", "all-out")


class Candidate(NamedTuple):
    idea: Idea
    figures: Figures


def candidates(look: Assessment) -> list[Candidate]:
    """The veteran's choice comes first."""
    heard = _heard(look)
    if len(heard) < 2:
        return [Candidate(heard[0], {})]
    best, swing = heard[0], look.output + look.peril
    weighed = {idea.choice: idea for idea in (*_dressed(look, heard), *heard)}
    guessed = [
        Idea(best.worth - _UNWEIGHED_BEHIND * swing, choice, reason)
        for choice, reason in _other_ways(look)
        if choice not in weighed
    ]
    main = next((idea.choice for idea in heard if idea.choice.verb in MAIN_VERBS), best.choice)
    is_spare = leaves_actions(main) and look.me.actions_left > 1
    found = []
    for idea in (weighed.pop(best.choice), *weighed.values(), *guessed):
        lead = (idea.worth - best.worth) / swing
        opinion = {"lead": min(0.5, lead), "near lead": max(-1.0, min(1.0, 6 * lead))}
        opinion |= {"veteran's choice": idea is best, "unweighed": idea in guessed}
        if idea.choice.verb not in MAIN_VERBS and is_spare:
            opinion[f"{idea.choice.verb} with an action to spare"] = 1.0
        found.append(Candidate(idea, opinion | _figures(look, idea.choice)))
    return found


def _heard(look: Assessment) -> list[Idea]:
    view = look.bout
    if view.question.kind == TURN:
        heard = list(islice(ideas(view, LEVEL_HEADED), _IDEAS_HEARD))
        if plays_saga(view, look.me) and view.round <= 1 and all(i.choice.verb != "wind-up" for i in heard):
            # The veteran often lets the first round go by without one.
            heard += map(Mains(look).attacking, _wind_ups(look))
        best, *others = sorted(heard, key=attrgetter("worth"), reverse=True)
    else:
        best, *others = sorted(weigh_answers(look), reverse=True)
    if best.choice.verb in _LEFT_TO_THE_VETERAN:
        return [best]
    # It is free, and the veteran thinks of it only as a turn opens.
    if letting_go := [idea for idea in others if idea.choice.verb == "drop-aura"]:
        return letting_go
    least = best.worth - _FURTHEST_BEHIND * (look.output + look.peril)
    return [best, *(i for i in others if i.worth >= least and i.choice.verb not in _LEFT_TO_THE_VETERAN)]


def _wind_ups(look: Assessment) -> list[Choice]:
    return [
        each for each in legal(look.bout, "wind-up") if not look.me.loadout.move(each).stats.self_destruct
    ]


def _other_ways(look: Assessment) -> Iterator[tuple[Choice, str]]:
    view = look.bout
    ways = _OTHER_SAGA_WAYS if plays_saga(view, look.me) else _OTHER_WAYS
    for verb in ways if view.question.kind == TURN else ():
        for choice in legal(view, verb):
            is_idle = verb == "stance" and choice.name not in _STANCES
            if not is_idle and (verb != "transform" or can_keep_form(look, choice)):
                yield choice, _OTHER_WAYS[verb]


def _blow(look: Assessment, choice: Choice) -> tuple[Gauge, Move] | None:
    view, me = look.bout, look.me
    action = view.action_for(choice)
    if not (attack := action and action.attack(view, me, choice)):
        return None
    foe = view.fighters[attack.at]
    return Sights(view, me, foe).gauge(attack, foe.hits_taken), me.loadout.move(attack.choice)


def _dressed(look: Assessment, heard: list[Idea]) -> Iterator[Idea]:
    """The best attacks bare, with each modifier, and with the best two together."""
    view = look.bout
    attacks = (idea for idea in heard if view.question.kind == TURN and _blow(look, idea.choice))
    for idea in islice(attacks, _ATTACKS_DRESSED if plays_saga(view, look.me) else 1):
        bare = idea.choice._replace(extras=())
        base = idea.worth - _net_damage(look, idea.choice)
        plain = _net_damage(look, bare)
        if idea.choice.extras:
            yield Idea(base + plain, bare, idea.reason)
        keys = [key for key, refusal in view.extras(bare) if not refusal and _adds(look, bare, key)]
        ranked = sorted([(_net_damage(look, bare.plus(key)), key) for key in keys], reverse=True)
        yield from (Idea(base + net, bare.plus(key), idea.reason) for net, key in ranked[:_MODIFIERS_HEARD])
        paying = [key for net, key in ranked if net > plain]
        pairs = (bare.plus(paying[0], key) for key in paying[1:])
        if pair := next((each for each in pairs if not view.refusal(each)), None):
            yield Idea(base + _net_damage(look, pair), pair, idea.reason)


def _adds(look: Assessment, bare: Choice, key: str) -> bool:
    """Haste and knockback deal less, and the veteran knows when they are worth it."""
    stats = look.me.loadout.move(bare.plus(key)).stats
    before = look.me.loadout.move(bare).stats
    return stats.no_criticals == before.no_criticals and stats.knockback == before.knockback


def _net_damage(look: Assessment, choice: Choice) -> float:
    struck = _blow(look, choice)
    assert struck is not None
    blow, move = struck
    worth = min(blow.mean, look.foe.life) + blow.fells(look.foe.life) * (look.output + look.peril)
    worth *= PAST_ANSWERS if choice.verb == "wind-up" else 1
    return worth - attack_cost(look.me, move) * look.ki_price - bool(move.rush) * look.rush_price


def _figures(look: Assessment, choice: Choice) -> Figures:
    view, me, foe = look.bout, look.me, look.foe
    name = f"{choice.verb} {choice.name}" if choice.verb in _NAMED else choice.verb
    figures: Figures = dict.fromkeys([f"does {name}", *(f"with {key}" for key in choice.extras)], 1.0)
    if action := view.action_for(choice):
        cost = action.cost(view, me, choice) if view.question.kind == TURN else 0
        figures["actions"] = 1.0 if cost == FULL_TURN else cost / max(1, me.actions_left)
        figures["chance"] = action.success_chance(view, me, choice) or 0.0
    if struck := _blow(look, choice):
        blow, move = struck
        ki = attack_cost(me, move) + move.ki_drain
        figures |= {
            f"attack {move.technique.kind if move.technique else move.family}": 1.0,
            "hits": blow.hit,
            "deals": min(1.0, blow.mean / foe.life),
            "deals of a turn": min(3.0, blow.mean / look.output) / 2,
            "fells": blow.fells(foe.life),
            f"{choice.verb} with a rush": bool(move.rush),
            "rush into a guard": bool(move.rush) and is_on_guard(foe),
            "ki into a guard": min(1.0, ki / max(1, me.influx_left)) * is_on_guard(foe),
            "maims": blow.maims,
            "bleeds": bool(move.stats.bleeding),
            "costs of ki": min(1.0, ki / max(1, me.ki)),
            "costs of influx": min(1.0, ki / max(1, me.influx_left)),
        }
    if plays_saga(view, me) and choice.verb in MAIN_VERBS and foe.wind_up:
        swap = exchange(view, choice)
        figures |= {
            "takes": min(1.0, swap.take / me.life),
            "is felled": swap.knocked_out,
            "stops it": swap.stops,
            "clashes": swap.is_clash,
            "wins the clash": swap.is_clash * (2 * swap.stops - 1),
            "rushes for the clash": swap.is_clash * _rushes_ahead(look, choice),
            f"answers with {choice.verb}": 1.0,
        }
    return figures


def _rushes_ahead(look: Assessment, choice: Choice) -> float:
    """Once the choice is paid for. No clash has a use for more than two."""
    spent = bool(choice.extras and look.me.loadout.move(choice).rush)
    return (min(2, look.me.rushes - spent) - min(2, look.foe.rushes)) / 2
