"""A `Network` in arrays, with the gradient descent that fits it."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from ai.evaluation.network import Figures, Network

Array = NDArray[np.float32]
Slope = Callable[[Array, NDArray[np.int64]], Array]
"""The loss's gradient, given some differences and their places."""
WIDTH = 272
"""Room for the names of figures, which are learned as they turn up. The last place is for the biases."""
_UNITS = 33
_STEPS = 8000
_BATCH = 384
_PLACES = 3
_DEAD = 0.02


class Learner:
    """It is fitted to differences: the result for one row of figures, less that for another."""

    def __init__(self, hunches: Figures, start: Network | None = None) -> None:
        """Where the duels say nothing, the weights decay to the `hunches`. `start` does until a first fit."""
        self._random = np.random.default_rng(1)
        self.columns: dict[str, int] = {}
        self._prior = np.zeros((WIDTH, _UNITS), np.float32)
        self._prior[:, 0] = self.rows([hunches])[0]
        start = start or Network({name: [weight] for name, weight in hunches.items()}, [0.0], [1.0])
        self._inputs = np.zeros((WIDTH, len(start.outputs)), np.float32)
        for name, weights in start.inputs.items():
            self._inputs[self._column(name)] = weights
        self._biases, self._outputs = np.float32(start.biases), np.float32(start.outputs)

    def _column(self, name: str) -> int:
        assert len(self.columns) < WIDTH - 1, "WIDTH must grow"
        return self.columns.setdefault(name, len(self.columns))

    def rows(self, all_figures: Iterable[Figures]) -> Array:
        """At half precision, since millions are kept."""
        rows, known = [], self.columns
        for figures in all_figures:
            row = [0.0] * WIDTH
            for name, amount in figures.items():
                row[known[name] if name in known else self._column(name)] = amount
            rows.append(row)
        return np.array(rows, np.float16).reshape(-1, WIDTH)

    def difference(self, first: Array, second: Array) -> Array:
        return self._results(first) - self._results(second)

    def _results(self, rows: Array) -> Array:
        parts = np.array_split(rows, len(rows) // 4096 + 1)
        return np.concatenate(
            [_cut(each.astype(np.float32) @ self._inputs + self._biases) @ self._outputs for each in parts]
        )

    def fit(self, first: Array, second: Array, slope: Slope, decay: float, fits: int) -> None:
        """The mean of several fits, each from scratch. Their errors differ, so it is better than any."""
        centre = (first[::16].mean(0, dtype=np.float32) + second[::16].mean(0, dtype=np.float32)) / 2
        centre[-1] = -1
        fitted = [self._descend(first, second, centre, slope, decay) for _ in range(fits)]
        straight = np.mean([inputs[:, :1] for inputs, _ in fitted], 0)
        bent = np.hstack([inputs[:, 1:] for inputs, _ in fitted])
        weights = np.hstack([outputs[1:] for _, outputs in fitted])
        is_live = abs(weights) > _DEAD
        self._inputs = np.hstack([straight, bent[:, is_live]])
        self._outputs = np.hstack([np.float32(1), weights[is_live] / fits])
        self._biases = -centre @ self._inputs

    def _descend(
        self, first: Array, second: Array, centre: Array, slope: Slope, decay: float
    ) -> tuple[Array, Array]:
        """Adam, slowing to a stop. Centred figures put each unit's bend among the data."""
        inputs = self._random.normal(0, 0.1, (WIDTH, _UNITS)).astype(np.float32)
        outputs = self._random.normal(0, 0.02, _UNITS).astype(np.float32)
        inputs[:, 0], outputs[0] = self._prior[:, 0], 1
        means, squares = ([np.zeros_like(inputs), np.zeros_like(outputs)] for _ in range(2))
        for step in range(_STEPS):
            places = self._random.integers(len(first), size=_BATCH)
            rows = np.concatenate([first[places], second[places]]).astype(np.float32) - centre
            units = _cut(rows @ inputs)
            pull = slope((units[:_BATCH] - units[_BATCH:]) @ outputs, places) / _BATCH
            pull = np.concatenate([pull, -pull]).astype(np.float32)
            is_live = units > 0
            is_live[:, 0] = True
            gradients = (
                rows.T @ (np.outer(pull, outputs) * is_live) + decay * (inputs - self._prior),
                pull @ units + decay * outputs,
            )
            gradients[1][0] = 0
            rate = 0.004 * min(1.0, (step + 1) / 100) * (1 - step / _STEPS)
            for weight, gradient, mean, square in zip(
                (inputs, outputs), gradients, means, squares, strict=True
            ):
                mean += 0.1 * (gradient - mean)
                square += max(0.005, 1 / (step + 1)) * (gradient * gradient - square)
                weight -= rate * mean / (np.sqrt(square) + 1e-9)
                # Weights that decay into denormal numbers make the arithmetic crawl.
                weight[abs(weight) < 1e-8] = 0
        return inputs, outputs

    def network(self) -> Network:
        inputs, biases = (each.astype(float).round(_PLACES) + 0.0 for each in (self._inputs, self._biases))
        by_name = {name: inputs[at].tolist() for name, at in sorted(self.columns.items())}
        return Network(by_name, biases.tolist(), self._outputs.astype(float).round(_PLACES + 1).tolist())


def _cut(sums: Array) -> Array:
    np.maximum(sums[:, 1:], 0, out=sums[:, 1:])
    return sums
