"""Where each line of the title menu leads."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.campaign.kinds.registry import KINDS
from game.campaign.records import Terms
from game.campaign.start import roster_hero, start_campaign
from game.fighters.roster import characters, starters
from game.play.career import daily
from game.play.cues import gentle_opening
from game.play.session import Session
from game.rules.decisions import Choice
from game.ui.app import App
from game.ui.dialogs import Waiting
from game.ui.model import Go, Screen
from game.ui.saga_rules import is_saga
from game.ui.screens.campaign import CampaignScreen, new_game
from game.ui.screens.creation import Commission
from game.ui.screens.duel import DuelScreen
from game.ui.screens.hall import HallScreen
from game.ui.screens.heroes import RosterScreen
from game.ui.screens.history import HistoryScreen
from game.ui.screens.new_game import DRAWING, seeded
from game.ui.screens.quick_bracket import QuickBracketScreen
from game.ui.screens.rules import RulesScreen
from game.ui.screens.saves import ReplaysScreen, SavesScreen, load
from game.ui.screens.scenarios import ScenariosScreen
from game.ui.screens.settings import SettingsScreen


def _straight_in(app: App) -> Screen:
    """An easy campaign of the usual kind with nothing asked, already in its first bout."""

    def start() -> Screen:
        terms = seeded(app, Terms(difficulty="easy"))
        hero = roster_hero(starters(app.rules)[0].id, terms, app.rules)
        session = Session.of_campaign(start_campaign(terms, hero, app.rules))
        session.apply(Choice("fight"))
        if session.bout and is_saga(app.rules) and "wind-up" not in app.settings.taught:
            session.cues = gentle_opening(session.bout, hero.sheet.name)
            session.save()
        return CampaignScreen(app, session)

    return Waiting("Fight now", DRAWING, start)


def _set_up(kind: str, app: App) -> Screen:
    return new_game(app, seeded(app, Terms(kind=kind)))


def _daily(app: App) -> Screen:
    def start() -> Screen:
        terms, key = daily(Terms(), app.rules, date.today())
        campaign = start_campaign(terms, roster_hero(key, terms, app.rules), app.rules)
        return CampaignScreen(app, Session.of_campaign(campaign))

    return Waiting("Daily run", DRAWING, start)


def _cast(app: App) -> Screen:
    everyone = sorted(characters(app.rules), key=lambda each: each.is_squad)
    return RosterScreen("The cast", everyone, Commission(app.rules, app.xp))


ROUTES: dict[str, Callable[[App], Go]] = {
    "continue": lambda app: load(app),
    "fight": _straight_in,
    **{kind: partial(_set_up, kind) for kind in KINDS},
    "daily": _daily,
    "duel": DuelScreen,
    "bracket": QuickBracketScreen,
    "scenarios": ScenariosScreen,
    "saves": SavesScreen,
    "replays": ReplaysScreen,
    "hall": HallScreen,
    "history": HistoryScreen,
    "roster": _cast,
    "rules": lambda app: RulesScreen(app.rules),
    "settings": SettingsScreen,
}
