"""Words as people type them, and how to quote them back safely."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from game.rules.errors import UserError, unknown

OTHER_NAMES = {
    "all-out": ("all-out offensive", "all-out offense", "all-out attack", "offensive"),
    "full-defensive": ("full defense", "full defence", "defensive"),
    "energy-charge": ("charge", "energy charging"),
    "battle": ("normal",),
    "super-saiyan": ("ssj",),
    "ascended-super-saiyan": ("assj",),
    "super-saiyan-2": ("ssj2", "super saiyan two"),
    "ozaru": ("oozaru", "great ape"),
    "great-namekian": ("giant form", "great namek"),
    "defense": ("defence",),
}
"""What the book and its players also call these ids."""

_SEPARATORS = re.compile(r"[\W_]+")
_QUOTED_LENGTH = 60
# Controls and line breaks, and the marks that turn the text after them round.
_UNSAFE_KINDS = {"Cc", "Cs", "Zl", "Zp"}
_UNSAFE_DIRECTIONS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def folded(text: str) -> str:
    """What is left to compare once case, spaces and punctuation are set aside."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", text).casefold())


def slug(text: str) -> str:
    """`Super Saiyan` as an id: `super-saiyan`."""
    return _SEPARATORS.sub("-", text.casefold()).strip("-")


def has_controls(text: str) -> bool:
    return not text.isprintable() and any(
        unicodedata.category(c) in _UNSAFE_KINDS or unicodedata.bidirectional(c) in _UNSAFE_DIRECTIONS
        for c in set(text)
    )


def printable(text: str) -> str:
    """Control characters as their escapes, so that a terminal shows them and does not obey them."""
    return "".join(ascii(c)[1:-1] if has_controls(c) else c for c in text)


def shortened(text: str) -> str:
    return text if len(text) <= _QUOTED_LENGTH else f"{text[:_QUOTED_LENGTH]}..."


class Vocabulary:
    """The valid words for one thing, found by any spelling of them or of their `synonyms`."""

    def __init__(self, what: str, words: Iterable[str], synonyms: Mapping[str, str] | None = None) -> None:
        self.what = what
        self.words = dict.fromkeys(words)
        self._synonyms = {other: word for other, word in (synonyms or {}).items() if word in self.words}
        self._spellings: dict[str, str] = {}

    def find(self, text: str) -> str | None:
        if text in self.words:
            return text
        if not self._spellings:
            self._spellings = {folded(other): word for other, word in self._synonyms.items()}
            self._spellings |= {folded(word): word for word in self.words}
            self._spellings.pop("", None)
        return None if has_controls(text) else self._spellings.get(folded(text))

    def complaint(self, text: str) -> str:
        # Capitals would hide how near a word is to a lower-case id.
        lower = all(word == word.lower() for word in self.words)
        return unknown(self.what, shortened(text.lower() if lower else text), self.words)

    def __getitem__(self, text: str) -> str:
        if (word := self.find(text)) is None:
            raise UserError(self.complaint(text))
        return word
