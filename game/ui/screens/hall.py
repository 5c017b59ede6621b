"""The hall of fame."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.campaign.tables import WISHES
from game.rules.plurals import counted
from game.rules.ruleset import Ruleset
from game.storage.saves.hall import Honour, read_hall
from game.ui.app import App
from game.ui.dialogs import prose
from game.ui.model import BACK, Item, Menu, Row, Screen, Space
from game.ui.screens.sheet import stored_sheet
from game.ui.text import Text


class HallScreen(Screen):
    title = "Hall of fame"
    help = ("Every title that you have won. Pick a champion to see their sheet, or to export them.",)

    def __init__(self, app: App) -> None:
        self.rules = app.rules
        self.unreadable: dict[Path, str] = {}
        self.honours = read_hall(self.unreadable)

    def status(self) -> Text:
        lost = f", {len(self.unreadable)} unreadable" if self.unreadable else ""
        return counted(len(self.honours), "champion") + lost

    def body(self, space: Space) -> Sequence[Row]:
        return prose(
            []
            if self.honours or self.unreadable
            else ["The plinths are polished, and all of them are empty. Win a title."]
        )

    def menu(self) -> Menu:
        if not (self.honours or self.unreadable):
            return Menu([Item("Back", lambda: BACK)], detail_rows=0)
        items = [
            Item(
                each.sheet.name,
                partial(stored_sheet, each.sheet, self.rules),
                _columns(each),
                detail=[_story(each, self.rules)],
            )
            for each in self.honours
        ]
        items += [
            Item(path.stem, lambda: None, refusal="unreadable", detail=[problem])
            for path, problem in self.unreadable.items()
        ]
        return Menu(items, headings=("Title", "Difficulty", "Record", "Won on"))


def _columns(honour: Honour) -> list[str]:
    record = honour.record
    named = [str(record.get(key, "")).title() for key in ("kind", "difficulty")]
    return [*named, f"{record.get('wins', 0)}-{record.get('losses', 0)}", honour.saved[:10]]


def _story(honour: Honour, rules: Ruleset) -> str:
    record = honour.record
    granted = rules[WISHES].get(str(record.get("wish")))
    wish = f" The wish: {granted.name}." if granted else ""
    terms = f"{record.get('rules')} rules, seed {record.get('seed')}"
    return f"Power Level {honour.sheet.power_level}, {terms}.{wish}"
