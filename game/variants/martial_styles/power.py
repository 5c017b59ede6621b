"""The power attack: its range, its burst, and the wild shot that follows a failed control check."""

from attrs import frozen

from game.combat.engine.agenda import fighter_step
from game.combat.engine.hooks import AIMING, LANDED
from game.combat.model.attack import Aim, Attack
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.events import Acted
from game.combat.model.grid import distance, heading
from game.combat.model.move import MOVES
from game.combat.model.state import BoutState
from game.combat.model.steps import FighterStep
from game.rules.decisions import Choice
from game.rules.library import Library
from game.variants.martial_styles.ids import MartialStat
from game.variants.martial_styles.tables import terms_of
from game.variants.sized_blasts.blasts import MISFIRED, SizedBlast, around, loose, move_of, sized_move
from game.variants.sized_blasts.ids import BlastStat
from game.variants.sized_blasts.scale import chance_to_meet, meets, scale_of

MOVES["power-attack"] = sized_move("Power attack")


def range_of(points: int, library: Library) -> int:
    return points // terms_of(library).points_per_square


def radius_of(points: int, library: Library) -> int:
    return points // terms_of(library).points_per_radius


class PowerAttack(SizedBlast):
    verb = "power-attack"

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        squares = range_of(int(choice.name), bout.rules)
        if distance(me.square, bout[choice.target].square) > squares:
            return f"only carries {squares} squares"
        return super().refusal(bout, me, choice)


@LANDED.hook("martial-styles")
def _burst(bout: BoutState, me: Combatant, attack: Attack) -> None:
    """Those inside an added area take the full blast from that effect instead."""
    stats = move_of(bout, attack).stats
    if stats[BlastStat.AMOUNT] and attack.damage and attack.how != "area":
        inside = around(bout, attack, stats[BlastStat.RADIUS]) if stats[BlastStat.RADIUS] else []
        share = stats[BlastStat.AMOUNT] // terms_of(bout.rules).bystander_share
        bystanders = around(bout, attack, radius_of(stats[BlastStat.AMOUNT], bout.rules))
        bout.push(*(loose(me, other, share, "area") for other in bystanders if other not in inside))


def first_in_line(bout: BoutState, me: Combatant, target: Combatant, points: int) -> Combatant | None:
    """Straight ahead is the nearest of the eight directions to the target. Rock stops the shot."""
    (x, y), (dx, dy) = me.square, heading(me.square, target.square)
    in_the_way = {other.square: other for other in bout.standing() if other.airborne == me.airborne}
    for squares in range(1, range_of(points, bout.rules) + 1):
        square = (x + dx * squares, y + dy * squares)
        if square in in_the_way:
            return in_the_way[square]
        if not (bout.field.holds(square) if me.airborne else square in bout.field.open):
            break
    return None


def _dodge_difficulty(bout: BoutState, shooter: Combatant) -> int:
    """As if the shooter had rolled as badly as can be: skill alone."""
    dc = max(1, shooter.stats.energy_attack // terms_of(bout.rules).wild_dice_per_dc)
    return dc * scale_of(bout.rules).per_success


@AIMING.hook("martial-styles")
def _foresee_wild_shot(bout: BoutState, me: Combatant, draft: Draft) -> None:
    points, target = draft.move.stats[BlastStat.AMOUNT], draft.target

    def revise(aim: Aim) -> Aim:
        if aim.fires == 1 or first_in_line(bout, me, target, points) is not target:
            return aim
        dodges = chance_to_meet(target, MartialStat.DODGE_TEST, _dodge_difficulty(bout, me))
        return aim._replace(fluke=(1 - aim.fires) * (1 - dodges))

    if points:
        draft.revisions += (revise,)


@MISFIRED.hook("martial-styles")
def _lose_control(bout: BoutState, me: Combatant, attack: Attack) -> None:
    points = move_of(bout, attack).stats[BlastStat.AMOUNT]
    bout.events.append(Acted(me.name, "wild-shot"))
    if victim := first_in_line(bout, me, bout.fighters[attack.at], points):
        deadly = [key for key in attack.choice.extras if key.startswith("deadly")]
        bout.push(DodgeWildShot(victim.index, me.index, points, tuple(deadly)))


@frozen(slots=False)
class DodgeWildShot(FighterStep):
    name = "wild-shot"
    shooter: int
    points: int
    extras: tuple[str, ...]


@fighter_step(DodgeWildShot)
def _dodge_wild_shot(bout: BoutState, me: Combatant, step: DodgeWildShot) -> None:
    shooter = bout.fighters[step.shooter]
    if meets(bout, me, MartialStat.DODGE_TEST, _dodge_difficulty(bout, shooter)):
        bout.events.append(Acted(me.name, "duck", target=shooter.name))
    else:
        bout.push(loose(shooter, me, step.points, "wild", step.extras))
