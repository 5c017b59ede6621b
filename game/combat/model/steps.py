"""The kinds of unfinished work on a bout's agenda. Each is plain data, so a bout can pause anywhere."""

from typing import ClassVar

from attrs import frozen

from game.combat.model.questions import Question
from game.combat.model.setup import Square
from game.rules.ids import DecisionId
from game.rules.registry import Registry

STEP_KINDS: Registry[str, type["Step"]] = Registry("step")


@frozen
class Step:
    name: ClassVar[str]
    """Saves hold this and the names of the fields, so they are part of that format."""

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        if "name" in vars(cls):
            STEP_KINDS[cls.name] = cls


@frozen
class FighterStep(Step):
    """Dropped if the fighter has fallen by then."""

    who: int


@frozen
class AttackStep(Step):
    """Of the innermost attack. Skipped once that is over."""


@frozen
class Ask(Step):
    """Offers a reaction, unless declining is all that there is to do."""

    name = "ask"
    question: Question


def ask(who: int, kind: DecisionId, other: int = -1, amount: int = 0) -> Ask:
    return Ask(Question(who, kind, other, amount))


# A round


@frozen
class OpenBout(Step):
    name = "open-bout"


@frozen
class BeginRound(Step):
    name = "begin-round"


@frozen
class EndRound(Step):
    name = "end-round"


@frozen
class SettleRound(Step):
    """Looks at every meter that the end of the round has moved."""

    name = "settle-round"


@frozen
class JudgeRound(Step):
    """Ends the bout if time is up."""

    name = "judge-round"


@frozen
class Judge(Step):
    """Ends the bout if enough have fallen."""

    name = "judge"


# A turn


@frozen
class TakeTurn(FighterStep):
    name = "turn"


@frozen
class Upkeep(FighterStep):
    name = "upkeep"


@frozen
class SelfControl(FighterStep):
    name = "self-control"


@frozen
class KeepControl(FighterStep):
    name = "control"


@frozen
class ActionPhase(Step):
    name = "action-phase"


@frozen
class NextAction(FighterStep):
    name = "next-action"


@frozen
class AfterAction(Step):
    name = "after-action"
    who: int
    verb: str


@frozen
class EndPhase(Step):
    name = "end-phase"


@frozen
class WindDown(FighterStep):
    name = "wind-down"


@frozen
class PassTurn(Step):
    name = "pass-turn"


# The rest of an action, once the counters that it provoked are over


@frozen
class Arrive(FighterStep):
    name = "arrive"
    square: Square
    verb: str


@frozen
class FinishPowerUp(FighterStep):
    name = "power-up"


@frozen
class FinishRegenerating(FighterStep):
    name = "regenerate"
    injury: str
    """Empty to regrow Life."""


# An attack, in order


@frozen
class Dash(AttackStep):
    name = "attack-dash"


@frozen
class Commit(AttackStep):
    name = "attack-commit"


@frozen
class RollAttack(AttackStep):
    name = "attack-roll"


@frozen
class HitOrMiss(AttackStep):
    name = "attack-result"


@frozen
class RollDamage(AttackStep):
    name = "damage-roll"


@frozen
class ReadDamage(AttackStep):
    name = "damage-result"


@frozen
class Soak(AttackStep):
    name = "soak"


@frozen
class LandAttack(AttackStep):
    name = "attack-land"


@frozen
class SpreadAttack(Step):
    name = "attack-spread"
    victim: int


@frozen
class FinishAttack(Step):
    """Always runs, however the attack went."""

    name = "attack-finish"


# What follows from harm


@frozen
class Settle(FighterStep):
    """Looks at both meters."""

    name = "settle"
    new_turn: bool = False


@frozen
class SteadfastCheck(FighterStep):
    name = "steadfast"


@frozen
class SteadfastResult(FighterStep):
    name = "steadfast-result"


@frozen
class StressCheck(FighterStep):
    name = "stress"
    form: str


@frozen
class StressFailed(FighterStep):
    name = "stress-failed"
    form: str
    dc: int


@frozen
class Concentrate(FighterStep):
    name = "concentrate"
    dc: int


@frozen
class DemiseCheck(FighterStep):
    name = "demise"
    attacker: int


@frozen
class Doom(FighterStep):
    """A failed Demise check takes effect, unless it has been undone."""

    name = "doom"
    attacker: int


@frozen
class Fall(FighterStep):
    name = "fall"
