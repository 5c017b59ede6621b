"""The veteran picks by exact expected value, and plans its turn's actions and Influx."""

from collections.abc import Iterator

from ai.campaign import advice as campaign
from ai.evaluation.assessment import Assessment, Idea
from ai.evaluation.main_choices import plays_saga
from ai.saga.beats import weigh_beat
from ai.saga.counsel import by_habit, has_habit
from ai.saga.turn import weigh_saga_turn
from ai.tactics.grapples import while_holding
from ai.tactics.reactions import is_beneath_notice, prompter, weigh_answers
from ai.tactics.registry import tactics_for
from ai.tactics.squads import weigh_squad
from ai.tactics.turn_plan import END, weigh_turn
from game.campaign.campaign import Campaign
from game.combat.engine.bout import Bout
from game.combat.model.condition_names import Condition
from game.combat.model.questions import TURN, DecisionKind
from game.combat.model.tallies import Tally
from game.fighters.temperaments import Temperament
from game.rules.decisions import DECLINE, Advice, Choice, Game


class Veteran:
    def choose(self, view: Game) -> Choice:
        return self.advise(view).choice

    def advise(self, view: Game) -> Advice:
        if isinstance(view, Campaign):
            return campaign.advise(view)
        assert isinstance(view, Bout)
        habit = has_habit(view) and by_habit(view, [idea.choice for idea in ideas(view)])
        return habit or self.fight(view)

    def fight(self, view: Bout) -> Advice:
        _, choice, reason = next(ideas(view))
        return Advice(choice, reason)


def ideas(view: Bout, temperament: Temperament | None = None) -> Iterator[Idea]:
    """Legal choices, best first, and always at least one. By default in the fighter's own temperament."""
    for teach in tactics_for(view.rules.variants):
        if (advice := teach(view)) and not view.refusal(advice.choice):
            yield Idea(0.0, *advice)
            return
    stuck = True
    for idea in _weigh(view, temperament):
        if not view.refusal(idea.choice):
            stuck = False
            yield idea
    if stuck:
        yield Idea(0.0, view.options()[0], "There is nothing else for it.")


def _weigh(view: Bout, temperament: Temperament | None) -> list[Idea]:
    me = view.decider
    if view.question.kind != TURN:
        if not view.enemies(me):
            return [Idea(0.0, DECLINE, "Nobody is left to fight.")]
        if is_beneath_notice(view):
            return [Idea(0.0, DECLINE, "It is too light a blow to spend anything on.")]
        other = prompter(view)
        foe = view.fighters[other] if other >= 0 and view.fighters[other].standing else None
        weigh = weigh_beat if view.question.kind == DecisionKind.BEAT else weigh_answers
        return sorted(weigh(Assessment(view, foe, temperament)), reverse=True)
    if me.fatigue_penalty and me.count(Tally.VITAE) and not view.refusal(Choice("vitae")):
        return [Idea(0.0, Choice("vitae"), "Fatigue is costing you dice.")]
    if not (me.actions_left and view.enemies(me)):
        return [Idea(0.0, END, "There is nothing more to do this turn.")]
    if me.has(Condition.PRONE) or me.held_by >= 0:
        urge = Choice("stand" if me.has(Condition.PRONE) else "escape")
        return [
            Idea(
                0.0, END if view.refusal(urge) else urge, "You can do nothing else until you are up and free."
            )
        ]
    look = Assessment(view, None, temperament)
    if me.holding >= 0:
        return [Idea(0.0, *advice) for advice in while_holding(look) if not view.refusal(advice.choice)][:1]
    if me.sheet.is_squad:
        return sorted(weigh_squad(look), reverse=True)
    return weigh_saga_turn(look) if plays_saga(view, me) else weigh_turn(look)
