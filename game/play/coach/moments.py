"""The choices that mattered most, each beside what `master` would have done."""

from bisect import bisect_right
from collections.abc import Sequence
from enum import StrEnum
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

from game.combat.engine.bout import Bout
from game.combat.model.events import TurnBegan
from game.combat.model.questions import DecisionKind
from game.play.coach.record import Record, Turn, is_settled
from game.play.coach.trials import Spread, trials
from game.play.seats import STAND_IN, player_called
from game.rules.decisions import DECLINE, Advice, Adviser, Choice
from game.rules.dice import SeededDice

_SHOWN = 3
_MOST_ASKED = 24
_SIFTING_BUDGET = 300
"""Choices made in the trials that look for suspects."""
_SIFTING_PAIRS = 3
_DECIDING_PAIRS = 16
_MARGIN = 2.95
"""Standard errors: Student's t at 99% for that many pairs."""
_LEAST_GAP = 0.02
"""However sure the trials are, the chance that they end on is not judged so finely."""
_PASSES = (DECLINE, Choice("end"))


class Verdict(StrEnum):
    WORSE = "worse"
    BETTER = "better"
    CLOSE = "close"
    """The two differ by no more than the noise."""
    SAME = "same"


class Moment(NamedTuple):
    step: int
    """The position in which the choice was made."""
    round: int
    choice: Choice
    advice: Advice
    before: float
    after: float
    """The chance as it really stood when the fighter next had something to do."""
    gain: float = 0.0
    """Of the choice over the advice, in chance to win."""
    margin: float = 0.0
    sequel: Choice | None = None
    """What advice that only prepares, such as a Surge, was preparing for."""

    @property
    def verdict(self) -> Verdict:
        if self.choice == self.advice.choice:
            return Verdict.SAME
        if abs(self.gain) <= max(self.margin, _LEAST_GAP):
            return Verdict.CLOSE
        return Verdict.BETTER if self.gain > 0 else Verdict.WORSE

    @property
    def swing(self) -> float:
        """What followed a pass was someone else's doing."""
        return 0.0 if self.choice in _PASSES else abs(self.after - self.before)


def moments(record: Record, turns: Sequence[Turn]) -> list[Moment]:
    """In order of play, and one to a turn: those far from the advice, then those before large swings."""
    sifter = _sifter(record)
    asked, starts = _asked(record, sifter), [turn.step for turn in turns]
    by_swing = sorted((each for each in asked if each.swing), key=lambda each: -each.swing)
    firsts: dict[int, Moment] = {}
    for each in (*_suspects(record, asked), *by_swing):
        firsts.setdefault(bisect_right(starts, each.step), each)
    found = []
    for each in sorted(list(firsts.values())[:_SHOWN]):
        if sifter is not record.judge:
            each = each._replace(advice=record.judge.advise(_view(record, each.step)))
        if each.verdict is not Verdict.SAME:
            each = judged(record, each)._replace(sequel=_sequel(record, each))
        found.append(each)
    return [each for each in found if each.swing or each.verdict in (Verdict.WORSE, Verdict.BETTER)]


def _sifter(record: Record) -> Adviser:
    """Where `master` has to search for each answer, it is asked only about the choices that are shown."""
    rules = record.replay.rules
    if rules.dials.wind_up_cost or (record.is_duel and not rules.variants):
        return record.judge
    adviser = player_called(STAND_IN)
    assert isinstance(adviser, Adviser)
    return adviser


def _sequel(record: Record, moment: Moment) -> Choice | None:
    view = _view(record, moment.step)
    action = view.action_for(moment.advice.choice)
    if not is_settled(view) or (action and action.attacks):
        return None
    has_passed = any(isinstance(each, TurnBegan) for each in view.apply(moment.advice.choice))
    if has_passed or view.outcome or not is_settled(view):
        return None
    sequel = record.judge.advise(view).choice
    return None if sequel in _PASSES else sequel


def _view(record: Record, step: int) -> Bout:
    return record.positions[step].view(SeededDice(f"{record.replay.stream}/advice"))


def _asked(record: Record, adviser: Adviser) -> list[Moment]:
    """Those with most at stake first. A beat of a clash is a guess, and is left out."""
    own = [
        step
        for step, bout in enumerate(record.positions[:-1])
        if bout.decider.name == record.name and bout.question.kind != DecisionKind.BEAT
    ]
    active = [n for n in own if record.choices[n] not in _PASSES and is_settled(record.positions[n])]
    stops = [*active, len(record.choices)]
    spans = {n: (record.chance_at(n), record.chance_at(stops[bisect_right(stops, n)])) for n in own}

    def at_stake(step: int) -> float:
        before, after = spans[step]
        had_a_turn = record.choices[step] not in _PASSES or not record.positions[step].decider.acted
        return (abs(after - before) + before * (1 - before)) * (1 if had_a_turn else 0.5)

    found: list[Moment] = []
    for step in sorted(own, key=at_stake, reverse=True):
        view = _view(record, step)
        if len(found) < _MOST_ASKED and len(view.options()) > 1:
            found.append(Moment(step, view.round, record.choices[step], adviser.advise(view), *spans[step]))
    return found


def _suspects(record: Record, asked: list[Moment]) -> list[Moment]:
    """Those that differ from the advice, the widest apart in a few trials first."""
    widths: dict[int, float] = {}
    spent = 0
    for each in asked:
        if each.verdict is not Verdict.SAME and spent < _SIFTING_BUDGET:
            gaps, cost = _gaps(record, each, "sift", _SIFTING_PAIRS)
            widths[each.step] = abs(fmean(gaps))
            spent += cost
    wide = [each for each in asked if widths.get(each.step, 0) > _LEAST_GAP]
    return sorted(wide, key=lambda each: -widths[each.step])


def judged(record: Record, moment: Moment) -> Moment:
    """On fresh dice, since those that made it a suspect would flatter the gap."""
    gaps, _ = _gaps(record, moment, "decide", _DECIDING_PAIRS)
    return moment._replace(gain=fmean(gaps), margin=_MARGIN * sqrt(variance(gaps) / len(gaps)))


def _gaps(record: Record, moment: Moment, purpose: str, pairs: int) -> tuple[list[float], int]:
    """The choice less the advice, on the same dice and with no hindsight; and what that cost."""
    spread = Spread(f"{record.replay.stream}/{purpose}/{moment.step}", pairs)
    view = _view(record, moment.step)
    # The answer to a wind-up is tested only when that goes off, in the next turn.
    turns = 2 if view.rules.dials.wind_up_cost else 1
    mine, advised = (
        list(trials(record, view, choice, spread, turns)) for choice in (moment.choice, moment.advice.choice)
    )
    gaps = [one.chance - other.chance for one, other in zip(mine, advised, strict=True)]
    return gaps, sum(each.choices for each in (*mine, *advised))
