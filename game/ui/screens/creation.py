"""Making a fighter: by the book's steps or by order, and then the last touches that both lead to."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial

from attrs import Factory, evolve, field, frozen

from game.fighters.advancement import buy, quote
from game.fighters.builder import STYLES, Build, Recipe, load_builder
from game.fighters.creation import STARTING_ZENI, Draft
from game.fighters.finishing import finished, style_of
from game.fighters.legality import unclaimed
from game.fighters.refunds import Refund, refunds
from game.fighters.sheet import Sheet, path_for
from game.fighters.tables import RACES
from game.rules import reader
from game.rules.dice import SeededDice
from game.rules.errors import UserError
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed
from game.storage.saves.half_made import HalfMade, keep_half_made
from game.storage.vocabulary import words_of
from game.ui.dialogs import Question, summarised
from game.ui.folding import folded
from game.ui.model import BACK, Entry, Go, Item, Menu, Notice, Row, Screen, Space, Swap
from game.ui.screens.export import export_item
from game.ui.screens.sheet import card_row, sheet_key
from game.ui.screens.spending import PurseScreen, shelves
from game.ui.screens.workshop import WorkshopScreen
from game.ui.text import Text

_USUAL_PICKS = 45
_TRIES_TO_SPEND = 3
_FILLER = {"build", "make", "me", "a", "an", "please", "any", "anyone", "fighter"}


@frozen
class Commission:
    """What a new fighter is made for."""

    rules: Ruleset
    xp: int
    seed: Seed = 0
    path: str = field(default=Factory(lambda self: path_for(self.xp), takes_self=True))
    expected: int = 0
    """XP that is soon to come, and worth saving towards."""
    dresser: Callable[[Sheet], Screen] | None = None
    """Opens the screen on which its look is chosen."""


Deliver = Callable[[Build], Go]


class Workbench:
    """A purse that can take things back."""

    creating = True

    def __init__(self, build: Build, rules: Ruleset, budget: int | None = None) -> None:
        """With its `budget` of bonus XP, it is the half-made hero, and is kept on disk."""
        self.rules = rules
        self.budget = budget
        self.builds = [build]

    @property
    def sheet(self) -> Sheet:
        return self.builds[-1].sheet

    @property
    def xp(self) -> int:
        return self.builds[-1].xp

    def become(self, sheet: Sheet, xp: int) -> None:
        self.builds.append(self.builds[-1]._replace(sheet=sheet, xp=xp))
        self.keep()

    def keep(self) -> None:
        sheet, xp, zeni = self.builds[-1]
        if self.budget is not None:
            keep_half_made(HalfMade(name=sheet.name, sheet=sheet, spent=self.budget - xp, zeni=zeni))

    def rename(self, old: str, new: str) -> None:
        known = (evolve(each, name=new) if each.name == old else each for each in self.sheet.techniques)
        self.become(evolve(self.sheet, techniques=tuple(known)), self.xp)

    def buy(self, *purchases: str) -> None:
        sheet, xp = self.sheet, self.xp
        for purchase in purchases:
            sheet, xp = buy(purchase, sheet, self.rules, xp, creating=True)
        self.become(sheet, xp)


class StepsScreen(Screen):
    help = (
        "These are the book's steps, in order. Free dots go into one tree at a time, the most first.",
        "Brawlers want Dexterity, Finesse and Strength; ki fighters Precision, Accuracy and Power.",
        "Everyone wants Reflex for Defense, Stamina for Life and Constitution for Ki.",
        "Finish for me makes the picks that are left. If you leave, the hero waits under Carry on.",
    )

    def __init__(
        self, commission: Commission, deliver: Deliver, name: str, picks: Sequence[str] = ()
    ) -> None:
        """The `picks` are made again, as far as these rules allow."""
        self.deliver = deliver
        self.commission = commission
        self.rules = commission.rules
        self.title = f"Making {name}"
        # The commission's XP already counts the difficulty, and Hard adds none.
        self.draft = Draft.begin(
            name, self.rules, bonus_xp=commission.xp, difficulty="hard", path=commission.path
        )
        self._first = self.draft
        with suppress(UserError):
            for key in picks:
                after = self.draft.choose(key)
                self.draft = after if after.step else self.draft

    @property
    def _picks(self) -> tuple[str, ...]:
        return tuple(key for _, key in self.draft.made[len(self._first.made) :])

    def status(self) -> Text:
        return f"Pick {len(self._picks) + 1} of about {max(_USUAL_PICKS, len(self._picks) + 2)}"

    def body(self, space: Space) -> Sequence[Row]:
        return [] if self.draft is self._first else [card_row(self.draft.sheet, self.rules, space)]

    def menu(self) -> Menu:
        step = self.draft.step
        assert step
        picks = sorted(step.picks, key=lambda pick: bool(pick.refusal)) if step.key == "merit" else step.picks
        items = [
            summarised(
                pick.label,
                partial(self._choose, pick.key),
                pick.summary,
                pick.key,
                pick.refusal and pick.refusal.removeprefix(f"{pick.label} "),
            )
            for pick in picks
        ]
        return Menu(folded(items), step.prompt)

    def shortcuts(self) -> Sequence[Item]:
        refusal = "nothing to undo" if self.draft is self._first else None
        return [
            Item("Undo", self.back, key="u", refusal=refusal),
            Item("Finish for me", self._finish, key="f", words=["finish"]),
            sheet_key(self.draft.sheet, self.rules),
        ]

    def back(self) -> Go:
        if self.draft is self._first:
            return BACK
        draft = self.draft.undo()
        while draft is not self._first and _only_answer(draft):
            draft = draft.undo()
        return self._show(draft)

    def _finish(self) -> Go:
        draft = finished(self.draft)
        sheet = evolve(draft.sheet, style=style_of(draft.sheet, self.rules).id)
        screen = FinishScreen(
            self.commission, self.deliver, Build(sheet, draft.xp, STARTING_ZENI), is_kept=True
        )
        return Notice(screen.spend_for_me(keeps_techniques=False), then=screen)

    def _choose(self, key: str) -> Go:
        draft = self.draft.choose(key)
        while only := _only_answer(draft):
            draft = draft.choose(only)
        if draft.step:
            return self._show(draft)
        return FinishScreen(
            self.commission,
            self.deliver,
            Build(draft.sheet, draft.xp, STARTING_ZENI),
            is_bare=True,
            is_kept=True,
        )

    def _show(self, draft: Draft) -> Go:
        before = [item.words for item in self.menu().items]
        self.draft = draft
        keep_half_made(HalfMade(name=draft.sheet.name, picks=self._picks))
        items = self.menu().items
        if [item.words for item in items] != before or items[self.cursor].refusal:
            self.cursor = next(n for n, item in enumerate(items) if not item.refusal)
        return None


def _only_answer(draft: Draft) -> str:
    """To the next step, if it has just one."""
    picks = [pick.key for pick in draft.step.picks if not pick.refusal] if draft.step else []
    return picks[0] if len(picks) == 1 else ""


class OrderScreen(Screen):
    """Takes `Namekian sniper`, or a race and then a style from the menu."""

    title = "Build me a…"
    help = ("Name a race, a style or both, as in: Namekian sniper. Whatever you leave out is drawn by lot.",)

    def __init__(self, commission: Commission, deliver: Deliver, race: str = "") -> None:
        self.deliver = deliver
        self.commission = commission
        self.rules = commission.rules
        self.race = race
        self._tries = 0

    def entry(self) -> Entry | None:
        return None if self.race else Entry("Build me a", self._read)

    def menu(self) -> Menu:
        if self.race:
            styles = self.rules[STYLES].values()
            items = [
                Item(each.name, partial(self._build, self.race, each.id), [each.summary]) for each in styles
            ]
            return Menu(items, f"{self.rules[RACES][self.race].name}, fighting as a", detail_rows=0)
        races = self.rules[RACES].values()
        items = [
            Item(
                each.name, partial(OrderScreen, self.commission, self.deliver, each.id), detail=[each.summary]
            )
            for each in races
        ]
        return Menu(items, 'Type something like "Namekian sniper", or pick a race')

    def _read(self, typed: str) -> Go:
        words = [word for word in typed.casefold().strip(".!").split() if word not in _FILLER]
        styles, races = words_of("styles", self.rules), words_of("races", self.rules)
        style = next(filter(None, map(styles.find, words)), "")
        rest = [word for word in words if not styles.find(word)]
        if rest and not races.find(" ".join(rest)):
            raced = not style and races.find(" ".join(rest[:-1]))
            raise UserError(styles.complaint(rest[-1]) if raced else races.complaint(" ".join(rest)))
        return self._build(races[" ".join(rest)] if rest else "", style)

    def _build(self, race: str, style: str) -> "FinishScreen":
        self._tries += 1
        order = self.commission
        dice = SeededDice(f"{order.seed}/order/{self._tries}")
        build = load_builder().build(
            Recipe(race=race, style=style, path=order.path),
            order.xp,
            self.rules,
            dice,
            expected=order.expected,
        )
        return FinishScreen(order, self.deliver, build, partial(self._build, race, style))


class FinishScreen(PurseScreen):
    title = "Last touches"

    def __init__(
        self,
        commission: Commission,
        deliver: Deliver,
        build: Build,
        another: Callable[[], Screen] | None = None,
        *,
        is_bare: bool = False,
        is_kept: bool = False,
    ) -> None:
        """`is_bare` if its technique is still only a type."""
        self.deliver = deliver
        self.bench = Workbench(build, commission.rules, commission.xp if is_kept else None)
        super().__init__(self.bench)
        self.commission = commission
        self.another = another
        self.cursor = int(not another and build.xp > 0)
        self._bare = build.sheet.techniques if is_bare else ()

    def shown(self) -> Go:
        """The steps give the free technique only its type, so the workshop comes first."""
        bare, self._bare = self._bare, ()
        return WorkshopScreen(self.bench, bare[0]) if bare else None

    def menu(self) -> Menu:
        bench = self.bench
        missed = unclaimed(bench.sheet, self.rules)
        about = f"The steps left out {', '.join(missed)}." if missed else "XP that is left over is kept."
        items = [
            Item("Ready", self._ready, detail=[about], words=["done"]),
            Item("Spend my XP for me", self._advise, detail=["The builder spends it. You can undo that."]),
            *shelves(bench),
            Item("Take something back…", lambda: _Refunds(bench), detail=["Its XP is yours to spend again."]),
        ]
        return Menu(items, detail_rows=1)

    def shortcuts(self) -> Sequence[Item]:
        bench, another = self.bench, self.another
        return [
            Item("Name", lambda: Question(self.title, "Name", self._rename, bench.sheet.name), key="n"),
            Item("Undo", self._undo, key="u", refusal=None if bench.builds[1:] else "nothing to undo"),
            *([Item("Another", lambda: Swap(another()), key="a")] if another else []),
            export_item(bench.sheet),
            *super().shortcuts(),
        ]

    def _ready(self) -> Go:
        self.bench.keep()
        return self.deliver(self.bench.builds[-1])

    def _advise(self) -> Go:
        return Notice(self.spend_for_me(keeps_techniques=True))

    def spend_for_me(self, keeps_techniques: bool) -> str:
        """Returns what was bought. A technique that the player designed is left as it is."""
        bench, bought = self.bench, []
        sheet, xp = bench.sheet, bench.xp
        for attempt in range(_TRIES_TO_SPEND):
            dice = SeededDice(f"{self.commission.seed}/advice/{attempt}")
            for purchase in load_builder().spend(sheet, xp, self.rules, dice):
                offer = quote(purchase, sheet, self.rules, xp, creating=True)
                after = evolve(sheet, **offer.changes)
                is_meddling = keeps_techniques and not set(bench.sheet.techniques) <= set(after.techniques)
                if not (offer.refusal or is_meddling):
                    sheet, xp = after, xp - offer.xp
                    bought.append(offer.label)
        self.cursor = 0
        if not bought:
            return f"Nothing worth having costs {xp} XP or less."
        bench.become(sheet, xp)
        return f"Bought {', '.join(bought)}. {xp} XP is left."

    def _undo(self) -> Go:
        self.bench.builds.pop()
        self.bench.keep()
        return None

    def _rename(self, typed: str) -> Go:
        self.bench.become(evolve(self.bench.sheet, name=reader.name(typed, "name")), self.bench.xp)
        return BACK


_refunds = lru_cache(maxsize=1)(refunds)


class _Refunds(PurseScreen):
    title = "Take something back"

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.bench = bench

    def menu(self) -> Menu:
        items = [
            Item(each.label, partial(self._take, each), [f"{each.xp:+} XP"], refusal=each.refusal)
            for each in _refunds(self.bench.sheet, self.rules)
        ]
        return Menu([*items, Item("Done", lambda: BACK, key="d")], detail_rows=0)

    def _take(self, refund: Refund) -> Go:
        self.bench.become(refund.sheet, self.bench.xp + refund.xp)
        return Notice(f"{refund.label} is gone.")
