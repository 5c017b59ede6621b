"""The table of wordings, and filling one in."""

import re
from collections.abc import Callable, Mapping, Sequence

from game.fighters.sheet import Sheet
from game.rules.dice import SeededDice
from game.rules.library import Library
from game.rules.wording_tables import NARRATION, Wording
from game.ui.text import Line, Style, Text, styled

_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_BEFORE_A_VERB = re.compile(r"\{(\w+)\}(?=(, who)? [a-z]+s\b)")
_AS_ONE = " squad"
_FOUR_ZEROES = 10_000


def style_of(wording: Wording) -> Style:
    return "warn" if wording.tone == "power" else wording.tone


def figure(amount: float, four_zeroes: bool) -> str:
    """Life, Ki or damage, at the scale that the player likes (p.50)."""
    return f"{round(amount * _FOUR_ZEROES):,}" if four_zeroes else f"{amount:.0f}"


def is_many(squad: str) -> bool:
    return squad.endswith("s")


def as_one(sheet: Sheet) -> str:
    """Wordings are written for one fighter, so the Dock Rats act as `The Dock Rats squad`."""
    return sheet.name + _AS_ONE * (sheet.is_squad and is_many(sheet.name))


def agreeing(template: str, stands_for_many: Callable[[str], bool]) -> str:
    """The same, for each placeholder that comes before a verb."""
    return _BEFORE_A_VERB.sub(lambda found: found[0] + _AS_ONE * stands_for_many(found[1]), template)


def fill(template: str, value_of: Callable[[str], Text | None], style: Style = "") -> Line:
    """Values are put in once and never read again, so a name that looks like a placeholder stays a name."""
    line: Line = []
    for index, piece in enumerate(_PLACEHOLDER.split(template)):
        if not index % 2 and piece.startswith("'s") and line and line[-1][1].endswith("s"):
            piece = f"'{piece[2:]}"
        value = value_of(piece) if index % 2 else piece
        line += styled(f"{{{piece}}}" if value is None else value, style)
    return [fragment for fragment in line if fragment[1]]


class Phrasebook:
    """Draws wordings from a stream of its own, so that flavour never changes a roll."""

    def __init__(self, library: Library, seed: int | str = 0) -> None:
        self.rows = library[NARRATION]
        self._dice = SeededDice(f"{seed}/flavour")
        self._unsaid: dict[Sequence[str], list[str]] = {}

    def draw(self, lines: tuple[str, ...]) -> str:
        """Every line has its turn before any comes round again."""
        unsaid = self._unsaid.get(lines) or list(lines)
        drawn = unsaid.pop(self._dice.pick(len(unsaid)))
        self._unsaid[lines] = unsaid or [other for other in lines if other != drawn]
        return drawn

    def say(self, key: str, fields: Mapping[str, Text]) -> Line:
        row = self.rows[key]
        return fill(self.draw(row.lines), fields.get, style_of(row)) if row.lines else []
