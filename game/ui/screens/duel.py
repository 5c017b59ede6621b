"""Setting up a single bout."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from attrs import evolve

from game.combat.battleground.generation import roll_stage
from game.combat.model.setup import Setup
from game.fighters.roster import characters, starters
from game.fighters.sheet import Sheet, path_for
from game.play.duels import seats, sides_of, team_duel
from game.play.session import HUMAN, Session
from game.rules.dice import SeededDice
from game.rules.limits import TEAM
from game.rules.plugins import players
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed
from game.ui.app import App
from game.ui.dialogs import Picker, Question, after, whole_number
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


def any_rivals(side: Sequence[Sheet], xp: int, rules: Ruleset, seed: Seed) -> list[Sheet]:
    """As many as the `side` has. The roster is gone through again if it is too short."""
    names, dice = {each.name for each in side}, SeededDice(f"{seed}/rival")
    heroes, picked = characters(rules, "hero"), list[str]()
    for _ in side:
        rivals = [each.id for each in heroes if each.name not in names and each.id not in picked]
        rivals = rivals or [each.id for each in heroes]
        picked.append(rivals[dice.pick(len(rivals))])
    return [sheet_of(key, Commission(rules, xp)) for key in picked]


def start_duel(app: App, setup: Setup, players: Mapping[str, str], outdoors: bool = False) -> Screen:
    seed = app.draw_seed()
    stage = roll_stage(SeededDice(f"{seed}/stage"), app.rules) if outdoors else setup.stage
    session = Session.of_bout(evolve(setup, stage=stage), app.rules, seed, players)
    return BoutScreen(app, session, again=lambda: start_duel(app, setup, players, outdoors))


def player_item(label: str, player: str, take: Callable[[str], Go], *others: str) -> Item:
    known = list(dict.fromkeys([*_PLAYERS, *players(), *others]))
    about = "A second person, at this keyboard." if player == HUMAN else _PLAYERS.get(player, "A bot.")
    return Item(label, lambda: take(after(player, known)), [player], detail=[f"{player.title()}: {about}"])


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
        self.partners: list[list[Chosen]] = [[], []]
        self.player = "veteran"
        self.outdoors = False

    @property
    def rules(self) -> Ruleset:
        return self.app.rules

    def _sheet(self, corner: int) -> Sheet:
        chosen, xp = self.corners[corner], self.app.xp
        if chosen is None:
            return any_rivals([self._sheet(0)], xp, self.rules, self.seed)[0]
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
            Item("Fight", self._fight),
            Item("You…", partial(self._choose, 0, "Who are you?"), [you.name]),
            Item("Foe…", partial(self._choose, 1, "Who do you fight?"), [foe.name]),
            player_item("Foe played by", self.player, self._seat, HUMAN),
            xp_item(self.app),
            Item("Place", self._move, [place], detail=["Open country has rolled terrain and weather."]),
            rules_item(self.app),
            *(self._partners_item(corner, label) for corner, label in enumerate(["Your", "Foe's"])),
        ]
        return Menu(items, detail_rows=1)

    def _side(self, corner: int) -> list[Sheet]:
        commission = Commission(self.rules, self.app.xp)
        return [self._sheet(corner), *(sheet_of(each, commission) for each in self.partners[corner])]

    def _fight(self) -> Screen:
        setup = team_duel(self._side(0), self._side(1))
        return start_duel(self.app, setup, seats(setup, sides_of(setup)[0], self.player), self.outdoors)

    def _partners_item(self, corner: int, whose: str) -> Item:
        partners = self.partners[corner]

        def take(chosen: Chosen) -> Go:
            partners.append(chosen)
            return BackTo(self)

        def items() -> list[Item]:
            add = partial(HeroScreen, "Who joins?", Commission(self.rules, self.app.xp, self.seed), take)
            full = f"a team has at most {TEAM} fighters" if len(partners) + 1 == TEAM else None
            sheets = self._side(corner)[1:]
            drops = (
                Item(f"Drop {each.name}", partial(partners.__delitem__, n)) for n, each in enumerate(sheets)
            )
            return [Item("Add one…", add, refusal=full), *drops]

        names = ", ".join(each.name for each in self._side(corner)[1:]) or "none"
        return Item(f"{whose} partners…", lambda: Picker(f"{whose} partners", items, detail_rows=0), [names])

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
