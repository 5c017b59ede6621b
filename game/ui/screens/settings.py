"""The settings, which are kept from one sitting to the next."""

from collections.abc import Sequence
from functools import partial

from game.storage.saves.settings import MEND_IT, read_settings
from game.ui.app import App
from game.ui.dialogs import Picker, on_off, prose
from game.ui.fight.orders import order_items
from game.ui.model import Go, Item, Menu, Row, Screen, Space
from game.ui.text import sentence

_SWITCHES = {
    "ascii": ("ASCII only", "Draw with plain characters, for a font that lacks boxes and bars."),
    "animation": ("Animation", "Pauses between blows, and short set pieces. Any key skips one."),
    "four_zeroes": (
        "Four zeroes",
        "Show Life, Ki and damage in a fight 10,000 times larger (p.50). Only for show.",
    ),
}
_ORDERS = "When you could react in someone else's turn: be asked, always do it, or never."


class SettingsScreen(Screen):
    title = "Options"
    help = ("Pick a setting to change it. It takes effect at once.",)

    def __init__(self, app: App) -> None:
        self.app = app
        self.problems: list[str] = []

    def shown(self) -> Go:
        self.problems = read_settings()[1]
        return None

    def body(self, space: Space) -> Sequence[Row]:
        return prose([*map(sentence, self.problems), MEND_IT] if self.problems else [], style="bad")

    def menu(self) -> Menu:
        app = self.app
        switches = (
            Item(label, partial(self._flip, key), [on_off(getattr(app.settings, key))], detail=[about])
            for key, (label, about) in _SWITCHES.items()
        )
        orders = partial(Picker, "Standing orders", lambda: order_items(app), intro=[_ORDERS])
        return Menu([*switches, Item("Standing orders…", orders, detail=[_ORDERS])])

    def _flip(self, key: str) -> Go:
        self.app.change(**{key: not getattr(self.app.settings, key)})
        return None
