"""Every run and duel, with its replays, and the player's records and feats."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.play.career import Career
from game.rules.plurals import counted
from game.storage.io.json_files import listing_of
from game.storage.saves.history import Played, read_history
from game.storage.saves.replays import MOST_FILED, REPLAY, clear_out, filed_replays
from game.ui.app import App
from game.ui.dialogs import Page, confirm, prose
from game.ui.history_text import feat_lines, terms_of
from game.ui.model import BACK, BackTo, Go, Item, Menu, Notice, Row, Screen, Space
from game.ui.screens.saves import watch
from game.ui.screens.sheet import stored_sheet
from game.ui.text import Text, joined, styled

_KEPT = 100


class HistoryScreen(Screen):
    title = "History"
    help = (f"Pick a game for its replays. The game keeps up to {MOST_FILED}, and deletes none unasked.",)

    def __init__(self, app: App) -> None:
        self.app = app
        self.rules = app.rules
        self.unreadable: dict[Path, str] = {}
        self.history = read_history(self.unreadable)
        self.career = Career.of(self.history)

    def status(self) -> Text:
        return counted(len(self.history), "game")

    def body(self, space: Space) -> Sequence[Row]:
        return prose(
            [joined(self.career.records()) if self.history else "Nothing yet. Go and lose something."]
        )

    def menu(self) -> Menu:
        items = [
            Item(
                each.hero,
                partial(self._open, each),
                [styled(each.saved[:10], "dim"), styled(each.ended, "good" if each.won else "")],
                detail=[terms_of(each), each.best and f"Best moment: {each.best}."],
            )
            for each in self.history
        ]
        items += [
            Item(path.stem, lambda: None, refusal="unreadable", detail=[problem])
            for path, problem in self.unreadable.items()
        ]
        return Menu(items or [Item("Back", lambda: BACK)])

    def shortcuts(self) -> Sequence[Item]:
        return [
            Item("Feats", lambda: Page("Feats", feat_lines(self.career, self.rules)), key="f"),
            Item("Clear out replays", self._ask_to_clear, key="c"),
        ]

    def _open(self, played: Played) -> Screen:
        replays = [listing_of(path, REPLAY.read) for path in played.replay_files()]
        items = [
            Item(f"Watch: {each.title}", partial(watch, self.app, each), [each.summary]) for each in replays
        ]
        if played.sheet:
            items.append(Item("Sheet", partial(stored_sheet, played.sheet, self.rules)))
        lines = [
            f"{played.ended}.",
            f"{terms_of(played)}.",
            *[f"Best moment: {played.best}."] * bool(played.best),
        ]
        return Page(played.hero, lines, *items, Item("Back", lambda: BACK))

    def _ask_to_clear(self) -> Go:
        if (spare := len(filed_replays()) - _KEPT) <= 0:
            return Notice(f"There are no more than {_KEPT}, so there is nothing to clear out.")
        warning = f"The oldest {counted(spare, 'replay')} would be gone for good. The newest {_KEPT} stay."
        return confirm("Clear out replays", warning, "Delete them", self._clear)

    def _clear(self) -> Go:
        return Notice(f"Deleted {counted(clear_out(_KEPT), 'replay')}.", then=BackTo(self))
