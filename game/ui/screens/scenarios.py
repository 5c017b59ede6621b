"""The tutorial and the set pieces."""

from functools import partial

from game.play.scenarios import open_scenario, run_steps
from game.play.session import HUMAN, Session
from game.play.tips import Tips
from game.rules.errors import UserError
from game.rules.seeds import Seed
from game.storage.scenarios.files import Listing, Scenario, built_in_scenarios, read_scenario
from game.ui.app import App
from game.ui.dialogs import Page, Question, Waiting, warning
from game.ui.model import BACK, Go, Item, Menu, Screen, Swap
from game.ui.scenario_text import paragraphs, telling
from game.ui.screens.bouts import BoutScreen
from game.ui.screens.export import typed_path
from game.ui.screens.replay import ReplayScreen
from game.ui.text import styled


def open_to_play_or_watch(app: App, scenario: Scenario) -> Screen:
    def watch() -> Screen:
        run = run_steps(scenario, _seed(app, scenario))
        run.play_on()
        run.conclude()
        if run.failures:
            raise UserError(*run.failures)
        replay = run.recorder.replay(scenario.players)
        items = (
            Item("Back", lambda: BACK, inline=True),
            Item("Watch it", lambda: ReplayScreen(app, replay), inline=True),
        )
        return Page(scenario.title, list(telling(run)), *items)

    if HUMAN in scenario.players.values():
        return play_scenario(app, scenario)
    return Waiting(scenario.title, "The bout is being fought…", watch)


def _seed(app: App, scenario: Scenario) -> Seed | None:
    return app.draw_seed() if scenario.seed is None else None


def play_scenario(app: App, scenario: Scenario, session: Session | None = None) -> Screen:
    """Its story, then its bout, then how it ends. `session` is its bout, if the steps are already played."""

    def fight(begun: Session | None = None) -> Screen:
        if begun is None:
            begun, failures = open_scenario(scenario, _seed(app, scenario))
            if failures:
                raise UserError(*failures)
        coach = Tips(scenario.tips).lines
        return BoutScreen(
            app,
            begun,
            again=fight,
            coach=coach,
            epilogue=lambda winners: paragraphs(scenario.epilogue(winners)),
        )

    if not scenario.story:
        return fight(session)
    begin = Item("Begin", lambda: Swap(fight(session)))
    return Page(scenario.title, paragraphs(scenario.story), begin, Item("Back", lambda: BACK))


class ScenariosScreen(Screen):
    title = "Tutorial and scenarios"
    help = (
        "The lessons teach by playing, a few minutes each. The rest are set pieces with their own goals.",
    )

    def __init__(self, app: App) -> None:
        self.app = app
        self.listings = built_in_scenarios()

    def menu(self) -> Menu:
        items = [
            Item(
                each.title,
                partial(self._open, each),
                [styled("tutorial", "good") if each.lesson else styled("set piece", "dim")],
                detail=[each.summary],
                words=[each.id],
            )
            for each in self.listings
        ]
        ask = partial(Question, "Scenario", "File", self._read)
        return Menu([*items, Item("From a file…", ask, detail=["A scenario of your own."])], detail_rows=3)

    def _open(self, listing: Listing) -> Go:
        screen = open_to_play_or_watch(self.app, read_scenario(listing.path))
        self.cursor = self.listings.index(listing) + bool(listing.lesson)
        return screen

    def _read(self, typed: str) -> Go:
        scenario = read_scenario(typed_path(typed))
        return warning(scenario.notices, Swap(open_to_play_or_watch(self.app, scenario)))
