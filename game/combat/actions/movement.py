"""Move actions. A turn has one allowance of squares, however many moves it is split into (p.18, 78)."""

from collections.abc import Callable, Iterable

from game.combat.actions.attacks import targets
from game.combat.battleground.positions import can_set_off, is_free, left_behind, reachable, travel
from game.combat.engine.action import Action, is_held, offered
from game.combat.engine.agenda import fighter_step
from game.combat.fighter.checks import passes
from game.combat.fighter.conditions import lose
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import Acted
from game.combat.model.grid import distance
from game.combat.model.questions import TURN_OR_HELD
from game.combat.model.setup import Square
from game.combat.model.state import BoutState
from game.combat.model.steps import Arrive
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice

FEINT_DC = 2


Score = Callable[[Square], float]


class Movement(Action):
    """A move toward some aim: it ends on the nearest of the squares that score best."""

    kinds = TURN_OR_HELD
    no_better = "nowhere better to go"

    def scorer(self, bout: BoutState, me: Combatant, choice: Choice) -> Score:
        raise NotImplementedError

    def destination(self, bout: BoutState, me: Combatant, choice: Choice) -> tuple[Square, int]:
        squares = reachable(bout, me, me.squares_left)
        best = max(squares, key=self.scorer(bout, me, choice))
        return best, squares[best]

    def extras(self, bout: BoutState, me: Combatant, choice: Choice) -> Iterable[str]:
        return ("feint",)

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        if not (me.actions_left or is_held(bout)):
            return "no actions left"
        return None if me.squares_left else "no movement left this turn"

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        score = self.scorer(bout, me, choice)
        here = score(me.square)
        for square in bout.field.within(me.square, me.airborne, me.squares_left):
            if score(square) > here and is_free(bout, square, me):
                return None
        return self.no_better

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        square, steps = self.destination(bout, me, choice)
        me.moved += steps
        set_off(bout, me, square, me.airborne, choice)


def set_off(bout: BoutState, me: Combatant, square: Square, airborne: bool, choice: Choice) -> None:
    """Leaving an enemy's melee range provokes a counter, unless a feint covers it (p.81)."""
    counters = left_behind(bout, me, square, airborne)
    if counters and "feint" in choice.extras:
        slipped = passes(bout, me, Stat.FEINT, FEINT_DC)
        bout.events.append(Acted(me.name, "feint", succeeded=slipped))
        counters = [] if slipped else counters
    bout.push(*counters, Arrive(me.index, square, choice.verb))


@fighter_step(Arrive)
def _arrive(bout: BoutState, me: Combatant, step: Arrive) -> None:
    flies = step.verb == "fly" or (me.airborne and step.verb != "land")
    if can_set_off(me, flies) and is_free(bout, step.square, me):
        travel(bout, me, step.square, flies, step.verb)


class Approach(Movement):
    verb = "approach"
    no_better = "cannot get any closer"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [offered(self.verb, "", target.name) for target in targets(bout, me)]

    def scorer(self, bout: BoutState, me: Combatant, choice: Choice) -> Score:
        away = bout.field.paths(bout[choice.target].square, me.airborne)
        return lambda square: -away.get(square, 999)

    def destination(self, bout: BoutState, me: Combatant, choice: Choice) -> tuple[Square, int]:
        away = bout.field.paths(bout[choice.target].square, me.airborne)
        best, least = (me.square, 0), away.get(me.square, 999)
        for square, steps in reachable(bout, me, me.squares_left).items():
            if (left := away.get(square, 999)) < least:
                best, least = (square, steps), left
                if left == 1:
                    break
        return best

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        if distance(me.square, bout[choice.target].square) <= 1:
            return "already as close as can be"
        return super().refusal(bout, me, choice)


class Retreat(Movement):
    """As far from the nearest enemy as the turn allows, staying inside a closing field."""

    verb = "retreat"
    no_better = "cornered"

    def scorer(self, bout: BoutState, me: Combatant, choice: Choice) -> Score:
        return bout.field.clearance(
            tuple([enemy.square for enemy in bout.enemies(me)]), bout.margin
        ).__getitem__


class TakeCover(Movement):
    verb = "take-cover"
    no_better = "no better cover within reach"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return self._alone if bout.field.has_cover else ()

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        return "there is no cover in the air" if me.airborne else super().refusal(bout, me, choice)

    def scorer(self, bout: BoutState, me: Combatant, choice: Choice) -> Score:
        shooters = [enemy.square for enemy in bout.enemies(me)]
        return lambda square: sum(cover.cover for at in shooters if (cover := bout.field.cover(square, at)))


class Centre(Movement):
    """Away from the edge, where a ring-out or a closing field threatens."""

    verb = "centre"
    no_better = "already in the middle"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return self._alone if bout.margin or (bout.has_ring_outs) else ()

    def scorer(self, bout: BoutState, me: Combatant, choice: Choice) -> Score:
        return bout.field.depth.__getitem__

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        inmost = (min(bout.field.width, bout.field.height) - 1) // 2
        return self.no_better if bout.field.holds(me.square, inmost) else super().barred(bout, me)


class MoveTo(Movement):
    """`move X,Y`, for when no aim will do."""

    verb = "move"
    listed = False

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return ()

    def recognises(self, bout: BoutState, me: Combatant, choice: Choice) -> bool:
        return not choice.target and any(choice.name == f"{x},{y}" for x, y in bout.field.open)

    def _wanted(self, bout: BoutState, me: Combatant, choice: Choice) -> list[tuple[Square, int]]:
        near = reachable(bout, me, me.squares_left).items()
        return [(square, steps) for square, steps in near if choice.name == f"{square[0]},{square[1]}"]

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        return None if self._wanted(bout, me, choice) else "that square is taken, or too far"

    def destination(self, bout: BoutState, me: Combatant, choice: Choice) -> tuple[Square, int]:
        return self._wanted(bout, me, choice)[0]


class Fly(Action):
    verb = "fly"
    kinds = TURN_OR_HELD

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return () if me.airborne else self._alone

    def extras(self, bout: BoutState, me: Combatant, choice: Choice) -> Iterable[str]:
        return ("feint",)

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return None if me.stats.flight else "needs a dot of Flight"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        set_off(bout, me, me.square, not me.airborne, choice)


class Land(Fly):
    verb = "land"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return self._alone if me.airborne else ()


class Stand(Action):
    verb = "stand"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return self._alone if me.has(Condition.PRONE) else ()

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        return (
            "too stunned to rise this turn"
            if any(timer.id == Condition.PRONE for timer in me.timers)
            else None
        )

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        lose(bout, me, Condition.PRONE)
