"""Where each line of the title menu leads."""

from collections.abc import Callable

from game.campaign.records import Terms
from game.fighters.roster import characters
from game.ui.app import App
from game.ui.model import Go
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

ROUTES: dict[str, Callable[[App], Go]] = {
    "continue": lambda app: load(app),
    "fight": straight_in,
    "tournament": lambda app: NewGameScreen(app, Terms(kind="tournament", seed=app.draw_seed())),
    "royale": lambda app: NewGameScreen(app, Terms(kind="royale", seed=app.draw_seed())),
    "duel": DuelScreen,
    "bracket": QuickBracketScreen,
    "scenarios": ScenariosScreen,
    "saves": SavesScreen,
    "replays": ReplaysScreen,
    "hall": HallScreen,
    "roster": lambda app: RosterScreen("The cast", characters(app.rules), Commission(app.rules, app.xp)),
    "rules": lambda app: RulesScreen(app.rules),
    "settings": SettingsScreen,
}
