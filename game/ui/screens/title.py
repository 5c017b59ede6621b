"""The title menu."""

from collections.abc import Sequence
from functools import partial

from game.campaign.records import Terms
from game.campaign.tables import CIRCUITS
from game.fighters.roster import characters, starters
from game.storage.json_files import Listing
from game.storage.saves import list_saves
from game.ui.app import App
from game.ui.model import QUIT, Action, Go, Item, Menu, Panel, Row, Screen, Space
from game.ui.screens.creation import Commission
from game.ui.screens.duel import DuelScreen
from game.ui.screens.hall import HallScreen
from game.ui.screens.heroes import RosterScreen
from game.ui.screens.new_game import NewGameScreen, straight_in
from game.ui.screens.quick_bracket import QuickBracketScreen
from game.ui.screens.rules import RulesScreen
from game.ui.screens.saves import ReplaysScreen, SavesScreen, load
from game.ui.screens.scenarios import ScenariosScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.text import Line, Text, fit, line

_KI = ("██  ██ ██", "██ ██  ██", "████   ██", "██ ██  ██", "██  ██ ██")
_CLASH = (
    " █████ ██      ████   █████ ██  ██",
    "██     ██     ██  ██ ██     ██  ██",
    "██     ██     ██████  ████  ██████",
    "██     ██     ██  ██     ██ ██  ██",
    " █████ ██████ ██  ██ █████  ██  ██",
)
_DUEL = (
    ("  o              ", "  ╲ │ ╱  ", "              o  "),
    (" ╱│══●░░▒▒▒▓▓▓▓██", "██─ ✦ ─██", "██▓▓▓▓▒▒▒░░●══│╲ "),
    (" ╱ ╲             ", "  ╱ │ ╲  ", "             ╱ ╲ "),
)
_ALSO = {"Options": ("settings",), "Cast": ("roster",)}
_TAGLINE = "Ten-sided dice. No game master. One champion."


def _banner(height: int) -> list[Line]:
    """As much of it as there is room for."""
    name = [line(("ki", ki), "    ", ("warn", clash)) for ki, clash in zip(_KI, _CLASH, strict=True)]
    beams = [line(("ki", left), ("strong", burst), ("warn", right)) for left, burst, right in _DUEL]
    tagline = line(("dim", _TAGLINE))
    versions = ([[], *name, [], *beams, [], tagline], [*name, [], *beams], [*name, *beams], name, [tagline])
    rows = next((version for version in versions if len(version) <= height), [])
    return [*[line()] * ((height - len(rows)) // 2), *rows]


class TitleScreen(Screen):
    title = "Ki Clash"
    is_home = True
    escape = "go to Quit"
    help = (
        "New here? Fight now puts you in the ring, and the tutorial teaches by playing.",
        "The game saves itself after every choice, so you can leave at any moment.",
    )

    def __init__(self, app: App) -> None:
        self.app = app
        self.rules = app.rules
        self.latest: Listing | None = None

    def shown(self) -> Go:
        latest = next((save for save in list_saves() if not save.problem), None)
        if latest != self.latest:
            self.latest, self.cursor = latest, 0
        self.rules = self.app.rules
        return None

    def status(self) -> Text:
        return f"{self.rules.name.title()} rules"

    def body(self, space: Space) -> Sequence[Row]:
        if space.plain:
            return [[Panel("", [_TAGLINE])]]
        return [[Panel("", [fit(row, space.width, "^") for row in _banner(space.height)], framed=False)]]

    def menu(self) -> Menu:
        app, rules = self.app, self.rules
        items = [
            Item("Continue", partial(load, app, save), [_dim(save.summary)]) for save in [self.latest] if save
        ]
        first = f"Straight into a tournament as {starters(rules)[0].name}"
        items += [
            Item("Fight now", lambda: straight_in(app), [_dim(first)], words=["f"]),
            self._campaign("tournament", "Sixteen enter the ring, one bout at a time"),
            self._campaign("royale", "Everyone at once, in open country"),
            Item("Quick duel", lambda: DuelScreen(app), [_dim("Any two fighters")], words=["duel"]),
            Item(
                "Quick bracket",
                lambda: QuickBracketScreen(app),
                [_dim("Fight in it, or just watch")],
                words=["bracket"],
            ),
            Item(
                "Tutorial",
                lambda: ScenariosScreen(app),
                [_dim("Three short lessons, then set pieces")],
                words=["scenarios"],
            ),
        ]
        lesser: dict[str, tuple[str, Action]] = {
            "s": ("Saves", lambda: SavesScreen(app)),
            "r": ("Replays", lambda: ReplaysScreen(app)),
            "h": ("Hall of fame", lambda: HallScreen(app)),
            "c": ("Cast", lambda: RosterScreen("The cast", characters(rules), Commission(rules, app.xp))),
            "b": ("Rules", lambda: RulesScreen(rules)),
            "o": ("Options", lambda: SettingsScreen(app)),
            "q": ("Quit", lambda: QUIT),
        }
        items += [
            Item(label, act, key=key, inline=True, words=_ALSO.get(label, ()))
            for key, (label, act) in lesser.items()
        ]
        return Menu(items, detail_rows=0)

    def _campaign(self, kind: str, about: str) -> Item:
        app = self.app
        return Item(
            self.rules[CIRCUITS][kind].name,
            lambda: NewGameScreen(app, Terms(kind=kind, seed=app.draw_seed())),
            [_dim(about)],
            words=[kind],
        )

    def back(self) -> Go:
        """One Escape too many should not close the game."""
        self.cursor = len(self.menu().items) - 1
        return None


def _dim(text: str) -> Line:
    return [("dim", text)]
