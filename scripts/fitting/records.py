"""The duels played so far, as arrays, and the two fits that are made from them."""

import numpy as np

from ai.evaluation.position import facing
from scripts.fitting.learner import Array, Learner
from scripts.fitting.self_play import Duel

_DOUBT = 50, 14
"""How strongly the weights decay, for positions and for choices. It counts for less as records pile up."""
_FITS = 2, 4
_KEPT = 0.9, 0.6
"""TD(lambda): how much of each later step's surprise is put down to a position, and to a choice."""


class Batch:
    """Outlooks are numbered as they come, and steps and trials refer to them by number."""

    def __init__(self, duels: list[Duel], of_position: Learner, of_choice: Learner) -> None:
        outlooks, steps, trials = [], [], []
        for duel in duels:
            before = len(outlooks)
            outlooks.append(duel.opening)
            for step in duel.steps:
                if step.trial:
                    trials.append((len(steps), 1 - 2 * step.who, step.trial))
                steps.append((before, len(outlooks), len(step.outlooks), step is duel.steps[-1]))
                before = len(outlooks)
                outlooks += step.outlooks
        sides = [each if isinstance(each, tuple) else ({}, {}) for each in outlooks]
        self.first = of_position.rows(facing(*each) for each in sides)
        self.second = of_position.rows(facing(*each[::-1]) for each in sides)
        self.results = np.array([np.nan if isinstance(each, tuple) else each for each in outlooks])
        self.before, self.after, self.throws, self.is_last = np.array(steps).T
        self.step, self.sign = np.array([each[:2] for each in trials]).T
        self.best = of_choice.rows(trial.position | trial.best for *_, trial in trials)
        self.other = of_choice.rows(trial.position | trial.other for *_, trial in trials)
        self.lot = np.array([trial.tried - trial.chance for *_, trial in trials])

    def surprises(self, of_position: Learner) -> tuple[Array, Array]:
        """The chance before each step, and how far the step moved it."""
        chances = _chance(of_position.difference(self.first, self.second))
        chances = np.where(np.isnan(self.results), chances, self.results)
        totals = np.concatenate([[0], np.cumsum(chances)])
        after = (totals[self.after + self.throws] - totals[self.after]) / self.throws
        return chances[self.before], after - chances[self.before]

    def onward(self, surprises: Array, kept: float) -> Array:
        """Each step's surprise, with those that followed it in the same duel."""
        total, totals = 0.0, []
        for surprise, is_last in zip(surprises[::-1].tolist(), self.is_last[::-1].tolist(), strict=True):
            total = surprise + (0 if is_last else kept * total)
            totals.append(total)
        return np.array(totals[::-1])


def _chance(log_odds: Array) -> Array:
    return 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))


def fit_positions(batches: list[Batch], of_position: Learner) -> None:
    aims = []
    for batch in batches:
        chances, surprises = batch.surprises(of_position)
        aims.append(chances + batch.onward(surprises, _KEPT[0]))
    aim = np.concatenate(aims)
    first = np.concatenate([batch.first[batch.before] for batch in batches])
    second = np.concatenate([batch.second[batch.before] for batch in batches])
    of_position.fit(
        first, second, lambda log_odds, at: _chance(log_odds) - aim[at], _DOUBT[0] / len(aim), _FITS[0]
    )


def gains(batch: Batch, of_position: Learner, of_choice: Learner) -> tuple[Array, Array]:
    """For each trial: the chance that its chooser went on to gain, and the share of that which an
    advantage of 1 for the other choice would explain.

    The lot was fair, so whatever else made the position good or bad cannot bias the fit.
    """
    chances, surprises = batch.surprises(of_position)
    levers = batch.lot * (chances * (1 - chances))[batch.step]
    # What later lots are known to have cost is no part of this one's result.
    known = batch.sign * levers * of_choice.difference(batch.other, batch.best)
    surprises[batch.step] -= known
    return batch.sign * (batch.onward(surprises, _KEPT[1])[batch.step] + known), levers


def explained(batch: Batch, of_position: Learner, of_choice: Learner) -> float:
    """The share of the variance of the gains. Most of it is luck, so a good fit explains a few percent."""
    gain, lever = gains(batch, of_position, of_choice)
    left = gain - lever * of_choice.difference(batch.other, batch.best)
    return float(1 - (left @ left) / (gain @ gain))


def fit_choices(batches: list[Batch], of_position: Learner, of_choice: Learner) -> None:
    gain, lever = (
        np.concatenate(each)
        for each in zip(*(gains(batch, of_position, of_choice) for batch in batches), strict=True)
    )
    other, best = (np.concatenate([getattr(batch, name) for batch in batches]) for name in ("other", "best"))
    scale = 1 / np.mean(lever * lever)
    of_choice.fit(
        other,
        best,
        lambda edge, at: scale * lever[at] * (lever[at] * edge - gain[at]),
        _DOUBT[1] / len(gain),
        _FITS[1],
    )
