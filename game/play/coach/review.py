"""All that the coach has to say about one fighter's bout."""

from math import fsum
from typing import Any, NamedTuple

from game.play.coach.luck import luck_by_step
from game.play.coach.moments import Moment, moments
from game.play.coach.record import Record, Turn
from game.storage.saves.replays import Replay


class Review(NamedTuple):
    fighter: str
    turns: list[Turn]
    luck: float
    moments: list[Moment]
    is_duel: bool
    """Otherwise the chances are rough."""

    @property
    def play(self) -> float:
        """Everyone's choices: whatever of the change in chance is not luck."""
        return self.turns[-1].chance - self.turns[0].chance - self.luck


def review(replay: Replay, fighter: str = "") -> Review:
    """By default for the first person in it. Raises UserError if the bout cannot be fought again."""
    record = Record(replay, fighter)
    turns = record.turns()
    luck = fsum(luck_by_step(record).values())
    return Review(record.name, turns, luck, moments(record, turns), record.is_duel)


def review_data(review: Review) -> dict[str, Any]:
    return {
        "fighter": review.fighter,
        "turns": [turn._asdict() for turn in review.turns],
        "luck": review.luck,
        "play": review.play,
        "choices": [
            {
                "step": each.step + 1,
                "round": each.round,
                "choice": str(each.choice),
                "master": str(each.advice.choice),
                "reason": each.advice.reason,
                "verdict": each.verdict.value,
                "gain": each.gain,
                "margin": each.margin,
            }
            for each in review.moments
        ],
    }
