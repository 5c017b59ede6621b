"""Players with a single plan. A game in which one of them holds its own has a choice that does not matter."""

from collections.abc import Iterator

from ai.players.rookie import Rookie
from ai.players.veteran import ideas
from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.grid import distance
from game.combat.model.questions import TURN
from game.combat.saga.wind_ups import aimed_at
from game.rules.decisions import Choice


class OnePlan:
    """Makes the first legal choice in its plan. It reacts as a rookie does, and gets Ki back when it must."""

    def plan(self, view: Bout, me: Combatant, foe: Combatant) -> Iterator[Choice]:
        raise NotImplementedError

    def choose(self, view: Bout) -> Choice:
        me = view.decider
        if view.question.kind != TURN:
            return Rookie().choose(view)
        wanted = [Choice("stand"), Choice("escape"), *self.plan(view, me, view.enemies(me)[0])]
        wanted += [Choice("surge"), Choice("refresh")] if 2 * me.ki < me.max_ki else []
        options = view.options()
        return next((choice for choice in [*wanted, Choice("end")] if choice in options), options[0])


def _close_in(me: Combatant, foe: Combatant) -> Iterator[Choice]:
    if me.airborne != foe.airborne:
        yield Choice("land" if me.airborne else "fly")
    yield Choice("approach", "", foe.name)


def _techniques(me: Combatant, family: str) -> list[str]:
    return [name for name, kind in me.loadout.families.items() if kind == family]


class OnlyStrikes(OnePlan):
    def plan(self, view, me, foe):
        yield Choice("strike", "", foe.name)
        yield from _close_in(me, foe)


class OnlyTheTechnique(OnePlan):
    def plan(self, view, me, foe):
        yield from (Choice("use", name, foe.name) for name in me.loadout.techniques)
        if _techniques(me, "physical"):
            yield from _close_in(me, foe)


class AlwaysGuards(OnePlan):
    def plan(self, view, me, foe):
        yield Choice("stance", "full-defensive")
        yield Rookie().choose(view)


class AlwaysCharges(OnePlan):
    def plan(self, view, me, foe):
        if me.charges:
            yield Choice("use" if me.charging else "blast", me.charging, foe.name)
        elif me.ki >= me.stats.influx // 2:
            yield from (Choice("charge", name) for name in [*_techniques(me, "energy"), ""])
            yield Choice("blast", "", foe.name)


class KeepsAway(OnePlan):
    def plan(self, view, me, foe):
        yield Choice("fly")
        if distance(me.square, foe.square) <= 1 or me.actions_left == 1:
            yield Choice("retreat")
        yield from (Choice("use", name, foe.name) for name in _techniques(me, "energy"))
        yield Choice("blast", "", foe.name)


ONE_PLAN = {
    "only-strikes": OnlyStrikes,
    "only-the-technique": OnlyTheTechnique,
    "always-guards": AlwaysGuards,
    "always-charges": AlwaysCharges,
    "keeps-away": KeepsAway,
}


class Stubborn:
    """A veteran under `saga`, except for one habit. So the habit is all that it is judged on."""

    def choose(self, view: Bout) -> Choice:
        if view.question.kind == TURN:
            for choice in self.habit(view, (idea.choice for idea in ideas(view))):
                if not view.refusal(choice):
                    return choice
        return next(ideas(view)).choice

    def habit(self, view: Bout, best_first: Iterator[Choice]) -> Iterator[Choice]:
        raise NotImplementedError


class AlwaysAnswers(Stubborn):
    verbs: tuple[str, ...]

    def habit(self, view, best_first):
        if aimed_at(view, view.decider):
            others = {"flurry", "barrage", "wind-up", "guard", "sidestep", "refresh"} - set(self.verbs)
            yield from (choice for choice in best_first if choice.verb not in others)


class AlwaysBraces(AlwaysAnswers):
    verbs = ("guard",)


class AlwaysRaces(AlwaysAnswers):
    verbs = ("flurry", "barrage")


class AlwaysRuns(AlwaysAnswers):
    verbs = ("sidestep",)


class AlwaysWindsUp(Stubborn):
    def habit(self, view, best_first):
        yield from (choice for choice in best_first if choice.verb in ("transform", "wind-up"))


class NeverWindsUp(Stubborn):
    def habit(self, view, best_first):
        yield from (choice for choice in best_first if choice.verb != "wind-up")


class OnlyGrapples(OnePlan):
    def plan(self, view, me, foe):
        yield Choice("grapple", "", foe.name)
        yield from _close_in(me, foe)
        yield Choice("flurry", "", foe.name)


class OnlyKnocksBack(Stubborn):
    def habit(self, view, best_first):
        for choice in best_first:
            if choice.verb in ("flurry", "barrage"):
                yield from (choice._replace(extras=("knockback",)), choice)


SAGA_PLANS = {
    "only-grapples": OnlyGrapples,
    "only-knocks-back": OnlyKnocksBack,
    "always-braces": AlwaysBraces,
    "always-races": AlwaysRaces,
    "always-runs": AlwaysRuns,
    "always-winds-up": AlwaysWindsUp,
    "never-winds-up": NeverWindsUp,
}
