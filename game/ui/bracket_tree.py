"""Draws a bracket as a tree. One with more rounds than the width holds is drawn a few rounds at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

from game.brackets.bracket import Bracket, Feed, Match, Side, Source
from game.ui.text import cells, clip, printable, to_ascii, unstyled, wrap

_LEAST_COLUMN = 14
_HEADINGS = {
    Side.WINNERS: "Winners' bracket",
    Side.LOSERS: "Losers' bracket (L3 is the loser of bout #3)",
    Side.FINAL: "Grand final",
}


def tree_lines(
    bracket: Bracket, width: int, mark: str = "", ascii_only: bool = False, numbered: bool = True
) -> list[str]:
    """No line is wider than `width` cells. The fighter named in `mark` has a star.

    Without `numbered`, names take the room of the bouts' numbers, unless the drawing itself refers to those.
    """
    lines: list[str] = []
    matches = bracket.matches
    double = any(match.side is Side.FINAL for match in matches)
    for side, heading in _HEADINGS.items():
        if on_side := [match for match in matches if match.side == side]:
            if double:
                lines += ["", *_wrapped(heading, width)]
            lines += _Drawing(on_side, width, mark, numbered or double, bracket.entrants).lines()
    if double:
        lines += ["", *_wrapped(reset_explained(bracket), width)]
    lines = [unstyled(clip(printable(line), width)) for line in lines[1:]]
    return [to_ascii(line) for line in lines] if ascii_only else lines


def reset_explained(bracket: Bracket) -> str:
    final = next(match for match in bracket.matches if match.side == Side.FINAL)
    if not final.winner:
        return "It takes two losses to go out, so if the unbeaten finalist loses, the two fight once more."
    if final.winner == final.fighters[0]:
        return f"{final.winner} stayed unbeaten, so no reset was needed."
    return f"The grand final was {final.loser}'s first loss, and it takes two to go out: hence the reset."


def _wrapped(text: str, width: int) -> list[str]:
    return [unstyled(line) for line in wrap(text, width)]


class _Drawing:
    """One side of a bracket."""

    def __init__(
        self, matches: Sequence[Match], width: int, mark: str, numbered: bool, entrants: Sequence[str]
    ) -> None:
        self._numbered = True
        self._words = Counter(word for name in entrants for word in name.split())
        self._matches = matches
        self._mark = mark
        self._seed_width = len(str(len(matches) + 1))
        entries = [self._label(*each) for m in matches for each in zip(m.feeds, m.fighters, strict=True)]
        widest = max(
            map(cells, [*entries, self._label(Feed(Source.WINNER, matches[-1].number), matches[-1].winner)])
        )
        self._lead = min(widest + 2, width // 2)
        """Cells before the first joint."""
        self._rounds = matches[-1].round
        bands = ceil(self._rounds / max(1, (width - self._lead) // min(_LEAST_COLUMN, widest + 4)))
        self._span = ceil(self._rounds / bands)
        self._column = min(widest + 4, (width - self._lead) // self._span)
        self._numbered = numbered or bands > 1

    def lines(self) -> Iterator[str]:
        for first in range(1, self._rounds + 1, self._span):
            last = min(self._rounds, first + self._span - 1)
            if self._span < self._rounds:
                yield from ("", f"Rounds {first} to {last}" if last > first else f"Round {first}")
            band = {Feed(Source.WINNER, m.number): m for m in self._matches if first <= m.round <= last}
            inner = {feed for match in band.values() for feed in match.feeds}
            for feed, match in band.items():
                if feed not in inner:
                    rows, _ = self._branch(feed, match.winner, band, first)
                    yield from ("", *rows)

    def _branch(self, feed: Feed, name: str, band: dict[Feed, Match], first: int) -> tuple[list[str], int]:
        """The rows of all that leads to this fighter's place, and which of them holds the place itself."""
        label = self._label(feed, name)
        if feed not in band:
            return [unstyled(clip(label, self._lead - 1))], 0
        match = band[feed]
        joint = self._lead + (match.round - first) * self._column
        (upper, top), (lower, bottom) = (
            self._branch(*each, band, first) for each in zip(match.feeds, match.fighters, strict=True)
        )
        upper[top:] = [_run_to(upper[top], joint, "┐"), *(_pad_to(row, joint) for row in upper[top + 1 :])]
        lower[: bottom + 1] = [
            *(_pad_to(row, joint) for row in lower[:bottom]),
            _run_to(lower[bottom], joint, "┘"),
        ]
        if cells(label) > self._column - 3:
            label = self._label(feed, name, short=True)
        middle = f"{' ' * joint}├ {unstyled(clip(label, self._column - 3))}"
        return [*upper, middle, *lower], len(upper)

    def _label(self, feed: Feed, name: str, short: bool = False) -> str:
        prefix = {
            Source.SEED: f"{feed.number:>{self._seed_width}} ",
            Source.WINNER: f"#{feed.number} " * self._numbered,
            Source.LOSER: f"L{feed.number} ",
        }
        star = "★" if name and name == self._mark else ""
        if short:  # A whole word that nobody else has reads better than half a name.
            name = next((word for word in name.split()[-1:] if self._words[word] == 1), name)
        return f"{prefix[feed.source]}{star}{printable(name)}".rstrip() or "?"


def _run_to(row: str, joint: int, corner: str) -> str:
    return f"{row} {'─' * (joint - cells(row) - 1)}{corner}"


def _pad_to(row: str, joint: int) -> str:
    return f"{row}{' ' * (joint - cells(row))}│"
