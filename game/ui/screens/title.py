"""The title menu."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.campaign.kinds.registry import KINDS
from game.campaign.tables import CIRCUITS
from game.storage.io.json_files import Listing
from game.storage.saves.game_list import newest_first
from game.ui.app import App
from game.ui.model import QUIT, Go, Item, Menu, Panel, Row, Screen, Space, Timer
from game.ui.text import Text, joined, styled

if TYPE_CHECKING:
    from game.ui.poster import Poster

_LESSER = {
    "s": ("Saves", "saves"),
    "r": ("Replays", "replays"),
    "h": ("Hall of fame", "hall"),
    "y": ("History", "history"),
    "c": ("Cast", "roster"),
    "b": ("Rules", "rules"),
    "o": ("Options", "settings"),
}
_MENU_FIRST = 0.02
"""Seconds in which the menu is drawn, before there is a picture."""
_TAGLINE = "Ten-sided dice. No game master. One champion."


class TitleScreen(Screen):
    is_home = True
    escape = "go to Quit"
    help = (
        "New here? Fight now puts you in the ring, and the tutorial teaches by playing.",
        "The game saves itself after every choice, so you can leave at any moment.",
    )

    def __init__(self, app: App) -> None:
        self.app = app
        self.title = "Ki Clash" if app.plain else joined(["Ki Clash", styled(_TAGLINE, "dim")])
        self.rules = app.rules
        self.latest: Listing | None = None
        self._poster: Poster | None = None

    def shown(self) -> Go:
        latest = next((save for save in newest_first() if not save.problem), None)
        if latest != self.latest:
            self.latest, self.cursor = latest, 0
        self.rules = self.app.rules
        return None

    def status(self) -> Text:
        return f"{self.rules.name.title()} rules"

    def body(self, space: Space) -> Sequence[Row]:
        if space.plain:
            return [[Panel("", [_TAGLINE])]]
        blank = [[Panel("", [""] * space.height, framed=False)]]
        return (self._poster and self._poster.rows(space, space.height)) or blank

    def timer(self) -> Timer | None:
        if self._poster:
            return self._poster.timer()
        return None if self.app.plain else Timer(_MENU_FIRST, self._hang_poster)

    def _hang_poster(self) -> None:
        # Only now, so that the first frame does not wait for the stage to load.
        from game.ui.poster import Poster
        from game.ui.stage.posters import title
        from game.ui.stage.wardrobe import Wardrobe

        shots = title(Wardrobe(self.rules, self.app.settings.looks))
        self._poster = Poster(shots, self.rules, self.app)

    def menu(self) -> Menu:
        circuits, latest = self.rules[CIRCUITS], self.latest
        ways = {
            "continue": ("Continue", f"{self._shortened(latest.title)} · {latest.summary}" if latest else ""),
            "fight": ("Fight now", "Straight into a tournament, on Easy"),
            **{key: (circuits[key].name, kind.tagline) for key, kind in KINDS.items() if key in circuits},
            "daily": ("Daily run", "Today's hero and draw, the same for everyone"),
            "duel": ("Quick duel", "Any two fighters"),
            "bracket": ("Quick bracket", "Fight in it, or just watch"),
            "scenarios": ("Tutorial", "Short lessons, then set pieces"),
        }
        items = [
            Item(label, partial(self._open, door), [styled(about, "dim")], words=[door])
            for door, (label, about) in ways.items()
            if about
        ]
        items += [
            Item(label, partial(self._open, door), key=key, words=[door], inline=True)
            for key, (label, door) in _LESSER.items()
        ]
        return Menu([*items, Item("Quit", lambda: QUIT, key="q", inline=True)], centred=True, detail_rows=0)

    def _shortened(self, title: str) -> str:
        """A campaign goes by its hero's name, which may itself have a colon."""
        heroes = (title.rpartition(f": {circuit.name}, ")[0] for circuit in self.rules[CIRCUITS].values())
        return next(filter(None, heroes), title)

    def _open(self, door: str) -> Go:
        # Only now, so that the first frame does not wait for the engine to load.
        from game.ui.screens.title_routes import ROUTES

        return ROUTES[door](self.app)

    def back(self) -> Go:
        """One Escape too many should not close the game."""
        self.cursor = len(self.menu().items) - 1
        return None
