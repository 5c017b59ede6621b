"""Players with a single plan. A game in which one of them holds its own has a choice that does not matter."""

from collections.abc import Iterator

from ai.players.rookie import Rookie
from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.grid import distance
from game.combat.model.questions import TURN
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
