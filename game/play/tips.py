"""Gives a scenario's tips as their moments come."""

from collections.abc import Sequence

from game.combat.engine.bout import Bout
from game.storage.scenarios.files import Tip

_MOST_AT_ONCE = 2


class Tips:
    def __init__(self, tips: Sequence[Tip]) -> None:
        self._waiting = list(tips)

    def lines(self, bout: Bout) -> list[str]:
        """For a human who is about to decide. Each tip is given once, and only a couple at a time."""
        due = [
            tip
            for tip in self._waiting
            if bout.round >= tip.round and not any(each.unmet(bout) for each in tip.when)
        ][:_MOST_AT_ONCE]
        self._waiting = [tip for tip in self._waiting if tip not in due]
        return [" ".join(tip.text.split()) for tip in due]
