"""The figures that content may set for a hook."""

from functools import lru_cache
from typing import Any, Generic, TypeVar

from game.combat.model.move import Move
from game.fighters.profile import Profile
from game.rules.effects import Effect
from game.rules.reader import read
from game.rules.registry import Registry

T = TypeVar("T")

PARAMETERS: "Registry[str, Parameters[Any]]" = Registry("hook with parameters")


class Parameters(Generic[T]):
    """The `record` declares them, and its defaults are the book's."""

    def __init__(self, hook: str, record: type[T]) -> None:
        self.hook, self.record = hook, record
        self._from = lru_cache(maxsize=64)(self._read)
        PARAMETERS[hook] = self

    def of(self, source: Profile | Move) -> T:
        """For a fighter's hook, or a move's. Where several effects set one figure, the last has its way."""
        return self._from(tuple([each for each in source.effects if self.hook in each.parameters]))

    def _read(self, effects: tuple[Effect, ...]) -> T:
        given = {key: value for each in effects for key, value in each.parameters[self.hook].items()}
        return read(given, self.record, f"parameters.{self.hook}")
