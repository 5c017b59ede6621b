"""A playbook's moves are announced, and land as a later turn of their owner's begins."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from attrs import frozen

from game.combat.actions.movement import Movement, Score
from game.combat.engine.agenda import bout_step, fighter_step
from game.combat.engine.hooks import HURT, TURN_BEGAN
from game.combat.engine.triggers import carry_out, consequences_of
from game.combat.fighter.meters import spend
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant, Looming
from game.combat.model.events import Befell, Foiled, Foretold
from game.combat.model.grid import distance
from game.combat.model.move import MOVES, Move
from game.combat.model.setup import Square
from game.combat.model.state import BoutState
from game.combat.model.steps import FighterStep, Step
from game.combat.model.tallies import HURT_BY, RoundMark
from game.combat.saga.wind_ups import WOUND_UP, damage_to_break, loose, winding_up
from game.fighters.playbooks import OMENS, Omen
from game.fighters.sheet import Sheet
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.effects import Effect
from game.rules.ruleset import Ruleset

OMEN = "omen"
"""The verb of an omen's attack."""
_MENACE_PER_SUCCESS = 5


def omen_move(sheet: Sheet, rules: Ruleset, key: str) -> Move:
    """A squad throws all its Menace."""
    omen = rules[OMENS][key]
    menace: dict[str, int] = {
        Stat.ATTACK: sheet.menace,
        Stat.SURE_SUCCESSES: sheet.menace // _MENACE_PER_SUCCESS,
    }
    effects = (omen, winding_up(rules, 0), Effect(name="Menace", modifiers=menace))
    return Move(omen.name, omen.family or "energy", 0, effects)


MOVES[OMEN] = omen_move


class Portent(NamedTuple):
    """An omen that is looming, with whose it is."""

    by: Combatant
    looming: Looming
    omen: Omen

    @property
    def is_due(self) -> bool:
        """Before the next turn of whoever is now choosing."""
        return self.looming.turns == 1

    @property
    def damage_to_break(self) -> int:
        """Still to be dealt; 0 if it cannot be broken."""
        return self.looming.breaks_at and max(1, self.by.life - self.looming.breaks_at)

    def squares(self, bout: BoutState) -> tuple[Square, ...]:
        if self.omen.ground:
            return tuple(patch.square for patch in bout.patches if patch.ground == self.omen.ground)
        return self.looming.squares

    def catches(self, bout: BoutState, fighter: Combatant) -> bool:
        """If it stays where it is."""
        if not fighter.standing or fighter.team == self.by.team:
            return False
        if self.omen.marks_squares:
            return fighter.square in self.squares(bout)
        return fighter.index == self.looming.target


def omen_attack(me: Combatant, omen: Omen, target: Combatant) -> Attack:
    return Attack(me.index, target.index, Choice(OMEN, omen.id, target.name), WOUND_UP)


def portents_of(bout: BoutState, me: Combatant) -> list[Portent]:
    return [Portent(me, each, bout.rules[OMENS][each.omen]) for each in me.omens]


def portents_against(bout: BoutState, me: Combatant) -> Iterator[Portent]:
    """Every enemy's, whomever they are aimed at."""
    for enemy in bout.fighters:
        if enemy.omens and enemy.team != me.team:
            yield from portents_of(bout, enemy)


def marked_squares(bout: BoutState, me: Combatant) -> set[Square]:
    return {square for portent in portents_against(bout, me) for square in portent.squares(bout)}


def nemesis(bout: BoutState, me: Combatant) -> Combatant | None:
    """Whom a playbook picks on: whoever has hurt its owner most, and of those the nearest."""
    return max(
        bout.rivals(me),
        key=lambda foe: (foe.contender, me.count(HURT_BY.of(foe.index)), -distance(me.square, foe.square)),
        default=None,
    )


def _is_own_turn(bout: BoutState, me: Combatant) -> bool:
    return bout.turn == (me.leader if me.is_follower else me.index)


def foretell(bout: BoutState, me: Combatant, key: str) -> None:
    """Out of turn it takes a turn longer, so that its target always has one in which to answer."""
    omen, target, is_own_turn = bout.rules[OMENS][key], nemesis(bout, me), _is_own_turn(bout, me)
    if target is None or omen.ki > me.ki or any(each.omen == key for each in me.omens):
        return
    if omen.takes_turn and bout.turn == me.index:
        if RoundMark.COMMITTED in me.this_round:
            return
        me.actions_left, me.acted, me.this_round = 0, True, (*me.this_round, RoundMark.COMMITTED)
    squares = tuple(each for each in bout.field.open if distance(each, target.square) <= omen.radius)
    damage = damage_to_break(me, me.loadout.move(Choice(OMEN, key)))
    turns = omen.turns + (not is_own_turn)
    looming = Looming(key, target.index, turns, bout.round, squares, damage and max(0, me.life - damage))
    me.omens += (looming,)
    marked = Portent(me, looming, omen).squares(bout)
    bout.events.append(Foretold(me.name, omen.name, marked, target.name, turns, omen.summary))
    spend(bout, me, omen.ki, omen.name)


def _take_down(portent: Portent) -> None:
    portent.by.omens = tuple(each for each in portent.by.omens if each.omen != portent.omen.id)


def foil(bout: BoutState, portent: Portent, how: str) -> None:
    _take_down(portent)
    _suffer(bout, portent.by, portent.omen, bout.fighters[portent.looming.target], how)


def _suffer(bout: BoutState, me: Combatant, omen: Omen, other: Combatant, how: str) -> None:
    bout.events.append(Foiled(me.name, omen.name, how))
    carry_out(bout, me, consequences_of(omen, "foiled"), omen.name, other)


@HURT.hook("omens")
def _break(bout: BoutState, me: Combatant) -> None:
    for portent in () if _is_own_turn(bout, me) else portents_of(bout, me):
        if me.life <= portent.looming.breaks_at and portent.looming in me.omens:
            foil(bout, portent, "broken")


@frozen(slots=False)
class Befall(FighterStep):
    name = "befall"
    omen: str


@frozen(slots=False)
class Catch(FighterStep):
    name = "omen-catch"
    omen: str
    victim: int


class Aftermath(Step):
    name = "omen-aftermath"


@TURN_BEGAN.hook("omens")
def _count_down(bout: BoutState, me: Combatant) -> None:
    counted = [each for each in me.omens if not _is_of_this_turn(bout, each)]
    bout.push(*(Befall(me.index, each.omen) for each in counted if each.turns == 1))
    me.omens = tuple(
        each._replace(turns=each.turns - 1, round=bout.round) if each in counted else each
        for each in me.omens
    )


def _is_of_this_turn(bout: BoutState, looming: Looming) -> bool:
    """Upkeep may set one off before the count. One from earlier in the round has a turn more."""
    return looming.round == bout.round and looming.turns == bout.rules[OMENS][looming.omen].turns


@fighter_step(Befall)
def _befall(bout: BoutState, me: Combatant, step: Befall) -> None:
    """Something earlier in the turn may have cancelled it."""
    for portent in (each for each in portents_of(bout, me) if each.omen.id == step.omen):
        caught = [each for each in bout.fighters if portent.catches(bout, each)]
        names = caught[0].name if caught else ""
        bout.events.append(Befell(me.name, portent.omen.name, portent.squares(bout), names))
        if caught:
            _take_down(portent)
            bout.push(*(Catch(me.index, step.omen, each.index) for each in caught))
        else:
            foil(bout, portent, "empty")


@fighter_step(Catch)
def _catch(bout: BoutState, me: Combatant, step: Catch) -> None:
    omen, victim = bout.rules[OMENS][step.omen], bout.fighters[step.victim]
    if not omen.family:
        carry_out(bout, me, consequences_of(omen), omen.name, victim)
    elif victim.standing:
        me.menace = 0
        loose(bout, omen_attack(me, omen, victim), Aftermath())


@bout_step(Aftermath)
def _aftermath(bout: BoutState, step: Aftermath) -> None:
    attack = bout.attacks[-1]
    me, victim, omen = (
        bout.fighters[attack.by],
        bout.fighters[attack.at],
        bout.rules[OMENS][attack.choice.name],
    )
    if attack.landed:
        carry_out(bout, me, consequences_of(omen), omen.name, victim)
    else:
        _suffer(bout, me, omen, victim, "missed")


class StepClear(Movement):
    """Off every marked square, and if possible without leaving melee."""

    verb = "step-clear"
    common = False
    no_better = "no clear square within reach"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return self._alone if me.square in marked_squares(bout, me) else ()

    def scorer(self, bout: BoutState, me: Combatant, choice: Choice) -> Score:
        marked, near = marked_squares(bout, me), [each for each in bout.rivals(me) if each.in_melee_with(me)]

        def score(square: Square) -> float:
            if square in marked:
                return 0
            stays_close = any(distance(square, each.square) <= 1 for each in near)
            return (
                1
                + 4 * bout.field.holds(square, bout.margin)
                + 2 * stays_close
                + bool(bout.field.depth[square])
            )

        return score
