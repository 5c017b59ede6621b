"""A bracket's tree, and its other bouts to watch."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from attrs import evolve

from game.brackets.bracket import Bracket
from game.play.other_bouts import Showing
from game.ui.app import App
from game.ui.brackets.tree import tree_lines
from game.ui.dialogs import Page, Picker, Waiting, prose
from game.ui.model import BACK, Item, Menu, Panel, Row, Screen, Space, Swap
from game.ui.screens.replay import ReplayScreen
from game.ui.text import Line, Text, joined, line, styled

OTHER_BOUTS = "The other bouts are being fought…"


class Fought(NamedTuple):
    title: str
    winners: Sequence[str]
    losers: Sequence[str]
    replay: Callable[[], Showing] | None
    """None for a campaign hero's own, which was filed when it ended."""
    ending: str = ""

    @property
    def result(self) -> str:
        return (
            f"{', '.join(self.winners) or 'Nobody'} beat {', '.join(self.losers)}"
            + f" ({self.ending})" * bool(self.ending)
        )


class DrawScreen(Screen):
    help = ("Winners move to the right. Every other bout was really fought, and can be watched die by die.",)
    sprawls = True

    def __init__(
        self,
        app: App,
        draw: Bracket | None,
        yours: Sequence[str],
        fought: Sequence[Fought],
        onward: Item,
        note: str = "",
    ) -> None:
        self.app = app
        self.draw = draw
        self.yours = yours
        self.fought = fought
        self.onward = onward
        self.note = note
        self.title = "The bracket" if draw else "The heats"
        self._tree: tuple[Bracket, int, list[Line]] | None = None

    def status(self) -> Text:
        champion = self.draw and self.draw.champion
        return joined([styled(f"★ {champion} is the champion", "good") if champion else "", self.note])

    def body(self, space: Space) -> Sequence[Row]:
        if self.draw is None or space.plain:
            draw = self.draw
            told = [f"{each.title}: {each.result}." for each in self.fought]
            told += (
                [f"To come, {draw.title(m)}: {' v '.join(m.fighters)}." for m in draw.ready] if draw else []
            )
            return prose(told or ["Nothing has been fought yet."])
        if not (self._tree and self._tree[0] is self.draw and self._tree[1] == space.width):
            lines = tree_lines(self.draw, space.width - 2, self.yours, numbered=False)
            self._tree = self.draw, space.width, list(map(self._marked, lines))
        return [[Panel("", self._tree[2], framed=False)]]

    def focus(self) -> int:
        lines = self._tree[2] if self._tree else []
        return next(
            (row for row, text in enumerate(lines) if any(style == "hero" and part for style, part in text)),
            0,
        )

    def _marked(self, text: str) -> Line:
        """The tree stars the player's name, which it may also have cut short."""
        pieces = re.split(r"(★[^─┐┘│├]+)", text)
        return line(" ", *(("hero" if n % 2 else "", piece) for n, piece in enumerate(pieces)))

    def menu(self) -> Menu:
        refusal = None if any(each.replay for each in self.fought) else "none has been fought yet"
        watch = Item("Watch a bout…", self._bouts, refusal=refusal, words=["watch"], inline=True)
        return Menu([evolve(self.onward, inline=True), watch], detail_rows=0)

    def _bouts(self) -> Screen:
        items = [
            Item(each.title, partial(self._watch, each.title, each.replay), [each.result])
            for each in reversed(self.fought)
            if each.replay
        ]
        return Picker("Watch which bout?", lambda: items, detail_rows=0)

    def _watch(self, title: str, replay: Callable[[], Showing]) -> Screen:
        return Waiting(title, "Finding the tape…", lambda: self._viewer(title, replay()))

    def _viewer(self, title: str, showing: Showing) -> Screen:
        viewer = ReplayScreen(self.app, showing.replay)
        if not showing.caveat:
            return viewer
        watch = Item("Watch it anyway", lambda: Swap(viewer))
        return Page(title, [styled(showing.caveat, "warn")], watch, Item("Back", lambda: BACK))
