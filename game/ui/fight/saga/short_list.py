"""Which few choices a saga turn opens with. All the others are a key away."""

from collections.abc import Iterator

from game.combat.attack.launch import attack_cost
from game.combat.engine.bout import Bout
from game.combat.fighter.meters import priced
from game.combat.model.combatant import Combatant
from game.combat.playbooks.counsel import preferred, weaknesses_in_play
from game.combat.saga.combos import COMBO_VERBS
from game.combat.saga.exchange import exchange, threats_to
from game.combat.saga.omens import portents_against
from game.rules.decisions import Choice

MOST_ROWS = 7
BRACE, DODGE, STEP_CLEAR = Choice("guard"), Choice("sidestep"), Choice("step-clear")
_SERIOUS_BLEEDING = 8
"""Bleeding matters once it would take all that is left within this many turns."""


def short_list(view: Bout, target: Combatant) -> list[Choice]:
    """The main choices come first and keep their order, so that their numbers can be learned."""
    me = view.decider
    offered = [each for each, _ in view.menu() if each.target in ("", target.name)]
    legal = [each for each in offered if not view.refusal(each)]
    if not me.actions_left:
        return [each for each in legal if each.verb == "revert"]
    wind_ups = [each for each in offered if each.verb == "wind-up"]
    ready = [each for each in wind_ups if each in legal]
    brace, dodge = [BRACE] * (BRACE in offered), [DODGE] * (DODGE in offered and _can_dodge_one(view, me))
    combo, extras = _combo(view, offered, legal), [*_urgent(view, legal), *_form(view, offered, legal)]
    extras[:0] = _against_playbooks(view, target)
    by_worth = [*combo, *brace, *dodge, *ready[:1], *extras[:2], *ready, *extras, *wind_ups]
    kept = list(dict.fromkeys(by_worth))[:MOST_ROWS]
    return [each for each in (*combo, *brace, *wind_ups, *dodge, *extras) if each in kept]


def _can_dodge_one(view: Bout, me: Combatant) -> bool:
    """A dodge is only worth a turn against a wind-up that can be dodged."""
    return any(each.move.stats.dodge_dc > 0 for each in threats_to(view, me))


def _against_playbooks(view: Bout, target: Combatant) -> list[Choice]:
    """A way off the marked squares, a blow at each follower, and any modifier that a weakness calls for."""
    me, legal = view.decider, list(view.options())
    is_caught = any(each.omen.marks_squares and each.catches(view, me) for each in portents_against(view, me))
    leader = view.fighters[target.leader] if target.is_follower else target
    others = [each for each in (leader, *view.followers(leader)) if each.standing and each is not target]
    blows = [c for other in others for c in _combo(view, [c for c in legal if c.target == other.name], legal)]
    tricks = [c for foe, _, counsel in weaknesses_in_play(view) for c in preferred(view, foe, counsel)]
    return [
        *[STEP_CLEAR] * (is_caught and STEP_CLEAR in legal),
        *blows,
        *sorted((c for c in tricks if c.extras), key=lambda c: -exchange(view, c).deal)[:1],
    ]


def _combo(view: Bout, offered: list[Choice], legal: list[Choice]) -> list[Choice]:
    """Blows or blasts, whichever deals more."""
    combos = [each for each in offered if each.verb in COMBO_VERBS]
    return (
        sorted((each for each in combos if each in legal), key=lambda each: -exchange(view, each).deal)[:1]
        or combos[:1]
    )


def _urgent(view: Bout, legal: list[Choice]) -> Iterator[Choice]:
    me = view.decider
    verbs = ["escape", "stand"]
    if not view.field.holds(me.square, view.margin):
        verbs.append("centre")
    if _SERIOUS_BLEEDING * sum(each.damage for each in me.bleeds) >= me.life:
        verbs.append("save")
    if me.holding >= 0:
        verbs += ["drain", "drag"]
    for verb in verbs:
        yield from [each for each in legal if each.verb == verb][:1]
    if _is_short_of_ki(view, me):
        yield from [each for verb in ("surge", "refresh") for each in legal if each.verb == verb][:1]


def _is_short_of_ki(view: Bout, me: Combatant) -> bool:
    """For any wind-up, or for a whole combo."""
    moves = [me.loadout.move(each) for each, _ in view.menu() if each.verb == "wind-up"]
    cheapest = min((attack_cost(me, move) + move.ki_drain for move in moves), default=0)
    return me.ki < min(me.max_ki, max(cheapest, priced(me, me.stats.actions * view.rules.dials.blow_ki)))


def _form(view: Bout, offered: list[Choice], legal: list[Choice]) -> list[Choice]:
    """The costliest that is open; or, for a fighter in none, the nearest that is not."""
    me = view.decider
    forms = [each for each in offered if each.verb == "transform"]
    forms = [each for each in forms if view.moon or not me.loadout.forms[each.name].form.needs_moon]
    forms.sort(key=lambda each: -me.loadout.forms[each.name].ki)
    if me.active.forms:
        held = max(me.loadout.forms[key].ki for key in me.active.forms)
        return [each for each in forms if each in legal and me.loadout.forms[each.name].ki > held][:1]
    first_steps = [each for each in forms if not me.loadout.forms[each.name].form.steps_from]
    return ([each for each in forms if each in legal] or first_steps)[:1]
