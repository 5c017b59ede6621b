"""Setting up a campaign."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

from attrs import evolve

from game.campaign.kinds.registry import KINDS
from game.campaign.records import Terms
from game.campaign.start import (
    hero_of_start,
    making_rules,
    own_hero,
    roster_hero,
    start_campaign,
    starting_xp,
)
from game.campaign.tables import CIRCUITS, DIFFICULTIES, STARTS, Opposition
from game.fighters.builder import Build
from game.fighters.playbooks import playbook_of
from game.fighters.roster import ROSTER, Character, characters, starters
from game.fighters.sheet import Sheet
from game.play.career import Career
from game.play.session import Session
from game.rules.errors import UserError
from game.rules.plurals import counted
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed, read_seed
from game.storage.saves.half_made import forget_half_made, half_made
from game.ui.app import App
from game.ui.dialogs import Picker, Question, Waiting, on_off, prose
from game.ui.model import BACK, BackTo, Go, Item, Menu, Row, Screen, Space, Swap
from game.ui.screens.creation import Commission
from game.ui.screens.heroes import Chosen, HeroScreen
from game.ui.screens.looks import LookScreen, look_item
from game.ui.screens.rulesets import rules_item
from game.ui.screens.sheet import card_row, sheet_key
from game.ui.screens.unlocks import ladder_item, start_item
from game.ui.text import Text, styled

DRAWING = "The draw is being made…"
_roster_hero = lru_cache(maxsize=4)(roster_hero)


def seeded(app: App, terms: Terms) -> Terms:
    """With the seed that the player gave, or else a fresh one, with which past heroes may return."""
    if app.seed is None:
        return Career.read().next_terms(terms, app.rules)
    return evolve(terms, seed=app.draw_seed(), reunion=False)


def _rivals_xp(against: Opposition) -> str:
    start, gain = against.rival_xp
    days = counted(against.days, "day")
    return f"Rivals start with +{start} XP, and gain {gain} in the {days} that you have between bouts."


class NewGameScreen(Screen):
    help = ("Begin is always safe to press: everything else already has a sensible value.",)

    def __init__(self, app: App, terms: Terms, play: Callable[[App, Session], Screen]) -> None:
        """`play` makes the screen on which the campaign is played."""
        self.app = app
        self._play = play
        # An earlier game's terms may name rows of a pack that is no longer loaded.
        villain, start = (
            terms.villain * (terms.villain in app.rules[ROSTER]),
            terms.start * (terms.start in app.rules[STARTS]),
        )
        self.terms = evolve(terms, villain=villain, start=start)
        self.title = app.rules[CIRCUITS][terms.kind].name
        self.chosen: Chosen | None = None
        self._made_for: tuple[int, Ruleset] | None = None
        self._asked = False
        self.career = Career.read()

    @property
    def rules(self) -> Ruleset:
        return self.app.rules

    def shown(self) -> Go:
        """The hero is asked for first, and backing out of that backs out of here."""
        if self.chosen is not None or hero_of_start(self.terms, self.rules):
            self.cursor = 0
            return None
        asked, self._asked = self._asked, True
        return BACK if asked else self._heroes()

    def _hero(self, chosen: Chosen | None) -> Build:
        terms, rules = self.terms, self.rules
        chosen = hero_of_start(terms, rules) or chosen
        if isinstance(chosen, Build):
            same = self._made_for == (starting_xp(terms, rules), rules)
            return chosen if same else own_hero(chosen.sheet, terms, rules)
        if isinstance(chosen, Sheet):
            return own_hero(chosen, terms, rules)
        return _roster_hero(chosen or starters(rules)[0].id, terms, rules)

    def _problem(self) -> str | None:
        try:
            self._hero(self.chosen)
        except UserError as error:
            return " ".join(error.problems)
        return None

    def status(self) -> Text:
        return "New game"

    def body(self, space: Space) -> Sequence[Row]:
        if problem := self._problem():
            return prose([styled(problem, "bad")], "This hero cannot enter")
        return [card_row(self._hero(self.chosen).sheet, self.rules, space)]

    def menu(self) -> Menu:
        terms, rules, problem = self.terms, self.rules, self._problem()
        difficulty = rules[DIFFICULTIES][terms.difficulty]
        name = "" if problem else self._hero(self.chosen).sheet.name
        refusal = problem and "change the hero, the difficulty or the rules"
        field = terms.size
        items = [
            Item("Begin", self._begin, refusal=refusal, detail=[rules[CIRCUITS][terms.kind].summary]),
            Item("Hero…", self._heroes, [name], detail=["A starter, anyone on the roster, or your own."]),
            Item("Difficulty…", self._difficulties, [difficulty.name], detail=[difficulty.summary]),
            rules_item(self.app),
            Item(
                "Villain…",
                self._villains,
                [rules[ROSTER][terms.villain].name if terms.villain else "Drawn"],
                refusal="a free-for-all has none" if terms.free_for_all else None,
                detail=["Who waits at the end."],
            ),
            Item(
                "Entrants",
                partial(self._flip, entrants=24 - field),
                [str(field)],
                detail=["Sixteen, or eight for a shorter evening."],
            ),
            *self._options(),
            Item(
                "Seed…",
                self._ask_seed,
                [str(terms.seed)],
                detail=["A number, a date or words. The same seed and choices give the same game."],
            ),
            ladder_item(self.career, terms, rules, self._set),
            start_item(self.career, terms, rules, self._set),
        ]
        return Menu(items, detail_rows=3)

    def shortcuts(self) -> Sequence[Item]:
        if self._problem():
            return []
        sheet = self._hero(self.chosen).sheet
        return [sheet_key(sheet, self.rules), look_item(self.app, sheet, self.rules)]

    def _options(self) -> list[Item]:
        if (option := KINDS[self.terms.kind].option) is None:
            return []
        on = self.terms.has(option.key)

        def switch() -> None:
            self.terms = self.terms.switched(option.key, not on)
            self._set(villain="" if self.terms.free_for_all else self.terms.villain)

        return [Item(option.label, switch, [on_off(on)], detail=[option.about])]

    def _set(self, **changes: Any) -> Go:
        self.terms = evolve(self.terms, **changes)
        return BackTo(self)

    def _flip(self, **changes: Any) -> None:
        self._set(**changes)

    def _heroes(self) -> Screen:
        terms, rules = self.terms, self.rules
        circuit = rules[CIRCUITS][terms.kind]
        wanted = Commission(
            making_rules(terms, rules), starting_xp(terms, rules), terms.seed, circuit.path, circuit.grant
        )
        wanted = evolve(wanted, dresser=lambda sheet: LookScreen(self.app, sheet, rules))
        return HeroScreen("Choose your hero", wanted, self._take, "hero")

    def _take(self, chosen: Chosen) -> Go:
        if isinstance(chosen, Sheet):
            self._hero(chosen)
        self.chosen = chosen
        if hero_of_start(self.terms, self.rules):
            self._set(start="")
        self._made_for = starting_xp(self.terms, self.rules), self.rules
        return BackTo(self)

    def _difficulties(self) -> Screen:
        rows = self.rules[DIFFICULTIES]
        items = [
            Item(
                row.name,
                partial(self._set, difficulty=key, rung=0),
                self._numbers(key),
                detail=[row.summary, _rivals_xp(row.against[self.terms.kind])],
            )
            for key, row in rows.items()
        ]
        return Picker(
            "Difficulty",
            lambda: items,
            ["Your XP", "Days", "Rivals", "Their XP a day", "Villain"],
            cursor=list(rows).index(self.terms.difficulty),
            detail_rows=4,
        )

    def _villains(self) -> Screen:
        drawn = Item("Drawn", partial(self._set, villain=""), detail=["The seed decides."])
        return Picker(
            "Villain", lambda: [drawn, *map(self._villain, characters(self.rules, "villain"))], detail_rows=4
        )

    def _villain(self, villain: Character) -> Item:
        playbook = playbook_of(villain, self.rules)
        name, question = (playbook.name, playbook.summary) if playbook else ("", "")
        return Item(
            villain.name, partial(self._set, villain=villain.id), [name], detail=[villain.summary, question]
        )

    def _numbers(self, difficulty: str) -> list[str]:
        xp = starting_xp(evolve(self.terms, difficulty=difficulty, rung=0), self.rules)
        against = self.rules[DIFFICULTIES][difficulty].against[self.terms.kind]
        numbers = (
            f"+{xp}",
            against.days,
            against.rival_player,
            # By the day, since a round's XP counts for more against a hero who has fewer days to match it.
            round(against.rival_xp[1] / max(1, against.days)),
            f"{against.villain_player}, level {against.villain_level}",
        )
        return list(map(str, numbers))

    def _ask_seed(self) -> Screen:
        return Question("Seed", "Seed", lambda typed: self._seed(read_seed(typed)), str(self.terms.seed))

    def _seed(self, seed: Seed) -> Go:
        return self._set(seed=seed, reunion=self.terms.reunion and seed == self.terms.seed)

    def _begin(self) -> Go:
        hero = self._hero(self.chosen)

        def start() -> Screen:
            campaign = start_campaign(self.terms, hero, self.rules, self.career.legends())
            screen = self._play(self.app, Session.of_campaign(campaign))
            if (kept := half_made()) and kept.sheet == hero.sheet:
                forget_half_made()
            return screen

        return Swap(Waiting(self.title, DRAWING, start))
