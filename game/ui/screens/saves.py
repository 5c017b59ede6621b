"""The lists of saves and of replays. A file that cannot be read is listed, with the reason."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.play.resume import resume
from game.play.session import Session
from game.storage.io.json_files import Listing
from game.storage.saves.game_list import list_saves
from game.storage.saves.games import delete_save
from game.storage.saves.replays import list_replays, read_replay
from game.ui.app import App
from game.ui.dialogs import Picker, Waiting, confirm, prose, warning
from game.ui.model import BACK, Action, BackTo, Go, Item, Menu, Row, Screen, Space, Work
from game.ui.screens.bouts import BoutScreen
from game.ui.screens.brackets import BracketScreen
from game.ui.screens.campaign import CampaignScreen
from game.ui.screens.replay import ReplayScreen
from game.ui.text import styled


def screen_for(app: App, session: Session) -> Screen:
    if session.bracket:
        return BracketScreen(app, session.bracket, session)
    return CampaignScreen(app, session) if session.campaign else BoutScreen(app, session)


def load(app: App, path: Path | None = None) -> Go:
    """By default the latest. Whatever was amiss is said before any choice is made."""
    session = resume(path)
    screen = screen_for(app, session)
    return warning(session.take_warnings(), screen)


def _label(listing: Listing) -> str:
    return listing.name or listing.title or listing.path.name


def _item(listing: Listing, act: Action, openable: bool = True) -> Item:
    return Item(
        _label(listing),
        act,
        [styled(f"{listing.saved:%d %b %H:%M}", "dim"), listing.summary or "unreadable"],
        refusal="unreadable" if listing.problem and openable else None,
        detail=lambda: [
            listing.problem or f"{listing.title} · {listing.summary}",
            styled(str(listing.path), "dim"),
        ],
    )


class SavesScreen(Screen):
    title = "Saves"
    help = ("Every game keeps an autosave until it ends. Escape during a game makes a named one.",)

    def __init__(self, app: App) -> None:
        self.app = app
        self.saves: list[Listing] = []
        self._stale = True

    def shown(self) -> Go:
        self.saves, self._stale = [], True
        return None

    def work(self) -> Work | None:
        return Work("Reading the saves…", list_saves, self._take) if self._stale else None

    def _take(self, saves: list[Listing]) -> Go:
        self.saves, self._stale = saves, False
        self.cursor = next((n for n, save in enumerate(self.saves) if not save.problem), 0)
        return None

    def body(self, space: Space) -> Sequence[Row]:
        return prose(
            [] if self.saves or self._stale else ["No saves yet. A game saves itself as soon as it begins."]
        )

    def menu(self) -> Menu:
        items = [_item(save, partial(load, self.app, save.path)) for save in self.saves]
        return Menu(items or [Item("Back", lambda: BACK)], detail_rows=3 * bool(items))

    def shortcuts(self) -> Sequence[Item]:
        def doomed() -> list[Item]:
            return [_item(save, partial(self._confirm, save), openable=False) for save in self.saves]

        return [Item("Delete", lambda: Picker("Delete which save?", doomed), key="d")] if self.saves else []

    def _confirm(self, save: Listing) -> Screen:
        def delete() -> Go:
            delete_save(save.path)
            return BackTo(self)

        return confirm(
            "Delete", f"{_label(save)} would be gone for good. {save.summary}", "Delete it", delete
        )


class ReplaysScreen(Screen):
    title = "Replays"
    help = ("Every bout that you finish is kept. In the viewer you can take over from any moment.",)

    def __init__(self, app: App) -> None:
        self.app = app
        self.replays: list[Listing] | None = None

    def work(self) -> Work | None:
        return Work("Reading the replays…", list_replays, self._take) if self.replays is None else None

    def _take(self, replays: list[Listing]) -> Go:
        self.replays = replays
        return None

    def body(self, space: Space) -> Sequence[Row]:
        return prose(
            ["No replays yet. Every bout that you finish will be here."] if self.replays == [] else []
        )

    def menu(self) -> Menu:
        items = [_item(each, partial(watch, self.app, each)) for each in self.replays or ()]
        return Menu(items or [Item("Back", lambda: BACK)], detail_rows=3 * bool(items))


def watch(app: App, listing: Listing) -> Screen:
    return Waiting("Replay", "Reading the replay…", lambda: ReplayScreen(app, read_replay(listing.path)))
