"""Choosing the rules for new games: a ruleset, each house rule alone, and variants."""

from functools import partial

from game.rules.library import Library
from game.rules.ruleset import HOUSE_RULES, PRESETS, VARIANTS, Amendment, Ruleset, load_ruleset
from game.ui.app import App
from game.ui.dialogs import on_off
from game.ui.model import BACK, Go, Item, Menu, Screen
from game.ui.text import Text, counted


def rules_item(app: App) -> Item:
    rules = app.rules
    variants = [rules[VARIANTS][key].name for key in rules.variants]
    return Item(
        "Rules…",
        lambda: RulesetScreen(app),
        [", ".join([rules.name.title(), *variants])],
        detail=["The book as printed or with house rules, one by one; and variant rule sets."],
    )


class RulesetScreen(Screen):
    title = "Rules for new games"
    help = (
        "Book is the rulebook as printed, which expects a storyteller. Arena adds the house rules listed.",
        "A variant swaps in other rules for one part of a fight. Two cannot swap the same part.",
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
        self.app.rules = load_ruleset(key, self.rules.variants, self.rules.packs)
        return None

    def _house_rule(self, key: str) -> Go:
        rules = self.rules
        wanted = set(rules.house_rules) ^ {key}
        presets = self.library[PRESETS].values()
        name = next((preset.id for preset in presets if set(preset.house_rules) == wanted), "custom")
        rows = {each: row for each, row in self.rows.items() if each in wanted}
        self.app.rules = Ruleset(name, rows, rules.variants, rules.packs)
        return None

    def _variant(self, key: str) -> Go:
        rules = self.rules
        self.app.rules = Ruleset(
            rules.name, rules.house_rules, sorted(set(rules.variants) ^ {key}), rules.packs
        )
        return None
