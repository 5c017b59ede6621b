"""The master searches."""

from ai.veteran import Veteran


class Master(Veteran):
    pass
