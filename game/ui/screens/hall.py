"""The hall of fame."""

from collections.abc import Sequence
from functools import partial

from game.storage.hall import Honour, read_hall
from game.ui.app import App
from game.ui.model import BACK, Item, Menu, Row, Screen, Space
from game.ui.screens.basic import Page, prose
from game.ui.screens.export import export_item
from game.ui.screens.sheet import sheet_key
from game.ui.text import Text, counted


class HallScreen(Screen):
    title = "Hall of fame"
    help = ("Every title that you have won. A champion can be exported, to duel or to enter a bracket.",)

    def __init__(self, app: App) -> None:
        self.rules = app.rules
        self.honours = read_hall()

    def status(self) -> Text:
        return counted(len(self.honours), "champion")

    def body(self, space: Space) -> Sequence[Row]:
        return prose(
            [] if self.honours else ["The plinths are polished, and all of them are empty. Win a title."]
        )

    def menu(self) -> Menu:
        if not self.honours:
            return Menu([Item("Back", lambda: BACK)], detail_rows=0)
        items = [
            Item(each.sheet.name, partial(self._open, each), _columns(each), detail=[_story(each)])
            for each in self.honours
        ]
        return Menu(items, headings=("Title", "Difficulty", "Record", "Won on"))

    def _open(self, honour: Honour) -> Screen:
        sheet = honour.sheet
        items = [Item("Back", lambda: BACK), export_item(sheet), sheet_key(sheet, self.rules)]
        return Page(f"★ {sheet.name}", [", ".join(_columns(honour)), _story(honour)], *items)


def _columns(honour: Honour) -> list[str]:
    record = honour.record
    named = [str(record.get(key, "")).title() for key in ("kind", "difficulty")]
    return [*named, f"{record.get('wins', 0)}-{record.get('losses', 0)}", honour.saved[:10]]


def _story(honour: Honour) -> str:
    record = honour.record
    wish = f" The wish: {record['wish']}." if record.get("wish") else ""
    terms = f"{record.get('rules')} rules, seed {record.get('seed')}"
    return f"Power Level {honour.sheet.power_level}, {terms}.{wish}"
