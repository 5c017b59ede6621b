"""The kinds of unfinished work on a bout's agenda. Each is plain data, so a bout can pause anywhere."""

from functools import lru_cache
from typing import ClassVar

from attrs import frozen

from game.combat.model.questions import Question
from game.combat.model.setup import Square
from game.rules.decisions import Choice
from game.rules.ids import DecisionId
from game.rules.registry import Registry

STEP_KINDS: Registry[str, type["Step"]] = Registry("step")


@frozen(slots=False)
class Step:
    """A kind with fields of its own is `@frozen(slots=False)`, since a slotted class would register twice."""

    name: ClassVar[str]
    """Saves hold this and the names of the fields, so they are part of that format."""

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            STEP_KINDS[cls.name] = cls


@frozen(slots=False)
class FighterStep(Step):
    """Dropped if the fighter has fallen by then."""

    who: int


class AttackStep(Step):
    """Of the innermost attack. Skipped once that is over."""


@frozen(slots=False)
class Ask(Step):
    """Offers a reaction, unless declining is all that there is to do."""

    name = "ask"
    question: Question


@lru_cache(maxsize=1024)
def ask(who: int, kind: DecisionId, other: int = -1, amount: int = 0) -> Ask:
    return Ask(Question(who, kind, other, amount))


# A round


class OpenBout(Step):
    name = "open-bout"


class BeginRound(Step):
    name = "begin-round"


class EndRound(Step):
    name = "end-round"


class SettleRound(Step):
    """Looks at every meter that the end of the round has moved."""

    name = "settle-round"


class JudgeRound(Step):
    """Ends the bout if time is up."""

    name = "judge-round"


class Judge(Step):
    """Ends the bout if enough have fallen."""

    name = "judge"


# A turn


class TakeTurn(FighterStep):
    name = "turn"


class Upkeep(FighterStep):
    name = "upkeep"


class SelfControl(FighterStep):
    name = "self-control"


class KeepControl(FighterStep):
    name = "control"


class ActionPhase(Step):
    name = "action-phase"


class NextAction(FighterStep):
    name = "next-action"


@frozen(slots=False)
class AfterAction(Step):
    name = "after-action"
    who: int
    verb: str


class EndPhase(Step):
    name = "end-phase"


class WindDown(FighterStep):
    name = "wind-down"


class PassTurn(Step):
    name = "pass-turn"


# The rest of an action, once the counters that it provoked are over


@frozen(slots=False)
class Arrive(FighterStep):
    name = "arrive"
    square: Square
    verb: str


@frozen(slots=False)
class FinishDrag(FighterStep):
    name = "drag"
    square: Square
    """Where the captive ends."""


@frozen(slots=False)
class Contend(FighterStep):
    """The rolls of an action that its rival has had the chance to brace for."""

    name = "contend"
    rival: int
    choice: Choice


class FinishPowerUp(FighterStep):
    name = "power-up"


@frozen(slots=False)
class FinishRegenerating(FighterStep):
    name = "regenerate"
    injury: str
    """Empty to regrow Life."""


# An attack, in order


class Dash(AttackStep):
    name = "attack-dash"


class Commit(AttackStep):
    name = "attack-commit"


class RollAttack(AttackStep):
    name = "attack-roll"


class HitOrMiss(AttackStep):
    name = "attack-result"


class RollDamage(AttackStep):
    name = "damage-roll"


class ReadDamage(AttackStep):
    name = "damage-result"


class Soak(AttackStep):
    name = "soak"


class LandAttack(AttackStep):
    name = "attack-land"


@frozen(slots=False)
class SpreadAttack(Step):
    name = "attack-spread"
    victim: int


class FinishAttack(Step):
    """Always runs, however the attack went."""

    name = "attack-finish"


# What follows from harm


@frozen(slots=False)
class Settle(FighterStep):
    """Looks at both meters."""

    name = "settle"
    new_turn: bool = False


class SteadfastCheck(FighterStep):
    name = "steadfast"


class SteadfastResult(FighterStep):
    name = "steadfast-result"


@frozen(slots=False)
class StressCheck(FighterStep):
    name = "stress"
    form: str


@frozen(slots=False)
class StressFailed(FighterStep):
    name = "stress-failed"
    form: str
    dc: int


@frozen(slots=False)
class Concentrate(FighterStep):
    name = "concentrate"
    dc: int


@frozen(slots=False)
class DemiseCheck(FighterStep):
    name = "demise"
    attacker: int


@frozen(slots=False)
class Doom(FighterStep):
    """A failed Demise check takes effect, unless it has been undone."""

    name = "doom"
    attacker: int


@frozen(slots=False)
class Fall(FighterStep):
    name = "fall"
