"""The end of a campaign, and the record of its bouts."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve

from game.campaign.campaign import Campaign
from game.campaign.records import FightKind, Terms
from game.campaign.results import champion_sheet
from game.play import other_bouts
from game.play.career import Career
from game.ui.app import App
from game.ui.campaign_text import epilogue
from game.ui.dialogs import prose
from game.ui.history_text import challenge, newly_opened
from game.ui.model import BACK, HOME, Go, Item, Menu, Row, Screen, Space, Swap, Timer
from game.ui.poster import Poster
from game.ui.screens.draw import DrawScreen, Fought
from game.ui.screens.export import export_item
from game.ui.screens.new_game import seeded
from game.ui.screens.sheet import sheet_key
from game.ui.stage.posters import podium
from game.ui.stage.wardrobe import Wardrobe
from game.ui.text import Style, Text, styled, wrap_all

NewGame = Callable[[App, Terms], Screen]


def campaign_draw(app: App, campaign: Campaign, game_id: str) -> Screen:
    fought = [
        Fought(
            fight.title,
            fight.winners,
            [name for name in fight.outcome.ranking if name not in fight.winners],
            None
            if fight.watched
            else partial(other_bouts.show, game_id, other_bouts.of_campaign(fight), campaign.rules),
        )
        for fight in campaign.history
        if fight.kind is FightKind.BOUT and fight.outcome
    ]
    return DrawScreen(app, campaign.bracket, [campaign.hero.name], fought, Item("Back", lambda: BACK))


def ending(app: App, campaign: Campaign, game_id: str, story: Sequence[Text], new_game: NewGame) -> Screen:
    """A champion gets a moment with the cup before the record."""
    if campaign.champion == campaign.hero.name:
        shots = podium(Wardrobe(campaign.rules, app.settings.looks), campaign.hero.sheet)
        record = EndingScreen(app, campaign, game_id, (), new_game)
        return _Podium(Poster(shots, campaign.rules, app), story, record)
    return EndingScreen(app, campaign, game_id, story, new_game)


class _Podium(Screen):
    def __init__(self, poster: Poster, story: Sequence[Text], record: Screen) -> None:
        self.title = record.title
        self.poster = poster
        self.story = story
        self.record = record

    def body(self, space: Space) -> Sequence[Row]:
        told = len(wrap_all(self.story, space.width - 4)) + 2
        return [*self.poster.rows(space, space.height - told), *prose(self.story, style="good")]

    def timer(self) -> Timer | None:
        return self.poster.timer()

    def menu(self) -> Menu:
        return Menu([Item("Continue", self.back)], detail_rows=0)

    def back(self) -> Go:
        return Swap(self.record)


class EndingScreen(Screen):
    help = ("The same seed deals the same draw. An exported hero can duel, or enter a quick bracket.",)

    def __init__(
        self, app: App, campaign: Campaign, game_id: str, story: Sequence[Text], new_game: NewGame
    ) -> None:
        self._new_game = new_game
        self._draw = partial(campaign_draw, app, campaign, game_id)
        self.app = app
        self.campaign = campaign
        self.rules = campaign.rules
        self.story = story
        self.record = epilogue(campaign)
        self._next = newly_opened(Career.read(), campaign.rules)
        self._challenge = challenge(campaign)
        won = campaign.champion == campaign.hero.name
        self.style: Style = "good" if won else ""
        self.title = styled(
            f"★ {campaign.champion}, champion ★" if won else "The end of the road", self.style
        )

    def status(self) -> Text:
        return f"Seed {self.campaign.terms.seed}"

    def body(self, space: Space) -> Sequence[Row]:
        return [
            *prose(self.story),
            *prose(self.record, "The record", self.style),
            *prose(self._next, "What next"),
            *prose(self._challenge, "To send to a friend"),
        ]

    def menu(self) -> Menu:
        items = [
            Item("Done", lambda: HOME),
            Item("Play again", self._again),
            Item("The other bouts", self._draw, words=["bracket"]),
            evolve(export_item(champion_sheet(self.campaign), "Export the hero"), key="", words=["export"]),
        ]
        return Menu([evolve(item, inline=True) for item in items], detail_rows=0)

    def shortcuts(self) -> Sequence[Item]:
        return [sheet_key(self.campaign.hero.sheet, self.rules)]

    def _again(self) -> Go:
        return Swap(self._new_game(self.app, seeded(self.app, self.campaign.terms)))
