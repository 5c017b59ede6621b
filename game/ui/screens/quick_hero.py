"""A hero of one's own in five choices. The builder does the rest, as it does for the roster."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from attrs import evolve

from game.fighters.builder import STYLES, Build, Recipe, load_builder
from game.fighters.sheet import Technique
from game.fighters.tables import RACES
from game.fighters.techniques import KINDS
from game.rules import reader
from game.rules.dice import SeededDice
from game.rules.effects import Entry
from game.ui.dialogs import Picker, Question, summarised
from game.ui.model import BackTo, Go, Item, Menu, Row, Screen, Space
from game.ui.screens.creation import Commission, Deliver, FinishScreen
from game.ui.screens.sheet import card_row, sheet_key


class QuickHeroScreen(Screen):
    title = "Make my own"
    help = ("Everything has a value already, so change only what you care about.",)

    def __init__(self, commission: Commission, deliver: Deliver) -> None:
        self.commission = commission
        self.deliver = deliver
        self.rules = commission.rules
        sheet = self._built(Recipe(path=commission.path)).sheet
        first = sheet.techniques[0]
        signature = Technique(name=first.name, kind=first.kind)
        self.recipe = Recipe(
            name=sheet.name, race=sheet.race, style=sheet.style, techniques=(signature,), path=commission.path
        )
        self.build = self._built(self.recipe)

    def _built(self, recipe: Recipe) -> Build:
        order = self.commission
        dice = SeededDice(f"{order.seed}/quick")
        return load_builder().build(recipe, order.xp, order.rules, dice, expected=order.expected)

    def body(self, space: Space) -> Sequence[Row]:
        return [card_row(self.build.sheet, self.rules, space)]

    def menu(self) -> Menu:
        recipe, rules, signature = self.recipe, self.rules, self.recipe.techniques[0]
        kinds = {key: kind for key, kind in rules[KINDS].items() if kind.family != "aura"}
        dresser = self.commission.dresser
        items = [
            self._picker("Race", rules[RACES], recipe.race, lambda key: self._change(race=key)),
            self._picker("Style", rules[STYLES], recipe.style, self._restyle),
            self._picker("Signature technique", kinds, signature.kind, lambda key: self._sign(kind=key)),
            self._asker("Its name", signature.name, lambda name: self._sign(name=name)),
            self._asker("Your name", recipe.name, lambda name: self._change(name=name)),
            *([Item("Appearance…", partial(dresser, self.build.sheet))] if dresser else []),
            Item("Ready", lambda: self.deliver(self.build), words=["done"]),
            Item(
                "Last touches…",
                lambda: FinishScreen(self.commission, self.deliver, self.build),
                detail=["Change any dot, merit or technique by hand."],
            ),
        ]
        return Menu(items, detail_rows=2)

    def shortcuts(self) -> Sequence[Item]:
        return [sheet_key(self.build.sheet, self.rules)]

    def _picker(self, label: str, rows: Mapping[str, Entry], now: str, take: Callable[[str], Go]) -> Item:
        items = [summarised(row.name, partial(take, key), row.summary, key) for key, row in rows.items()]
        picker = partial(Picker, label, lambda: items, cursor=list(rows).index(now) if now in rows else 0)
        return Item(
            f"{label}…",
            picker,
            [rows[now].name if now in rows else now],
            detail=[rows[now].summary] if now in rows else [],
        )

    def _asker(self, label: str, now: str, take: Callable[[str], Go]) -> Item:
        question = partial(Question, self.title, label, lambda typed: take(reader.name(typed, "name")), now)
        return Item(f"{label}…", question, [now])

    def _restyle(self, key: str) -> Go:
        """A technique that the style cannot use gives way to its favourite."""
        wants, signature = self.rules[STYLES][key].kinds, self.recipe.techniques[0]
        strikes = [kind for kind in wants if self.rules[KINDS][kind].family != "aura"]
        kind = (
            signature.kind
            if signature.kind in wants
            else max(strikes, key=wants.__getitem__, default=signature.kind)
        )
        return self._change(style=key, techniques=(evolve(signature, kind=kind),))

    def _sign(self, **changes: Any) -> Go:
        return self._change(techniques=(evolve(self.recipe.techniques[0], **changes),))

    def _change(self, **changes: Any) -> Go:
        recipe = evolve(self.recipe, **changes)
        self.build, self.recipe = self._built(recipe), recipe
        self.cursor += 1
        return BackTo(self)
