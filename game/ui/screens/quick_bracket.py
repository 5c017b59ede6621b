"""Setting up a bracket that is no campaign: no training, no purse, just bouts."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from attrs import evolve

from game.brackets.bracket import DOUBLE, GROUPS, ROUND_ROBIN, SINGLE, SWISS
from game.fighters.builder import Build
from game.fighters.roster import ROSTER, characters, starters
from game.play.bracket_bouts import begin
from game.play.bracket_entry import Terms, enter
from game.play.bracket_files import read_bracket
from game.play.quick_brackets import QuickBracket
from game.play.seats import HUMAN, STAND_IN
from game.rules.dice import SeededDice
from game.rules.limits import ENTRANTS
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed
from game.storage.entrants import Signup, check_size, name_key, named_entrants, read_entrants
from game.ui.app import App
from game.ui.dialogs import Question, Waiting, after, on_off, warning, whole_number
from game.ui.model import BackTo, Go, Item, Menu, Row, Screen, Space, Swap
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
    "or names with commas between them; or the path of a list or a CSV file.",
)
_FORMATS = {
    SINGLE: "One defeat, and out. Top seeds get the byes.",
    DOUBLE: "It takes two defeats to go out.",
    ROUND_ROBIN: "Everyone meets everyone.",
    SWISS: "A few rounds, each against someone with your score. Nobody goes out.",
    GROUPS: "Round-robin groups of about four, and the best two of each in a knockout.",
}

_FRIENDS = ("Entrants that other people play, with commas between them. A new name takes a free place.",)


class QuickBracketScreen(Screen):
    title = "Quick bracket"
    help = ("A draw with nothing between the bouts. `kiclash bracket` also has teams and title odds.",)

    def __init__(self, app: App) -> None:
        self.app = app
        self.field: int | list[Signup] = 8
        self.you = self._signup(starters(app.rules)[0].id)
        self.playing = True
        self.terms = Terms()
        self.friends: list[str] = []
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
                "Format",
                lambda: self._agree(format=after(self.terms.format, list(_FORMATS)), third_place=False),
                [self.terms.format],
                detail=[_FORMATS[self.terms.format]],
            ),
            player_item("Others played by", self.player, lambda player: self._set("player", player)),
            xp_item(self.app),
            rules_item(self.app),
            *self._more_terms(),
            Item(
                "Others at this keyboard…",
                lambda: Question("Others at this keyboard", "Names", self._invite, "", _FRIENDS),
                [", ".join(self.friends) or "none"],
                detail=_FRIENDS,
            ),
            Item(
                "Open a saved bracket…",
                lambda: Question("Open a bracket", "File", self._open),
                words=["open"],
            ),
        ]
        return Menu(items)

    def _set(self, name: str, value: object) -> Go:
        setattr(self, name, value)
        return BackTo(self)

    def _more_terms(self) -> list[Item]:
        terms = self.terms
        return [
            Item(
                "Best of", lambda: self._agree(best_of=after(terms.best_of, (1, 3, 5))), [str(terms.best_of)]
            ),
            Item(
                "Third place",
                lambda: self._agree(third_place=not terms.third_place),
                [on_off(terms.third_place)],
                refusal=None if terms.format in (SINGLE, GROUPS) else "this format settles it anyway",
            ),
            Item(
                "Random draw",
                lambda: self._agree(random_draw=not terms.random_draw),
                [on_off(terms.random_draw)],
            ),
        ]

    def _agree(self, **terms: Any) -> Go:
        return self._set("terms", evolve(self.terms, **terms))

    def _invite(self, typed: str) -> Go:
        return self._set("friends", [each.name for each in named_entrants(_listed(typed), self.rules)])

    def _open(self, typed: str) -> Go:
        bracket, rules = read_bracket(typed_path(typed))
        return Swap(Waiting(self.title, OTHER_BOUTS, partial(self._begun, bracket, rules)))

    def _read(self, typed: str) -> Go:
        if typed.strip().lstrip("-").isdecimal():
            return self._set("field", whole_number(typed, 2, ENTRANTS))
        warnings: list[str] = []
        if "," in typed and typed_path(typed).suffix.casefold() not in (".csv", ".txt"):
            signups = named_entrants(_listed(typed), self.rules, warnings.append)
        else:
            signups = read_entrants(typed_path(typed), self.rules, warnings.append)
        check_size(len(signups))
        return warning(warnings, self._set("field", signups))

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
        signups = self._signups(seed)
        if isinstance(self.field, int):
            # The last of those drawn by lot give their places up to the newcomers.
            wanted = set(map(name_key, self.friends))
            new = len(wanted - {name_key(each.name) for each in signups})
            spare = [n for n, e in enumerate(signups) if e.player != HUMAN and name_key(e.name) not in wanted]
            for index in spare[::-1][:new]:
                signups[index] = Signup()
        return self._begun(enter(signups, rules, seed, self.app.xp, self.terms, self.friends), rules)

    def _begun(self, bracket: QuickBracket, rules: Ruleset) -> Screen:
        warnings: list[str] = []
        return BracketScreen(self.app, begin(bracket, rules, warnings), warnings=warnings, rules=rules)


def _listed(typed: str) -> list[str]:
    return [name.strip() for name in typed.split(",") if name.strip()]
