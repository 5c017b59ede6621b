"""Help for whichever screen is open."""

from collections.abc import Sequence

from game.ui.dialogs import prose
from game.ui.model import BACK, Item, Menu, Row, Screen, Space, Swap
from game.ui.text import Line, Text, table, unstyled

_KEYS = {
    "↑ ↓ Enter": "choose, and do it; numbers and the mouse work too",
    "Esc": "go back, at no cost",
    "PgUp PgDn": "scroll",
    ":": "type a choice",
    "Ctrl-C": "leave; a bout or a campaign is saved",
}
_WORDS = {
    "3": "pick the third choice; its name works too",
    "Enter": "pick the one marked *",
    "? 3": "more about the third choice",
    "? soak": "look up a rule",
    "look": "say it all again",
    "back": "go back, at no cost",
    "quit": "leave; a bout or a campaign is saved",
}


def look_up(screen: Screen, term: str = "") -> Screen:
    from game.ui.screens.rules import RulesScreen  # It loads the engine, which the first frame does without.

    return RulesScreen.about(screen, term)


def _meaning(shortcut: Item) -> str:
    return ": ".join([unstyled(shortcut.label).lower(), *map(unstyled, shortcut.details())])


class HelpScreen(Screen):
    def __init__(self, about: Screen) -> None:
        self.about = about
        self.title = f"Help: {unstyled(about.title)}"
        self.rules = getattr(about, "rules", None)

    def lines(self, plain: bool = False) -> list[Text]:
        own = {item.key: _meaning(item) for item in self.about.shortcuts()}
        keys = [*own.items(), *(_WORDS if plain else _KEYS).items()]
        rows: list[list[Line]] = [[[("key", key)], [("", does)]] for key, does in keys]
        return [*self.about.help, *[""] * bool(self.about.help), *table(rows, 76)]

    def body(self, space: Space) -> Sequence[Row]:
        return prose(self.lines(space.plain))

    def menu(self) -> Menu:
        rules = Item("Look up a rule", lambda: Swap(look_up(self.about)), key="?", inline=True)
        return Menu([Item("Back", lambda: BACK, inline=True), rules], detail_rows=0)
