"""Where code signs in under a name: hooks, steps, actions, tables and the like."""

from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class AlreadyRegistered(Exception):
    """Two pieces of code want one name."""


class Registry(dict[K, V]):
    """In the order of registration. A name is given once, so a plug-in cannot replace a rule in silence."""

    def __init__(self, what: str) -> None:
        super().__init__()
        self.what = what

    def __setitem__(self, name: K, value: V) -> None:
        if name in self:
            raise AlreadyRegistered(f"the {self.what} '{name}' is registered twice")
        super().__setitem__(name, value)

    def add(self, name: K, value: V) -> V:
        self[name] = value
        return value
