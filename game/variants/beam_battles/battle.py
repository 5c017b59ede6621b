"""The beam battle: two streams, and a centre point that each tries to drive into the other fighter."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from math import fsum
from typing import NamedTuple

from attrs import frozen

from game.combat.attack.aim import take_aim
from game.combat.attack.forecast import Odds, odds_of
from game.combat.engine.action import Action
from game.combat.engine.agenda import bout_step, fighter_step
from game.combat.engine.hooks import ACTING, STRUCK, TURN_BEGAN, TURN_ENDED
from game.combat.fighter.conditions import gain, lose
from game.combat.fighter.meters import priced, spend, unaffordable
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.state import BoutState
from game.combat.model.steps import FighterStep, Step
from game.combat.model.tallies import TallyEach
from game.combat.saga.turn import rest_of_turn
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.odds import distribution
from game.rules.parts import Part
from game.rules.percentages import percent
from game.variants.beam_battles.events import BeamPushed, BeamsLocked, BeamsParted, BeamSwelled
from game.variants.beam_battles.ids import BeamCondition, BeamMark, Lock, LockGauge
from game.variants.beam_battles.streams import backfire, switch_off, wave_of
from game.variants.beam_battles.terms import terms_of
from game.variants.sized_blasts.blasts import loose
from game.variants.sized_blasts.ids import BlastStat
from game.variants.sized_blasts.scale import POWER, scale_of, spendable, trial, trial_pool

_SURGE = 3
_MOST_SUCCESSES = 40
_EFFECTS = TallyEach("beam:lock+", str)


class Beam(NamedTuple):
    ki: int
    effects: tuple[str, ...]


def _effects_of(me: Combatant) -> tuple[str, ...]:
    return tuple(sorted(_EFFECTS.subjects(me.tally)))


def rival_of(bout: BoutState, me: Combatant) -> Combatant | None:
    return bout.fighters[me.tally[Lock.RIVAL]] if Lock.RIVAL in me.tally else None


def size_of(me: Combatant) -> int:
    return me.count(Lock.SIZE)


def room_of(me: Combatant) -> int:
    """Moves between this fighter and the centre."""
    return me.count(Lock.ROOM)


def next_difficulty(me: Combatant) -> int:
    """The Ki put in so far, its effects, and one more for each turn, the coming one included."""
    return me.count(Lock.DIFFICULTY)


def form_ki(me: Combatant, forms: Iterable[str]) -> int:
    """Forms raise Influx, not the meter, so that is the change that follows through to a stream."""
    return sum(me.loadout.forms[key].effect.modifiers.get(Stat.INFLUX, 0) for key in forms)


def _outmatched(bout: BoutState, lead: int) -> list[Part]:
    dice = lead // terms_of(bout.rules).ki_per_die
    return [Part("outmatched", -dice)] if dice > 0 else []


@frozen
class Prospect:
    """How a push would go."""

    backfire: float
    moves: tuple[tuple[int, float], ...]
    """Each shift of the centre toward the rival, with its chance. With `backfire`, they add up to 1."""


def prospect(bout: BoutState, me: Combatant, rival: Combatant, lead: int, difficulty: int) -> Prospect:
    """For a stream that is `lead` ki ahead."""
    dc = scale_of(bout.rules).dc(difficulty)
    mine = distribution(trial_pool(me, POWER)[0])
    theirs = distribution(trial_pool(rival, POWER, *_outmatched(bout, lead))[0])
    moves: dict[int, float] = defaultdict(float)
    for own, chance in islice(enumerate(mine), dc, _MOST_SUCCESSES):
        for other, likely in islice(enumerate(theirs), _MOST_SUCCESSES):
            moves[_shift(own - other, lead)] += chance * likely
    return Prospect(fsum(mine[:dc]), tuple(sorted(moves.items())))


def _shift(margin: int, lead: int) -> int:
    """The centre moves by the difference of the tests, but never for the weaker stream."""
    return 0 if lead < 0 else max(0, margin) if lead else margin


def lock(bout: BoutState, attacker: Combatant, theirs: Beam, me: Combatant, mine: Beam, margin: int) -> None:
    """`margin` is what the counterblast won its test by: the first push."""
    bout.events.append(BeamsLocked(me.name, attacker.name, mine.ki, theirs.ki))
    for fighter, rival, (ki, effects) in ((attacker, me, theirs), (me, attacker, mine)):
        switch_off(bout, fighter)
        fighter.tally |= {
            Lock.RIVAL: rival.index,
            Lock.SIZE: ki,
            Lock.FORMS: form_ki(fighter, fighter.active.forms),
            Lock.DIFFICULTY: ki + wave_of(fighter, ki, effects).stats[BlastStat.DIFFICULTY] + 1,
            Lock.ROOM: terms_of(bout.rules).reach,
        }
        fighter.tally |= {_EFFECTS.of(key): 1 for key in effects}
        gain(bout, fighter, BeamCondition.LOCKED)
    for attack in bout.attacks:
        # A held stream may have been fired into a Blitz, which stops here too.
        attack.over |= attack.by == me.index
    if bout.turn == attacker.index:
        attacker.actions_left = 0
        attacker.this_round += (BeamMark.PUSHED,)
    _drive(bout, me, attacker, margin)


def _drive(bout: BoutState, me: Combatant, rival: Combatant, margin: int) -> None:
    shift = _shift(margin, size_of(me) - size_of(rival))
    winner, loser = (me, rival) if shift >= 0 else (rival, me)
    if moves := min(abs(shift), room_of(loser)):
        winner.add(Lock.ROOM, moves)
        loser.add(Lock.ROOM, -moves)
        result = "surges" if moves >= _SURGE else "creeps"
        bout.events.append(BeamPushed(winner.name, loser.name, moves, room_of(loser), result))
    else:
        result = "outmatched" if size_of(me) < size_of(rival) else "held"
        bout.events.append(BeamPushed(me.name, rival.name, 0, room_of(rival), result))
    _show(bout, me)
    if not room_of(loser):
        _part(bout, loser, winner, "overrun")


def _part(bout: BoutState, me: Combatant, rival: Combatant, why: str) -> None:
    """My stream gives out, and the rival's comes on. Only disengaging in time leaves a chance to react."""
    bout.events.append(BeamsParted(me.name, rival.name, why))
    how = "released" if why in ("disengage", "broken") else "overrun"
    bout.push(loose(rival, me, size_of(rival), how, _effects_of(rival)))
    for fighter in (me, rival):
        fighter.forget(*Lock, *map(_EFFECTS.of, _effects_of(fighter)))
        lose(bout, fighter, BeamCondition.LOCKED)
    _show(bout, next((other for other in bout.fighters if Lock.RIVAL in other.tally), me))


def stream_odds(bout: BoutState, me: Combatant, target: Combatant, how: str, ki: int = 0) -> Odds:
    """What my stream would do to the target, at its present size unless one is given."""
    choice = Choice("wave", str(ki or size_of(me)), target.name, _effects_of(me))
    return odds_of(take_aim(bout, Attack(me.index, target.index, choice, how)))


def _show(bout: BoutState, me: Combatant) -> None:
    """The screen draws one battle at a time: the one that last changed."""
    for key in LockGauge:
        bout.tally.pop(key, None)
    if rival := rival_of(bout, me):
        left, right = (me, rival) if me.index < rival.index else (rival, me)
        bout.tally |= {
            LockGauge.LEFT: left.index,
            LockGauge.RIGHT: right.index,
            LockGauge.LEFT_POWER: size_of(left),
            LockGauge.RIGHT_POWER: size_of(right),
            LockGauge.CENTRE: room_of(left),
            LockGauge.LENGTH: room_of(left) + room_of(right),
        }


@frozen(slots=False)
class ReviewBeams(Step):
    """Catches up with whatever has befallen the two from outside: a fall, a hold, a change of form."""

    name = "beam-review"
    who: int


@bout_step(ReviewBeams)
def _review(bout: BoutState, step: ReviewBeams) -> None:
    me = bout.fighters[step.who]
    if not (rival := rival_of(bout, me)):
        return
    for fighter, other in ((me, rival), (rival, me)):
        if not fighter.standing or "push" not in (fighter.profile.permits.only or ()):
            _part(bout, fighter, other, "broken")
            return
        if change := form_ki(fighter, fighter.active.forms) - fighter.count(Lock.FORMS):
            fighter.add(Lock.FORMS, change)
            fighter.tally[Lock.SIZE] = max(1, size_of(fighter) + change)
            why = "transform" if change > 0 else "revert"
            bout.events.append(BeamSwelled(fighter.name, abs(change), size_of(fighter), why))
    _show(bout, me)


@TURN_BEGAN.hook("beam-battle")
@ACTING.hook("beam-battle")
@STRUCK.hook("beam-battle")
def _look_again(bout: BoutState, me: Combatant, *cause: object) -> None:
    bout.push(ReviewBeams(me.index))


@TURN_ENDED.hook("beam-battle")
def _hold_on(bout: BoutState, me: Combatant) -> None:
    """A turn spent otherwise, or not at all, still has to keep the stream alive."""
    if BeamMark.PUSHED not in me.this_round:
        bout.push(ReviewBeams(me.index), PushBeam(me.index))


class PushBeam(FighterStep):
    name = "beam-push"


@fighter_step(PushBeam)
def _push(bout: BoutState, me: Combatant, step: PushBeam) -> None:
    if not (rival := rival_of(bout, me)):
        return
    me.this_round += (BeamMark.PUSHED,)
    difficulty = next_difficulty(me)
    me.add(Lock.DIFFICULTY)
    mine = trial(bout, me, POWER, difficulty=difficulty)
    if mine < scale_of(bout.rules).dc(difficulty):
        backfire(bout, me, size_of(me))
        _part(bout, me, rival, "backfire")
    elif (lead := size_of(me) - size_of(rival)) < 0:
        _drive(bout, me, rival, 0)
    else:
        _drive(bout, me, rival, mine - trial(bout, rival, POWER, *_outmatched(bout, lead)))


class Push(Action):
    """Keep the stream as it is. Ends the turn."""

    verb = "push"
    common = False

    def cost(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        return rest_of_turn(me)

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return "already pushed this round" if BeamMark.PUSHED in me.this_round else None

    def preview(self, bout: BoutState, me: Combatant, choice: Choice) -> str:
        rival, ki = bout.fighters[me.count(Lock.RIVAL)], int(choice.name or 0)
        lead = size_of(me) + ki - size_of(rival)
        ahead = prospect(bout, me, rival, lead, next_difficulty(me) + ki)
        gain = fsum(min(moves, room_of(rival)) * chance for moves, chance in ahead.moves)
        wins = fsum(chance for moves, chance in ahead.moves if moves >= room_of(rival))
        push = "too weak" if lead < 0 else f"{gain:+.1f}, win {percent(wins)}"
        return f"{push}, backfire {percent(ahead.backfire)}"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        bout.push(PushBeam(me.index))


class Pour(Push):
    """`pour KI` adds to the stream, and pushes."""

    verb = "pour"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        most, rival = spendable(me), rival_of(bout, me)
        behind = size_of(rival) - size_of(me) if rival else 0
        amounts = {max(1, most // 2), max(1, most), *([behind] if 0 < behind < most else [])}
        return [Choice(self.verb, str(ki)) for ki in sorted(amounts)]

    def variations(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, str(ki)) for ki in range(1, max(me.max_ki, 1) + 1)]

    def recognises(self, bout: BoutState, me: Combatant, choice: Choice) -> bool:
        return choice._replace(extras=()) in self.variations(bout, me)

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        return unaffordable(me, priced(me, int(choice.name)))

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        ki = int(choice.name)
        spend(bout, me, priced(me, ki), "the stream")
        me.add(Lock.SIZE, ki)
        me.add(Lock.DIFFICULTY, ki)
        bout.events.append(BeamSwelled(me.name, ki, size_of(me), "pour"))
        super().perform(bout, me, choice)


class Disengage(Action):
    verb = "disengage"
    counts_as = "escape"
    common = False

    def preview(self, bout: BoutState, me: Combatant, choice: Choice) -> str:
        odds = stream_odds(bout, bout.fighters[me.count(Lock.RIVAL)], me, "released")
        return f"{percent(odds.hit)} to be hit, for {odds.mean / (odds.hit or 1):.0f}"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        if rival := rival_of(bout, me):
            _part(bout, me, rival, "disengage")
