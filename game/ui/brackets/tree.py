"""Draws a bracket as a tree. One with more rounds than the width holds is drawn a few rounds at a time."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from game.brackets.bracket import Bracket, Feed, Match, Part, Side, Source
from game.brackets.groups import letter
from game.ui.text import cells, clip, printable, to_ascii, unstyled, wrapped

_LEAST_LABEL = 10
_JOINT = 4
"""The cells between a winner's name and the next: `├ ` before it, and ` ─` after."""
_HEADINGS = {
    Side.WINNERS: "Winners' bracket",
    Side.LOSERS: "Losers' bracket (L3 is the loser of bout #3)",
    Side.FINAL: "Grand final",
}


def sides_of(bracket: Bracket) -> list[tuple[str, list[Match]]]:
    """The trees of its knockout, if it has one, each with a heading."""
    knockout = [match for match in bracket.matches if match.part is Part.KNOCKOUT]
    headings = _HEADINGS if _is_double(bracket) else {Side.WINNERS: "Knockout"}
    sides = [
        (heading, [each for each in knockout if each.side is side]) for side, heading in headings.items()
    ]
    sides.append(("Third place", [match for match in bracket.matches if match.part is Part.THIRD_PLACE]))
    return [(heading, matches) for heading, matches in sides if matches]


def _is_double(bracket: Bracket) -> bool:
    return bracket.matches[-1].side is Side.FINAL


def origin(feed: Feed) -> str:
    """`3` is a seed, `#3` a bout's winner, `L3` its loser, and `C1` the top of a group."""
    if feed.source is Source.GROUP:
        return f"{letter(feed.number)}{feed.place}"
    return {Source.SEED: "", Source.WINNER: "#", Source.LOSER: "L"}[feed.source] + str(feed.number)


def tree_lines(
    bracket: Bracket, width: int, marks: Collection[str] = (), ascii_only: bool = False, numbered: bool = True
) -> list[str]:
    """No line is wider than `width` cells. The entrants in `marks` have a star.

    Without `numbered`, the bouts' numbers and then first names give way if that keeps the tree in one piece.
    """
    lines: list[str] = []
    sides = sides_of(bracket)
    for heading, matches in sides:
        if len(sides) > 1:
            lines += ["", *wrapped(heading, width)]
        lines += _Drawing(matches, width, marks, numbered or len(sides) > 1, bracket.entrants).lines()
    if _is_double(bracket):
        lines += ["", *wrapped(reset_explained(bracket), width)]
    lines = [unstyled(clip(printable(line), width)) for line in lines[1:]]
    return [to_ascii(line) for line in lines] if ascii_only else lines


def reset_explained(bracket: Bracket) -> str:
    final = next(match for match in bracket.matches if match.side == Side.FINAL)
    if not final.winner:
        return "It takes two losses to go out, so if the unbeaten finalist loses, the two fight once more."
    if final.winner == final.fighters[0]:
        return f"{final.winner} stayed unbeaten, so no reset was needed."
    return f"The grand final was {final.loser}'s first loss, and it takes two to go out: hence the reset."


class _Drawing:
    """One side of a bracket. Each round is as wide as its own longest name."""

    def __init__(
        self,
        matches: Sequence[Match],
        width: int,
        marks: Collection[str],
        numbered: bool,
        entrants: Sequence[str],
    ) -> None:
        self._words = Counter(word for name in entrants for word in name.split())
        self._matches, self._width, self._marks = matches, width, marks
        self._seed_width = len(str(len(matches) + 1))
        self._rounds = matches[-1].round
        self._numbered, self._longest = numbered, width
        if not numbered:
            while self._longest > _LEAST_LABEL and not self._fits(1, self._rounds):
                self._longest -= 1
            if not self._fits(1, self._rounds):
                self._numbered, self._longest = True, width

    def lines(self) -> Iterator[str]:
        first = 1
        while first <= self._rounds:
            last = max((n for n in range(first, self._rounds + 1) if self._fits(first, n)), default=first)
            if (first, last) != (1, self._rounds):
                yield from ("", f"Rounds {first} to {last}" if last > first else f"Round {first}")
            band, joints = self._band(first, last), self._joints(first, last)
            if not self._fits(first, last):
                joints[first] = min(joints[first], self._width // 2)
            inner = {feed for match in band.values() for feed in match.feeds}
            for feed, match in band.items():
                if feed not in inner:
                    yield from ("", *self._branch(feed, match.winner, band, joints)[0])
            first = last + 1

    def _band(self, first: int, last: int) -> dict[Feed, Match]:
        return {Feed(Source.WINNER, m.number): m for m in self._matches if first <= m.round <= last}

    def _joints(self, first: int, last: int) -> dict[int, int]:
        """The column of each round's, and of where the next would be."""
        band = self._band(first, last)
        entries = (each for m in band.values() for each in zip(m.feeds, m.fighters, strict=True))
        joints = {
            first: max(cells(self._label(feed, name)) for feed, name in entries if feed not in band) + 2
        }
        for round in range(first, last + 1):
            winners = (
                self._winner(feed, match.winner) for feed, match in band.items() if match.round == round
            )
            joints[round + 1] = joints[round] + max(map(cells, winners)) + _JOINT
        return joints

    def _fits(self, first: int, last: int) -> bool:
        return self._joints(first, last)[last + 1] - _JOINT // 2 <= self._width

    def _branch(
        self, feed: Feed, name: str, band: dict[Feed, Match], joints: dict[int, int]
    ) -> tuple[list[str], int]:
        """The rows of all that leads to this fighter's place, and which of them holds the place itself."""
        if feed not in band:
            return [unstyled(clip(self._label(feed, name), min(joints.values()) - 2))], 0
        match = band[feed]
        joint = joints[match.round]
        (upper, top), (lower, bottom) = (
            self._branch(*each, band, joints) for each in zip(match.feeds, match.fighters, strict=True)
        )
        upper[top:] = [_run_to(upper[top], joint, "┐"), *(_pad_to(row, joint) for row in upper[top + 1 :])]
        lower[: bottom + 1] = [
            *(_pad_to(row, joint) for row in lower[:bottom]),
            _run_to(lower[bottom], joint, "┘"),
        ]
        return [*upper, f"{' ' * joint}├ {self._winner(feed, name)}", *lower], len(upper)

    def _winner(self, feed: Feed, name: str) -> str:
        label = self._label(feed, name)
        if cells(label) > self._longest:  # A whole word that nobody else has reads better than half a name.
            label = self._label(feed, name, next((w for w in name.split()[-1:] if self._words[w] == 1), name))
        return unstyled(clip(label, self._longest))

    def _label(self, feed: Feed, name: str, shown: str = "") -> str:
        prefix = f"{origin(feed):>{self._seed_width}} " if feed.source is Source.SEED else f"{origin(feed)} "
        prefix *= self._numbered or feed.source is not Source.WINNER
        return f"{prefix}{'★' * (name in self._marks)}{printable(shown or name)}".rstrip() or "?"


def _run_to(row: str, joint: int, corner: str) -> str:
    return f"{row} {'─' * (joint - cells(row) - 1)}{corner}"


def _pad_to(row: str, joint: int) -> str:
    return f"{row}{' ' * (joint - cells(row))}│"
