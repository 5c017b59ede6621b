"""The settings, which are kept from one sitting to the next."""

from collections.abc import Sequence
from functools import partial

from game.storage.saves.settings import MEND_IT, read_settings
from game.ui.app import App
from game.ui.dialogs import Picker, after, on_off, prose
from game.ui.fight.orders import order_items
from game.ui.model import Go, Item, Menu, Row, Screen, Space
from game.ui.screens.looks import whose_look
from game.ui.text import sentence

_SWITCHES = {
    "wait_for_key": (
        "Wait for a key",
        "After an opponent's turn, keep it on the screen until you press a key.",
    ),
    "ascii": ("ASCII only", "Draw with plain characters, for a font that lacks boxes and bars."),
    "four_zeroes": (
        "Four zeroes",
        "Show Life, Ki and damage in a fight 10,000 times larger (p.50). Only for show.",
    ),
}
_ANIMATION = "How fast the fighters move. Off leaves a still picture. Any key skips to your next choice."
_LINES = "How long each line of an opponent's turn is left for you to read. Matched follows the animation."
_ANIMATION_SPEEDS = ("normal", "off", "slow", "fast")
_LINE_SPEEDS = ("matched", "slow", "normal", "fast", "instant")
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
        switch = {
            key: Item(label, partial(self._flip, key), [on_off(getattr(app.settings, key))], detail=[about])
            for key, (label, about) in _SWITCHES.items()
        }
        orders = partial(Picker, "Standing orders", lambda: order_items(app), intro=[_ORDERS])
        return Menu(
            [
                switch["ascii"],
                Item("Animation", self._next_animation, [self._animation], detail=[_ANIMATION]),
                switch["four_zeroes"],
                Item("Standing orders…", orders, detail=[_ORDERS]),
                Item("Lines", self._next_lines, [app.settings.line_speed], detail=[_LINES]),
                switch["wait_for_key"],
                Item("Looks…", lambda: whose_look(app), detail=["Choose how any fighter looks."]),
            ]
        )

    @property
    def _animation(self) -> str:
        return self.app.settings.animation_speed if self.app.settings.animation else "off"

    def _next_animation(self) -> None:
        speed = after(self._animation, _ANIMATION_SPEEDS)
        self.app.change(animation=speed != "off", animation_speed="normal" if speed == "off" else speed)

    def _next_lines(self) -> None:
        self.app.change(line_speed=after(self.app.settings.line_speed, _LINE_SPEEDS))

    def _flip(self, key: str) -> Go:
        self.app.change(**{key: not getattr(self.app.settings, key)})
        return None
