"""Choosing the rules for new games: a ruleset, each house rule alone, and variants."""

from collections.abc import Sequence
from functools import partial

from game.rules.amendments import HOUSE_RULES, PRESETS, VARIANTS, Amendment
from game.rules.errors import UserError
from game.rules.library import Library
from game.rules.plurals import counted
from game.rules.ruleset import Ruleset, load_ruleset
from game.ui.app import App
from game.ui.dialogs import on_off
from game.ui.model import BACK, Go, Item, Menu, Notice, Panel, Row, Screen, Space
from game.ui.saga_rules import is_saga
from game.ui.text import Text, line, styled, table


def rules_item(app: App) -> Item:
    rules = app.rules
    variants = [rules[VARIANTS][key].name for key in rules.variants]
    return Item(
        "Rules…",
        lambda: RulesetScreen(app),
        [", ".join([rules.name.title(), *variants])],
        detail=["Saga, Arena or the Book; house rules, one by one; and variant rule sets."],
    )


class RulesetScreen(Screen):
    title = "Rules for new games"
    help = (
        "Book is the rulebook as printed, which expects a storyteller. Arena and Saga add house rules.",
        "A variant swaps in other rules for one part of a fight. Two cannot swap the same part.",
        "Variants do not run on Saga: switching one on takes you to Arena.",
    )

    def __init__(self, app: App) -> None:
        self.app = app
        self.library = Library(app.rules.packs)
        self.rows = {**self.library.rows(HOUSE_RULES.name), **app.rules.house_rules}

    @property
    def rules(self) -> Ruleset:
        return self.app.rules

    def status(self) -> Text:
        return f"{self.rules.name.title()}, {counted(len(self.rules.house_rules), 'house rule')}"

    def body(self, space: Space) -> Sequence[Row]:
        rows: list[list[Text]] = [
            [styled(each.name, "strong"), each.summary] for each in self.library[PRESETS].values()
        ]
        return [[Panel("", [line(" ", *row) for row in table(rows, space.width - 2)], framed=False)]]

    def menu(self) -> Menu:
        rules, library = self.rules, self.library
        items = [Item("Done", lambda: BACK, detail=["Keep the rules as they are marked."])]
        for key, preset in library[PRESETS].items():
            mark: Text = [("good", "in use")] if key == rules.name else ""
            items.append(
                Item(preset.name, partial(self._preset, key), ["ruleset", mark], detail=[preset.summary])
            )
        for key, row in self.rows.items():
            columns = ["house rule", on_off(key in rules.house_rules)]
            act = partial(self._house_rule, key)
            items.append(Item(row.get("name", key), act, columns, detail=[row.get("summary", "")]))
        for key, variant in library[VARIANTS].items():
            columns = ["variant", on_off(key in rules.variants)]
            act = partial(self._variant, key)
            items.append(
                Item(variant.name, act, columns, refusal=self._conflict(variant), detail=[variant.summary])
            )
        return Menu(items, detail_rows=3)

    def _conflict(self, variant: Amendment) -> str | None:
        for other in (self.library[VARIANTS][key] for key in self.rules.variants if key != variant.id):
            if shared := [part for part in variant.replaces if part in other.replaces]:
                return f"{other.name} also replaces {' and '.join(shared)}"
        return None

    def _preset(self, key: str) -> Go:
        return self._load(key, self.rules.variants)

    def _load(self, key: str, variants: Sequence[str]) -> Go:
        self.app.rules = load_ruleset(key, variants, self.rules.packs)
        if self.rules.name == key:
            return None
        wanted, given = (self.library[PRESETS][each].name for each in (key, self.rules.name))
        return Notice(f"Variants do not run on {wanted}, so these are the {given} rules.", "warn")

    def _house_rule(self, key: str) -> Go:
        rules = self.rules
        wanted = set(rules.house_rules) ^ {key}
        presets = self.library[PRESETS].values()
        name = next((preset.id for preset in presets if set(preset.house_rules) == wanted), "custom")
        rows = {each: row for each, row in self.rows.items() if each in wanted}
        changed = Ruleset(name, rows, rules.variants, rules.packs)
        if changed.variants and is_saga(changed):
            raise UserError("variants do not run with combos: switch them off first")
        self.app.rules = changed
        return None

    def _variant(self, key: str) -> Go:
        rules = self.rules
        variants = sorted(set(rules.variants) ^ {key})
        if variants and is_saga(rules):
            return self._load("saga", variants)
        self.app.rules = Ruleset(rules.name, rules.house_rules, variants, rules.packs)
        return None
