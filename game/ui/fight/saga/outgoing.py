"""What the row of one's own attack cannot show: how it can be answered, and how else it can win."""

from game.combat.attack.forecast import forecast
from game.combat.engine.bout import Bout
from game.combat.model.attack import Attack
from game.combat.model.condition_names import Condition
from game.combat.saga.answers import past_brace
from game.combat.saga.exchange import at_release, chance_if_met, with_posture
from game.combat.saga.wind_ups import WOUND_UP, damage_to_break
from game.rules.decisions import Choice
from game.rules.percentages import percent
from game.ui.narration import figure

_WORTH_SAYING = 0.05


def their_answers(view: Bout, choice: Choice, four_zeroes: bool) -> str:
    """To a wind-up, in the words that its target will read. Two with the same Deal differ only in these."""
    me, target = view.decider, view[choice.target]
    if target.sheet.is_squad:
        return ""
    move, attack = me.loadout.move(choice), Attack(me.index, target.index, choice, WOUND_UP)
    dodged = 1 - at_release(view, attack, view.round, with_posture(target, Condition.DODGING)).aim.fires
    damage = damage_to_break(me, move)
    answers = [
        f"brace stops {100 - past_brace(view, move)}%",
        f"dodge {percent(dodged)}" if dodged > 0 else "no dodge",
        f"{figure(damage, four_zeroes)} damage breaks it" if damage else "unbreakable",
    ]
    if view.rules.dials.clash_beats:
        answers.append(f"clash {percent(1 - chance_if_met(view, me, move, target))}")
    return f"Their answers: {', '.join(answers)}."


def other_knockouts(view: Bout, choice: Choice) -> str:
    """Why KO foe is high beside a Deal that is far short of their Life."""
    cast = forecast(view, choice)
    if cast is None or choice.target not in view.names:
        return ""
    if cast.knockout - cast.odds.at_least(view[choice.target].life) < _WORTH_SAYING:
        return ""
    stats = view.decider.loadout.move(choice).stats
    cause = "a ring-out or a crash" if stats.knockback or stats.knockdown else "bleeding or a Demise roll"
    return f"KO foe counts {cause}, as well as the damage."
