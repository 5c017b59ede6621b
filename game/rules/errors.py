"""Errors that a user can cause. Front ends show them as messages, never as tracebacks."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches

_LIKENESS = 0.7
_LEAST_PART = 3


class UserError(Exception):
    """One or more mistakes, each a sentence that says what to mend."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


class IllegalChoice(UserError):
    """The rules refuse a choice. Nothing has changed."""


def _is_near(word: str, other: str) -> bool:
    """A slip of the fingers, or its beginning or one of its words. A far guess is worse than a list."""
    short, long = sorted((word, other), key=len)
    is_part = len(short) >= _LEAST_PART and any(
        each.startswith(short) for each in (long, *re.split("[ _-]", long))
    )
    return is_part or sorted(word) == sorted(other) or SequenceMatcher(None, other, word).ratio() >= _LIKENESS


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """Say that `word` is no `what`, and name the nearest one that is, if any is near."""
    words = list(filter(None, known))
    spelt = {each.casefold(): each for each in reversed(words)}
    for nearest in get_close_matches(word.casefold(), spelt, n=5, cutoff=0.4):
        if _is_near(word.casefold(), nearest):
            return f"unknown {what} {word!r}; did you mean {spelt[nearest]!r}?"
    listed = ", ".join(words[:12]) + (", ..." if len(words) > 12 else "")
    return f"unknown {what} {word!r}" + (f"; choose from {listed}" if words else "")
