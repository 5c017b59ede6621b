"""The technique workshop: a design, its price, and whether its owner can fire it."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from game.fighters.advancement import Quote, quote
from game.fighters.changes import changes_between
from game.fighters.innate import resting_profile
from game.fighters.sheet import Technique
from game.fighters.techniques import DISADVANTAGES, KINDS, price_of
from game.fighters.workshop import Edit, describe, edits, firing, technique_id
from game.rules import reader
from game.rules.errors import UserError
from game.ui.dialogs import Question, prose
from game.ui.folding import folded
from game.ui.model import BACK, Go, Item, Menu, Row, Screen, Space
from game.ui.screens.purse import Purse
from game.ui.text import Text, joined, sentence

_BENCHES = {
    "Type": "Physical, a sphere, a beam, an area attack or an aura.",
    "Advantages": "Each rank costs XP, and 1 more Ki every time that you use it.",
    "Drawbacks": "Disadvantages give XP back, down to the base price.",
    "Remove": "Take a rank of something off again.",
}


class WorkshopScreen(Screen):
    title = "Technique workshop"
    help = (
        "A technique costs XP once, and Ki each time. Its Ki must fit within your Influx for the round.",
        "Nothing is spent until you choose Learn. At creation, the first is free, with 10 XP of options.",
    )

    def __init__(self, purse: Purse, design: Technique) -> None:
        self.purse = purse
        self.rules = purse.rules
        self.designs = [design]
        self.known = design in purse.sheet.techniques
        self.cursor = len(_BENCHES) + 1 if self.known else 0

    @property
    def design(self) -> Technique:
        return self.designs[-1]

    def status(self) -> Text:
        return [("good", f"{self.purse.xp} XP")]

    def quote(self, design: Technique) -> Quote:
        purse = self.purse
        return quote(technique_id(design), purse.sheet, self.rules, purse.xp, creating=purse.creating)

    def body(self, space: Space) -> Sequence[Row]:
        design, rules = self.design, self.rules
        price, cost = price_of(design, rules), self.quote(design).price
        fire = firing(design, resting_profile(self.purse.sheet, rules).stats, rules)
        costs: list[Text] = [
            [("bad" if cost > self.purse.xp else "strong", f"{cost} XP to learn")],
            f"list price {price.xp} XP",
            [("ki", f"{price.ki} Ki a use")],
            f"{price.life} Life a use" if price.life else "",
            f"{price.sustain} Ki a turn" if price.sustain else "",
        ]
        verdict: Text = [("good", f"You can fire it: it takes {fire.needed} of your {fire.influx} Influx.")]
        if fire.obstacle:
            verdict = [("bad", f"You cannot fire it yet: it {fire.obstacle}.")]
        return prose([describe(design, rules), joined(costs), verdict], design.name, "hero")

    def edits(self, bench: str) -> list[Edit]:
        found = edits(self.design, self.purse.sheet, self.rules)
        # Those that repeat for every attribute would crowd out the rest.
        listed = (edit for edit in found if self._bench_of(edit) == bench)
        return sorted(listed, key=lambda edit: (bool(edit.refusal), edit.key.count(":")))

    def _bench_of(self, edit: Edit) -> str:
        verb, key, *_ = edit.key.split(":")
        drawback = verb == "meter" or key in self.rules[DISADVANTAGES]
        return {"kind": "Type", "drop": "Remove"}.get(verb, "Drawbacks" if drawback else "Advantages")

    def menu(self) -> Menu:
        fixed = "a learned technique keeps its type" if self.known and not self.purse.creating else None
        refusals = {"Type": fixed, "Remove": None if self.edits("Remove") else "nothing has been added"}
        items = [
            Item(f"{bench}…", partial(_Bench, self, bench), refusal=refusals.get(bench), detail=[about])
            for bench, about in _BENCHES.items()
        ]
        offer = self.quote(self.design)
        rename = Item(
            "Name it…",
            lambda: Question(self.title, "Name", self._rename, self.design.name),
            refusal="it has its name" if self.known and not self.purse.rename else None,
        )
        learn = Item("Learn", self._learn, [f"{offer.price} XP"], refusal=offer.refusal)
        if self.design in self.purse.sheet.techniques:
            learn = Item("Done", lambda: BACK, detail=["Keep it as it is."])
        return Menu([*items, rename, learn])

    def shortcuts(self) -> Sequence[Item]:
        return [Item("Undo", self._undo, key="u", refusal=None if self.designs[1:] else "nothing to undo")]

    def change(self, design: Technique) -> None:
        """A design that is still named after its type follows the type."""
        kinds = self.rules[KINDS]
        taken = {technique.name for technique in self.purse.sheet.techniques}
        follows = design.name == kinds[self.design.kind].name and not self.known
        name = kinds[design.kind].name
        self.designs.append(evolve(design, name=name) if follows and name not in taken else design)

    def _undo(self) -> Go:
        self.designs.pop()
        return None

    def _rename(self, typed: str) -> Go:
        name = reader.name(typed, "name")
        others = [
            each.name.casefold() for each in self.purse.sheet.techniques if each.name != self.design.name
        ]
        if name.casefold() in others:
            raise UserError(f"you already know a technique called {name}")
        if self.known and self.purse.rename:
            self.purse.rename(self.design.name, name)
        self.designs = [evolve(design, name=name) for design in self.designs]
        return BACK

    def _learn(self) -> Go:
        self.purse.buy(technique_id(self.design))
        return BACK


class _Bench(Screen):
    """One kind of edit, under the same view of the design."""

    def __init__(self, workshop: WorkshopScreen, bench: str) -> None:
        self.workshop = workshop
        self.rules = workshop.rules
        self.bench = bench
        self.title = f"{workshop.title}: {bench.lower()}"
        self.help = workshop.help

    def status(self) -> Text:
        return self.workshop.status()

    def body(self, space: Space) -> Sequence[Row]:
        return self.workshop.body(space)

    def shortcuts(self) -> Sequence[Item]:
        return [Item("Done", lambda: BACK, key="d"), *self.workshop.shortcuts()]

    def menu(self) -> Menu:
        items = folded([self._item(edit) for edit in self.workshop.edits(self.bench)])
        return Menu(items or [Item("Done", lambda: BACK)], headings=("List XP", "Ki"))

    def _item(self, edit: Edit) -> Item:
        now, then = price_of(self.workshop.design, self.rules), price_of(edit.technique, self.rules)
        return Item(
            edit.label.removeprefix("Change to "),
            partial(self._make, edit),
            [f"{then.xp - now.xp:+}", f"{then.ki - now.ki:+}"],
            refusal=edit.refusal,
            detail=lambda: [sentence(edit.summary), [("good", self._changes(edit))]],
        )

    def _changes(self, edit: Edit) -> str:
        design = self.workshop.design
        sheet = self.workshop.purse.sheet
        before, after = (evolve(sheet, techniques=(each,)) for each in (design, edit.technique))
        changes = [] if edit.refusal else changes_between(before, after, self.rules)
        return ", ".join(str(each).removeprefix(f"{design.name} ") for each in changes)

    def _make(self, edit: Edit) -> Go:
        self.workshop.change(edit.technique)
        self.workshop.cursor = 1 if self.bench == "Type" else len(_BENCHES) + 1
        return BACK if self.bench == "Type" else None
