"""Errors that a user can cause. Front ends show them as messages, never as tracebacks."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(Exception):
    """One or more mistakes, each a sentence that says what to mend."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


class IllegalChoice(UserError):
    """The rules refuse a choice. Nothing has changed."""


def unknown(what: str, word: str, known: Iterable[str], likeness: float = 0.5) -> str:
    """Say that `word` is no `what`, and name the nearest one that is."""
    words = list(filter(None, known))
    if nearest := get_close_matches(word, words, n=1, cutoff=likeness):
        return f"unknown {what} {word!r}; did you mean {nearest[0]!r}?"
    listed = ", ".join(words[:12]) + (", ..." if len(words) > 12 else "")
    return f"unknown {what} {word!r}" + (f"; choose from {listed}" if words else "")
