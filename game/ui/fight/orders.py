"""The decisions that are not worth asking about: routine reactions, and ending a spent turn."""

from collections.abc import Mapping
from functools import partial

from game.combat.attack.severity import is_devastating
from game.combat.engine.bout import Bout
from game.combat.fighter.meters import priced
from game.combat.model.questions import TURN, DecisionKind
from game.combat.model.tallies import RoundMark
from game.combat.rounds.turns import ki_flow
from game.rules.decisions import DECLINE, Choice
from game.rules.library import Library
from game.rules.wording_tables import VERBS
from game.storage.saves.settings import ORDERS
from game.ui.app import App
from game.ui.fight.labels import family_label, verb_of
from game.ui.fight.previews import is_last_chance, threat
from game.ui.fight.saga_reactions import could_be_the_end, matters
from game.ui.model import Item
from game.ui.saga_rules import is_saga

END = Choice("end")
_WORDS = {"ask": "ask", "danger": "ask when it matters", "always": "always", "never": "never"}
_KNOCKOUT_RISK = 0.15
_DEVASTATION_RISK = 0.5


def order_for(verb: str, orders: Mapping[str, str], rules: Library) -> str:
    if orders.get(verb) in ORDERS:
        return orders[verb]
    # Every combo of blasts could be deflected, so under the saga rules that waits for a real threat.
    return "danger" if verb == "deflect" and is_saga(rules) else verb_of(verb, rules).order or "ask"


def routine_choice(view: Bout, orders: Mapping[str, str]) -> Choice | None:
    """What the player's standing orders decide, or None if the player has to."""
    options = view.options()
    if view.question.kind == TURN:
        return END if END in options and _is_spent(view) else None
    ruled = {each: order_for(each.verb, orders, view.rules) for each in options if each != DECLINE}
    saga = is_saga(view.rules)
    if saga and _must_be_asked(view, ruled):
        return None
    if "ask" in ruled.values() or ("danger" in ruled.values() and (matters if saga else _matters)(view)):
        return None
    choice = next((each for each, order in ruled.items() if order == "always"), DECLINE)
    me = view.decider
    if choice.verb == "soul-point" and me.soul_points == 1:
        return None
    # Any attack scatters a charge, which no routine counter is worth.
    return DECLINE if choice.verb == "counter" and me.charges else choice


def _must_be_asked(view: Bout, ruled: Mapping[Choice, str]) -> bool:
    """No standing order plays a clash, or lets a fighter fall with a Soul Point in hand."""
    saves = ruled.get(Choice("soul-point"), "always") != "always" and could_be_the_end(view)
    return saves or view.question.kind == DecisionKind.BEAT


def _is_spent(view: Bout) -> bool:
    me = view.decider
    if is_saga(view.rules) and not me.actions_left:
        ki = me.ki + ki_flow(view, me)
        return not any(
            each.verb == "revert" and priced(me, me.loadout.forms[each.name].sustain) > ki
            for each in view.options()
        )
    if (
        any(me.loadout.forms[key].sustain > me.ki for key in me.active.forms)
        and RoundMark.FORM not in me.this_round
    ):
        return False  # The last chance to leave the form before falling out of it.
    return all(verb_of(choice.verb, view.rules).idle for choice in view.options())


def _matters(view: Bout) -> bool:
    me = view.decider
    match view.question.kind:
        case DecisionKind.DEFEND:
            odds = threat(view)
            return odds.knockout >= _KNOCKOUT_RISK or odds.knockout + odds.devastating >= _DEVASTATION_RISK
        case DecisionKind.DAMAGE:
            attack = view.attacks[-1]
            return is_last_chance(view) or is_devastating(attack.damage, me, attack.aimed)
        case DecisionKind.LUCKY if roll := view.last_roll:
            missed = roll.label == "attack" and not roll.throw.successes
            return roll.label == "stress" or (missed and bool(view.attacks[-1].choice.name))
        case DecisionKind.COUNTER | DecisionKind.REVERSAL:
            return view.fighters[view.question.other].life_level == 3
    return True


def order_items(app: App, rules: Library | None = None) -> list[Item]:
    """A row for each reaction. Picking one turns it to its next order."""
    rules = rules or app.rules

    def turn(verb: str) -> None:
        following = ORDERS.index(order_for(verb, app.settings.orders, rules)) + 1
        app.change(orders={**app.settings.orders, verb: ORDERS[following % len(ORDERS)]})

    return [
        Item(
            family_label(verb, rules),
            partial(turn, verb),
            [_WORDS[order_for(verb, app.settings.orders, rules)]],
            detail=[row.summary],
        )
        for verb, row in rules[VERBS].items()
        if row.order
    ]
