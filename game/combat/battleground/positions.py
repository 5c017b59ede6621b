"""Changing squares, by choice or by force, and the reactions that it sets off."""

from typing import NamedTuple

from game.combat.engine.agenda import fighter_step
from game.combat.engine.hooks import WALKED
from game.combat.fighter.checks import passes
from game.combat.fighter.conditions import let_go
from game.combat.fighter.hiding import reveal_the_uncovered
from game.combat.fighter.meters import defeat, hurt
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import Acted, Moved
from game.combat.model.grid import YARDS, distance, heading
from game.combat.model.questions import DecisionKind
from game.combat.model.setup import Square
from game.combat.model.state import BoutState
from game.combat.model.steps import Arrive, Ask, Fall, ask
from game.combat.model.tallies import Tally
from game.fighters.stat_names import Stat

FLYING_YARDS = 20
_FALL_YARDS = 10
_FALL_DAMAGE = 5
_TUMBLE_DC = 2
_GROUND_IMPACT = 4
FLY_BACK_DC = 1


def is_free(bout: BoutState, square: Square, me: Combatant) -> bool:
    return all(other.square != square or other is me or not other.standing for other in bout.fighters)


def reachable(bout: BoutState, me: Combatant, squares: int) -> dict[Square, int]:
    """The free squares within a move of this length, nearest first, with the distance to each."""
    free = bout.field.within(me.square, me.airborne, squares).copy()
    for other in bout.fighters:
        if other.standing:
            free.pop(other.square, None)
    return free


def _free_around(bout: BoutState, target: Combatant, me: Combatant) -> list[Square]:
    x, y = target.square
    around = [(x + dx, y + dy) for dx in (0, -1, 1) for dy in (0, -1, 1) if dx or dy]
    return [square for square in around if square in bout.field.open and is_free(bout, square, me)]


def beside(bout: BoutState, target: Combatant, me: Combatant) -> Square | None:
    """The free square next to the target that is nearest to me."""
    return min(_free_around(bout, target, me), key=lambda square: distance(square, me.square), default=None)


def end_of_dash(bout: BoutState, me: Combatant, target: Combatant, longest: int) -> Square | None:
    """Beside the target, by a way round rock and buildings that is no longer than this with the blow."""
    steps = bout.field.paths(me.square, me.airborne or (target.airborne and me.stats.flight > 0))
    near = [square for square in _free_around(bout, target, me) if steps.get(square, longest) < longest]
    return min(near, key=steps.__getitem__, default=None)


def place(bout: BoutState, me: Combatant, square: Square, airborne: bool, how: str) -> None:
    bout.events.append(Moved(me.name, me.square, square, airborne, how))
    me.square, me.airborne = square, airborne
    if not airborne:
        me.forget(Tally.DRIVEN_DOWN)
    if bout.field.has_cover:
        reveal_the_uncovered(bout)


def can_set_off(me: Combatant, flies: bool) -> bool:
    """Asked once the counters have landed, since one of them may have stopped the move."""
    return not me.has(Condition.PRONE) and (flies or me.airborne or not me.stats.grounded)


def travel(bout: BoutState, me: Combatant, square: Square, airborne: bool, how: str) -> None:
    """A move of one's own, which meets held actions and tests one's footing."""
    already_near = [enemy.index for enemy in bout.enemies(me) if enemy.in_melee_with(me)]
    walked = not (me.airborne or airborne) and square != me.square
    place(bout, me, square, airborne, how)
    bout.push(*(held for held in triggered_by(bout, me, "approach") if held.question.who not in already_near))
    if walked:
        WALKED.fire(bout, me)


def counters_against(bout: BoutState, me: Combatant, bonus: int = 0) -> list[Ask]:
    """A counter for each enemy in melee, to be resolved before whatever provoked it (p.81)."""
    near = [enemy for enemy in bout.enemies(me) if enemy.in_melee_with(me)]
    return [ask(enemy.index, DecisionKind.COUNTER, me.index, bonus) for enemy in near]


def left_behind(bout: BoutState, me: Combatant, square: Square, airborne: bool) -> list[Ask]:
    """The counters of those whose melee range a move would leave (p.81)."""
    return [
        counter
        for counter in counters_against(bout, me)
        if airborne != me.airborne or distance(square, bout.fighters[counter.question.who].square) > 1
    ]


def triggered_by(bout: BoutState, me: Combatant, trigger: str) -> list[Ask]:
    """The held actions that were waiting for this (p.78)."""
    return [
        ask(enemy.index, DecisionKind.TRIGGER, me.index)
        for enemy in bout.fighters
        if enemy.trigger == trigger
        and enemy.team != me.team
        and (trigger != "approach" or enemy.in_melee_with(me))
    ]


def height_of(me: Combatant) -> int:
    """In yards. A flier that has been driven down climbs back as its turn begins."""
    return FLYING_YARDS - me.count(Tally.DRIVEN_DOWN) if me.airborne else 0


@fighter_step(Fall)
def _fall(bout: BoutState, me: Combatant, step: Fall) -> None:
    """Each dot of Flight breaks ten yards of the drop, as does a tumble; each ten left deals 5 (p.35, 37)."""
    if me.airborne and not me.count(Tally.TAIL_HELD):
        unsafe = max(0, height_of(me) // _FALL_YARDS - me.stats.flight)
        let_go(bout, me)
        place(bout, me, me.square, False, "fall")
        if unsafe and not me.has(Condition.HELPLESS):
            tumbled = passes(bout, me, Stat.TUMBLE, _TUMBLE_DC)
            bout.events.append(Acted(me.name, "tumble", succeeded=tumbled))
            unsafe -= tumbled
        hurt(bout, me, _FALL_DAMAGE * unsafe, "the fall")


def squares_to_ground(victim: Combatant) -> int:
    """The least knockback that brings a flier down."""
    return -(-height_of(victim) // YARDS)


def ground_impact(bout: BoutState, victim: Combatant, squares: int) -> int:
    """Of being knocked so far downward: the ground's figure for each three yards left on meeting it."""
    if not victim.airborne:
        return 0
    terrain = bout.field.terrain.get(victim.square) or bout.field.floor
    entered = max(0, squares * YARDS - height_of(victim)) // YARDS
    return entered * (terrain.impact if terrain else _GROUND_IMPACT)


def knock_down(bout: BoutState, victim: Combatant, attacker: Combatant, squares: int) -> None:
    if not victim.airborne:
        return
    if squares < squares_to_ground(victim):
        victim.add(Tally.DRIVEN_DOWN, squares * YARDS)
        bout.events.append(Acted(victim.name, "sink", str(height_of(victim))))
        return
    impact = ground_impact(bout, victim, squares)
    _displace(bout, victim, victim.square, False)
    hurt(bout, victim, impact, "the ground", attacker)


def _displace(bout: BoutState, victim: Combatant, square: Square, airborne: bool) -> None:
    """It breaks any grapple, and a counter that does it spoils the move that provoked it."""
    let_go(bout, victim)
    bout.agenda[:] = [
        step for step in bout.agenda if not (isinstance(step, Arrive) and step.who == victim.index)
    ]
    place(bout, victim, square, airborne, "knockback")


class Thrown(NamedTuple):
    """Where a knockback ends."""

    end: Square
    impact: tuple[int, str] | None
    """Damage, and its cause."""
    leaves_ring: bool


def thrown_back(bout: BoutState, victim: Combatant, origin: Square, squares: int) -> Thrown:
    """Straight back, until the force runs out or something is in the way (p.82, 93)."""
    field = bout.field
    dx, dy = heading(origin, victim.square)
    path = [(victim.square[0] + dx * n, victim.square[1] + dy * n) for n in range(1, squares + 1)]
    end, impact, off_edge = victim.square, None, False
    for index, square in enumerate(path):
        terrain = field.terrain.get(square)
        if not field.holds(square):
            off_edge = True
        elif terrain and (terrain.blocks or not victim.airborne):
            depth = next((n for n, s in enumerate(path[index:]) if field.terrain.get(s) is not terrain), None)
            impact = (terrain.impact * (depth or len(path) - index), terrain.name)
            end = square if not terrain.blocks and is_free(bout, square, victim) else end
        elif is_free(bout, square, victim):
            end = square
            continue
        break
    if end != victim.square and not impact and field.floor and not victim.airborne:
        impact = (field.floor.impact, field.floor.name)
    return Thrown(
        end, impact, off_edge and bout.has_ring_outs and not (victim.stats.flight and victim.airborne)
    )


def knock_back(bout: BoutState, victim: Combatant, attacker: Combatant, squares: int) -> None:
    end, impact, leaves_ring = thrown_back(bout, victim, attacker.square, squares)
    if end != victim.square:
        _displace(bout, victim, end, victim.airborne)
    if impact:
        hurt(bout, victim, *impact, attacker)
    if (
        leaves_ring
        and victim.standing
        and not (victim.stats.flight and passes(bout, victim, Stat.FLY_BACK, FLY_BACK_DC))
    ):
        if victim.can_fall:
            defeat(bout, victim, "ring-out", attacker)
        else:
            bout.events.append(Acted(victim.name, "cling"))
