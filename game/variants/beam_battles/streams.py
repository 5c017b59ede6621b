"""Single shots and steady streams, their backfire, and the effects that outlast a turn."""

from collections.abc import Iterable

from game.combat.attack.launch import cannot_pay, declare
from game.combat.engine.action import Action
from game.combat.engine.hooks import ACTING, LANDED, MISSED, TURN_BEGAN, TURN_ENDED
from game.combat.fighter.conditions import gain, lose
from game.combat.fighter.meters import hurt
from game.combat.model.attack import Attack, Mark
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.combat.model.modifier_sizes import group_of, modifier_for
from game.combat.model.move import MOVES, Move
from game.combat.model.state import BoutState
from game.combat.saga.turn import rest_of_turn
from game.rules.decisions import Choice
from game.rules.parts import Part
from game.variants.beam_battles.ids import BeamCondition, BeamMark, BeamStat, BeamTally
from game.variants.beam_battles.terms import terms_of
from game.variants.sized_blasts.blasts import MISFIRED, SizedBlast, move_of, release, send, sized_move
from game.variants.sized_blasts.ids import BlastStat
from game.variants.sized_blasts.waiting import Slot, WaitingBlast

_STREAM = Slot("beam:stream")
STEADY = "steady-stream"
"""Among a move's hooks, marks it as a stream."""
_AFTER = Slot("beam:after")
_ON_ARRIVAL = ("bending", "area", "deadly", "after-effect", "immobilize")

MOVES["wave"] = sized_move("Energy wave")
MOVES["stream"] = sized_move("Steady stream", STEADY)
MOVES["keep-firing"] = sized_move("Steady stream", STEADY, paid=False)


def backfire(bout: BoutState, me: Combatant, ki: int) -> None:
    bout.events.append(Acted(me.name, "backfire"))
    hurt(bout, me, ki * terms_of(bout.rules).backfire_percent // 100, "the backfire")


@MISFIRED.hook("beam-battles")
def _backfire(bout: BoutState, me: Combatant, attack: Attack) -> None:
    backfire(bout, me, move_of(bout, attack).stats[BlastStat.AMOUNT])


def within_skill(bout: BoutState, me: Combatant, effects: Iterable[str]) -> list[str]:
    binds = "bind" in me.profile.permits.granted
    return [key for key in effects if binds or group_of(key, bout.rules) != "immobilize"]


def too_much_after_effect(move: Move) -> str | None:
    least = 2 * move.stats[BeamStat.AFTER_EFFECT]
    return f"needs a blast of {least} ki or more" if least > move.stats[BlastStat.AMOUNT] else None


def carried(bout: BoutState, effects: Iterable[str]) -> tuple[str, ...]:
    """Those that still matter to a blast which arrives with no roll to hit."""
    return tuple(key for key in effects if group_of(key, bout.rules) in _ON_ARRIVAL)


def wave_of(me: Combatant, ki: int, effects: Iterable[str]) -> Move:
    return me.loadout.move(Choice("wave", str(ki), extras=tuple(effects)))


class Wave(SizedBlast):
    """A single shot."""

    verb = "wave"

    def extras(self, bout: BoutState, me: Combatant, choice: Choice) -> Iterable[str]:
        unfit = "continuous" if self.verb == "wave" else "delay"
        offered = within_skill(bout, me, super().extras(bout, me, choice))
        return [key for key in offered if group_of(key, bout.rules) != unfit]

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        too_much = choice.extras and too_much_after_effect(me.loadout.move(choice))
        return too_much or super().refusal(bout, me, choice)


class Stream(Wave):
    """Ends the turn. It stays on until it hits, and another stream can lock with it."""

    verb = "stream"

    def cost(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        return rest_of_turn(me)


def _leave_on(bout: BoutState, me: Combatant, attack: Attack, amount: int, extras: Iterable[str]) -> None:
    _STREAM.put(me, WaitingBlast(amount, attack.at, tuple(extras)))
    me.tally |= {
        BeamTally.STREAM_ROUND: bout.round,
        BeamTally.STREAM_TURNS: attack.marked(BeamMark.TURNS) + 1,
    }


def _forget_stream(me: Combatant) -> None:
    _STREAM.clear(me)
    me.forget(BeamTally.STREAM_ROUND, BeamTally.STREAM_TURNS)


def switch_off(bout: BoutState, me: Combatant) -> None:
    if _STREAM.get(me):
        _forget_stream(me)
        lose(bout, me, BeamCondition.CONTINUOUS_FIRE)


@MISSED.hook("beam-battles")
def _stay_on(bout: BoutState, me: Combatant, attack: Attack) -> None:
    if STEADY in move_of(bout, attack).hooks:
        effects = filter(None, (modifier_for(key, bout.rules) for key in attack.choice.extras))
        lasting = [each.id for each in effects if not (each.ki or each.rush or each.group == "rapid")]
        amount = move_of(bout, attack).stats[BlastStat.AMOUNT] - attack.marked(BeamMark.CANCELLED)
        _leave_on(bout, me, attack, amount, lasting)


@LANDED.hook("continuous")
def _pin(bout: BoutState, me: Combatant, attack: Attack) -> None:
    amount = move_of(bout, attack).stats[BlastStat.AMOUNT]
    if bout.fighters[attack.at].standing and attack.damage:
        _leave_on(bout, me, attack, amount if attack.how == "continuous" else amount // 2, ["continuous"])
        gain(bout, me, BeamCondition.CONTINUOUS_FIRE)


class KeepFiring(Action):
    """Sweep a stream that missed after its target, or hold continuous fire on one that it hit."""

    verb = "keep-firing"
    common = False
    attacks = True

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        stream = _STREAM.get(me)
        return [Choice(self.verb, "", bout.fighters[stream.target].name)] if stream else ()

    def cost(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        return rest_of_turn(me)

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        if me.count(BeamTally.STREAM_ROUND) == bout.round:
            return "not until next round"
        if not bout[choice.target].standing:
            return f"{choice.target} is already down"
        return cannot_pay(me, me.loadout.move(self.attack(bout, me, choice).choice))

    def attack(self, bout: BoutState, me: Combatant, choice: Choice) -> Attack:
        stream = _STREAM.get(me)
        assert stream is not None
        amount, target, extras = stream.amount, bout.fighters[stream.target], stream.extras
        if me.has(BeamCondition.CONTINUOUS_FIRE):
            return Attack(
                me.index, target.index, Choice("stream", str(amount), target.name, extras), "continuous"
            )
        turns = me.count(BeamTally.STREAM_TURNS)
        return Attack(
            me.index,
            target.index,
            Choice(self.verb, str(amount), target.name, extras),
            "sweep",
            bonus=(Part("steady stream", turns),),
            marks=(Mark(BeamMark.TURNS, turns),),
        )

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        attack = self.attack(bout, me, choice)
        if attack.how == "sweep":
            _forget_stream(me)
        declare(bout, attack)
        send(bout, attack)


@ACTING.hook("steady-streams")
def _do_something_else(bout: BoutState, me: Combatant, action: Action, choice: Choice) -> None:
    if action.actions and choice.verb != "keep-firing":
        switch_off(bout, me)


@TURN_ENDED.hook("steady-streams")
def _lapse(bout: BoutState, me: Combatant) -> None:
    if me.count(BeamTally.STREAM_ROUND) < bout.round:
        switch_off(bout, me)


@LANDED.hook("after-effect")
def _linger(bout: BoutState, me: Combatant, attack: Attack) -> None:
    _AFTER.put(me, WaitingBlast(move_of(bout, attack).stats[BeamStat.AFTER_EFFECT], attack.at))


@TURN_BEGAN.hook("steady-streams")
def _burn_on(bout: BoutState, me: Combatant) -> None:
    release(bout, me, _AFTER, "after-effect")
