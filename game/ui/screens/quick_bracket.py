"""Setting up a bracket that is no campaign: no training, no purse, just bouts."""

from collections.abc import Sequence

from attrs import evolve

from game.brackets.bracket import DOUBLE, SINGLE
from game.fighters.builder import Build
from game.fighters.roster import ROSTER, characters, starters
from game.play.quick_brackets import begin, enter
from game.play.seats import HUMAN, STAND_IN
from game.rules.dice import SeededDice
from game.rules.limits import ENTRANTS
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed
from game.storage.entrants import Signup, check_size, name_key, named_entrants, read_entrants
from game.ui.app import App
from game.ui.dialogs import Question, Waiting, on_off, whole_number
from game.ui.model import BackTo, Go, Item, Menu, Row, Screen, Space
from game.ui.screens.brackets import BracketScreen
from game.ui.screens.creation import Commission
from game.ui.screens.draw import OTHER_BOUTS
from game.ui.screens.duel import player_item, xp_item
from game.ui.screens.export import typed_path
from game.ui.screens.heroes import Chosen, HeroScreen, sheet_of
from game.ui.screens.rulesets import rules_item
from game.ui.screens.sheet import card_row

_FIELD = (
    "A number, for that many fighters from the roster and beyond;",
    "or names with commas between them; or the path of a CSV file with a name column.",
)


class QuickBracketScreen(Screen):
    title = "Quick bracket"
    help = ("A knockout draw with nothing between the bouts. Top seeds get the byes.",)

    def __init__(self, app: App) -> None:
        self.app = app
        self.field: int | list[Signup] = 8
        self.you = self._signup(starters(app.rules)[0].id)
        self.playing = True
        self.format = SINGLE
        self.player = STAND_IN

    @property
    def rules(self) -> Ruleset:
        return self.app.rules

    def body(self, space: Space) -> Sequence[Row]:
        you = self.you.sheet or sheet_of(self.you.roster, Commission(self.rules, self.app.xp))
        return [card_row(you, self.rules, space)]

    def menu(self) -> Menu:
        field = str(self.field) if isinstance(self.field, int) else f"{len(self.field)} by name"
        you = Item(
            "You…",
            self._heroes,
            [self.you.name],
            refusal=None if self.playing else "you are only watching",
            detail=["You take the place of an entrant with your name, or else the top seed."],
        )
        items = [
            Item("Make the draw", lambda: Waiting(self.title, OTHER_BOUTS, self._draw), words=["begin"]),
            Item(
                "Entrants…",
                lambda: Question("Entrants", "Entrants", self._read, "8", _FIELD),
                [field],
                detail=_FIELD,
            ),
            Item("Fight in it", lambda: self._set("playing", not self.playing), [on_off(self.playing)]),
            you,
            Item(
                "Losers' bracket",
                lambda: self._set("format", SINGLE if self.format == DOUBLE else DOUBLE),
                [on_off(self.format == DOUBLE)],
                detail=["Double elimination: it takes two defeats to go out."],
            ),
            player_item("Others played by", self.player, lambda player: self._set("player", player)),
            xp_item(self.app),
            rules_item(self.app),
        ]
        return Menu(items)

    def _set(self, name: str, value: object) -> Go:
        setattr(self, name, value)
        return BackTo(self)

    def _read(self, typed: str) -> Go:
        if typed.strip().lstrip("-").isdecimal():
            return self._set("field", whole_number(typed, 2, ENTRANTS))
        if "," in typed and typed_path(typed).suffix.casefold() != ".csv":
            signups = named_entrants([name.strip() for name in typed.split(",") if name.strip()], self.rules)
        else:
            signups = read_entrants(typed_path(typed), self.rules)
        check_size(len(signups))
        return self._set("field", signups)

    def _heroes(self) -> Screen:
        def take(chosen: Chosen) -> Go:
            return self._set("you", self._signup(chosen))

        return HeroScreen("Who are you?", Commission(self.rules, self.app.xp, self.app.draw_seed()), take)

    def _signup(self, chosen: Chosen) -> Signup:
        if isinstance(chosen, str):
            return Signup(name=self.rules[ROSTER][chosen].name, roster=chosen)
        sheet = chosen.sheet if isinstance(chosen, Build) else chosen
        return Signup(name=sheet.name, sheet=sheet)

    def _signups(self, seed: Seed) -> list[Signup]:
        if isinstance(self.field, int):
            dice = SeededDice(f"{seed}/field")
            heroes = sorted(characters(self.rules, "hero"), key=lambda _: dice.chance())
            field = [*(self._signup(each.id) for each in heroes), *[Signup()] * self.field]
        else:
            field = self.field
        field = [evolve(each, player=each.player or self.player) for each in field]
        size = self.field if isinstance(self.field, int) else len(field)
        if not self.playing:
            return field[:size]
        you, names = evolve(self.you, player=HUMAN), [name_key(each.name) for each in field[:size]]
        if name_key(you.name) in names:
            return [
                you if name == name_key(you.name) else each for name, each in zip(names, field, strict=False)
            ]
        return [you, *field[: size - 1 if isinstance(self.field, int) else ENTRANTS - 1]]

    def _draw(self) -> Screen:
        rules, seed = self.rules, self.app.draw_seed()
        drawn = enter(self._signups(seed), rules, seed, self.app.xp, format=self.format)
        warnings: list[str] = []
        return BracketScreen(self.app, begin(drawn, rules, warnings), warnings=warnings)
