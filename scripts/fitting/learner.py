"""A `Network` in arrays, with the gradient descent that fits it."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from ai.evaluation.network import Figures, Network

Array = NDArray[np.float32]
WIDTH = 256
"""Room for the names of figures, which are learned as they turn up."""
_UNITS = 33
_STEPS = 4000
_BATCH = 384
_PLACES = 4


class Learner:
    """It is fitted to differences: the result for one row of figures, less that for another."""

    def __init__(self, hunches: Figures) -> None:
        """Where the duels say nothing, the weights decay to the `hunches`."""
        self._random = np.random.default_rng(1)
        self.columns: dict[str, int] = {}
        self._prior = np.zeros((WIDTH, _UNITS), np.float32)
        self._prior[:, 0] = self.rows([hunches], np.float32)[0]
        self._start_afresh()

    def _start_afresh(self) -> None:
        """A unit that has decayed for want of evidence would otherwise never come back."""
        self._inputs = self._random.normal(0, 0.1, (WIDTH, _UNITS)).astype(np.float32)
        self._inputs[:, 0] = self._prior[:, 0]
        self._outputs = self._random.normal(0, 0.02, _UNITS).astype(np.float32)
        self._outputs[0] = 1

    def rows(self, all_figures: Iterable[Figures], kind: type = np.float16) -> Array:
        rows = []
        for figures in all_figures:
            row = [0.0] * WIDTH
            for name, amount in figures.items():
                row[self.columns.setdefault(name, len(self.columns))] = amount
            rows.append(row)
        return np.array(rows, kind).reshape(-1, WIDTH)

    def _units(self, rows: Array) -> Array:
        sums = rows @ self._inputs
        np.maximum(sums[:, 1:], 0, out=sums[:, 1:])
        return sums

    def difference(self, first: Array, second: Array) -> Array:
        parts = [
            (self._units(a.astype(np.float32)) - self._units(b.astype(np.float32))) @ self._outputs
            for a, b in zip(
                *(np.array_split(each, len(each) // 8192 + 1) for each in (first, second)), strict=True
            )
        ]
        return np.concatenate(parts)

    def fit(
        self, first: Array, second: Array, slope: Callable[[Array, NDArray[np.int64]], Array], decay: float
    ) -> None:
        """Adam, slowing to a stop. `slope` is the loss's gradient at some differences and their places."""
        self._start_afresh()
        weights = (self._inputs, self._outputs)
        means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
        for step in range(_STEPS):
            places = self._random.integers(len(first), size=_BATCH)
            rows = np.concatenate([first[places], second[places]]).astype(np.float32)
            units = self._units(rows)
            pull = slope((units[:_BATCH] - units[_BATCH:]) @ self._outputs, places) / _BATCH
            pull = np.concatenate([pull, -pull]).astype(np.float32)
            is_live = units > 0
            is_live[:, 0] = True
            gradients = (
                rows.T @ (np.outer(pull, self._outputs) * is_live) + decay * (self._inputs - self._prior),
                pull @ units + decay * self._outputs,
            )
            gradients[1][0] = 0
            rate = 0.004 * min(1.0, (step + 1) / 100) * (1 - step / _STEPS)
            for weight, gradient, mean, square in zip(weights, gradients, means, squares, strict=True):
                mean += 0.1 * (gradient - mean)
                square += max(0.005, 1 / (step + 1)) * (gradient * gradient - square)
                weight -= rate * mean / (np.sqrt(square) + 1e-9)

    def network(self) -> Network:
        """Without the units that have decayed to nothing."""
        kept = np.flatnonzero(np.abs(self._outputs) > 0.003)
        inputs, outputs = (
            each.astype(float).round(_PLACES) for each in (self._inputs[:, kept], self._outputs[kept])
        )
        return Network(
            {name: inputs[at].tolist() for name, at in sorted(self.columns.items())}, outputs.tolist()
        )
