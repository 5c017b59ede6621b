"""Setting up a single bout."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve

from game.combat.battleground.generation import roll_stage
from game.combat.model.setup import duel
from game.fighters.roster import characters, starters
from game.fighters.sheet import Sheet, path_for
from game.play.session import HUMAN, Session
from game.rules.dice import SeededDice
from game.rules.plugins import installed
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed
from game.ui.app import App
from game.ui.dialogs import Question, after, whole_number
from game.ui.model import BACK, BackTo, Go, Item, Menu, Row, Screen, Space
from game.ui.screens.bouts import BoutScreen
from game.ui.screens.creation import Commission
from game.ui.screens.heroes import Chosen, HeroScreen, sheet_of
from game.ui.screens.rulesets import rules_item
from game.ui.screens.sheet import card_row

_PLAYERS = {
    "rookie": "Follows a habit that you can learn.",
    "veteran": "Knows the odds, and plans its turn.",
    "master": "Looks ahead. Expect no mercy.",
    "random": "Does anything at all.",
}
_MOST_XP = 2_000


def any_rival(hero: Sheet, xp: int, rules: Ruleset, seed: Seed) -> Sheet:
    rivals = [each.id for each in characters(rules, "hero") if each.name != hero.name]
    return sheet_of(rivals[SeededDice(f"{seed}/rival").pick(len(rivals))], Commission(rules, xp))


def start_duel(app: App, you: Sheet, foe: Sheet, player: str, outdoors: bool = False) -> Screen:
    seed = app.draw_seed()
    setup = duel(you, foe)
    if outdoors:
        setup = evolve(setup, stage=roll_stage(SeededDice(f"{seed}/stage"), app.rules))
    first, second = (entrant.sheet.name for entrant in setup.entrants)
    session = Session.of_bout(setup, app.rules, seed, {first: HUMAN, second: player})
    return BoutScreen(app, session, again=lambda: start_duel(app, you, foe, player, outdoors))


def player_item(label: str, player: str, take: Callable[[str], Go]) -> Item:
    players = list(dict.fromkeys([*_PLAYERS, *sorted(installed("player"))]))
    about = _PLAYERS.get(player, "An installed bot.")
    return Item(label, lambda: take(after(player, players)), [player], detail=[f"{player.title()}: {about}"])


def xp_item(app: App) -> Item:
    def take(typed: str) -> Go:
        app.xp = whole_number(typed, 0, _MOST_XP)
        return BACK

    about = "What roster fighters are built with: 50 opens a tournament, and 200 ends one."
    ask = partial(Question, "Bonus XP", "XP", take, str(app.xp), [about])
    return Item("Bonus XP…", ask, [f"+{app.xp}, {path_for(app.xp).title()}"], detail=[about])


class DuelScreen(Screen):
    title = "Quick duel"
    help = ("One bout, with nothing at stake. Either corner can be anyone, or a fighter of your own.",)

    def __init__(self, app: App) -> None:
        self.app = app
        self.seed = app.draw_seed()
        self.corners: list[Chosen | None] = [starters(app.rules)[0].id, None]
        self.player = "veteran"
        self.outdoors = False

    @property
    def rules(self) -> Ruleset:
        return self.app.rules

    def _sheet(self, corner: int) -> Sheet:
        chosen, xp = self.corners[corner], self.app.xp
        if chosen is None:
            return any_rival(self._sheet(0), xp, self.rules, self.seed)
        return sheet_of(chosen, Commission(self.rules, xp))

    def body(self, space: Space) -> Sequence[Row]:
        both = space.height >= 12
        return [
            card_row(self._sheet(n), self.rules, space._replace(height=space.height // 2))
            for n in ((0, 1) if both else [int(self.cursor == 2)])
        ]

    def menu(self) -> Menu:
        you, foe = self._sheet(0), self._sheet(1)
        place = "Open country" if self.outdoors else "The ring"
        items = [
            Item("Fight", lambda: start_duel(self.app, you, foe, self.player, self.outdoors)),
            Item("You…", partial(self._choose, 0, "Who are you?"), [you.name]),
            Item("Foe…", partial(self._choose, 1, "Who do you fight?"), [foe.name]),
            player_item("Foe played by", self.player, self._seat),
            xp_item(self.app),
            Item("Place", self._move, [place], detail=["Open country has rolled terrain and weather."]),
            rules_item(self.app),
        ]
        return Menu(items, detail_rows=1)

    def _choose(self, corner: int, title: str) -> Screen:
        def take(chosen: Chosen) -> Go:
            self.corners[corner], self.cursor = chosen, 0
            return BackTo(self)

        return HeroScreen(title, Commission(self.rules, self.app.xp, self.seed), take)

    def _seat(self, player: str) -> Go:
        self.player = player
        return None

    def _move(self) -> Go:
        self.outdoors = not self.outdoors
        return None
