"""Spending XP and Soul Points, the same way at creation and between bouts."""

from collections.abc import Sequence
from functools import lru_cache, partial

from game.fighters.advancement import Quote, catalogue
from game.fighters.changes import preview
from game.fighters.sheet import Sheet, Technique
from game.fighters.stat_names import Stat
from game.fighters.techniques import KINDS
from game.fighters.workshop import describe
from game.rules.plurals import counted
from game.rules.ruleset import Ruleset
from game.ui.folding import folded
from game.ui.model import Go, Item, Menu, Notice, Row, Screen, Space
from game.ui.screens.purse import Purse
from game.ui.screens.sheet import card_row, sheet_key
from game.ui.screens.workshop import WorkshopScreen
from game.ui.text import Text, joined, styled

_SHELVES = {
    "Attributes": ("attribute", "level"),
    "Skills": ("skill",),
    "Techniques": ("technique",),
    "Forms": ("form", "improvement", "tail"),
    "Merits": ("merit",),
    "Powers": ("power",),
    "Milestones": ("milestone",),
}
_ABOUT = {
    "Attributes": "Dice for attack, damage and Defense, more Life and Ki, and Power Level.",
    "Skills": "Half the price of an attribute, and narrower. Finesse and Accuracy land blows.",
    "Techniques": "Design a signature move in the workshop, or add to one that you know.",
    "Forms": "Transformations, and the training that makes them cheaper and steadier.",
    "Merits": "Special knacks. After creation, each needs a Milestone to open it.",
    "Powers": "What the variants in play have for sale.",
    "Milestones": "Lasting gifts, paid for in Soul Points. Keep one point, or turn Demonic.",
}
_MOST_CHANGES = 5


@lru_cache(maxsize=2)
def _catalogue(sheet: Sheet, rules: Ruleset, xp: int, creating: bool) -> list[Quote]:
    return catalogue(sheet, rules, xp, creating=creating)


def shelves(purse: Purse) -> list[Item]:
    """An item for each kind of thing that this fighter could buy."""
    items = []
    for name in _SHELVES:
        shelf = ShelfScreen(purse, name)
        if (offers := shelf.offers()) or name == "Techniques":
            count = sum(not offer.refusal for offer in offers)
            within: Text = f"{count} within reach" if count else [("dim", "nothing within reach")]
            shown = "the workshop" if name == "Techniques" else within
            items.append(Item(f"{name}…", partial(ShelfScreen, purse, name), [shown], detail=[_ABOUT[name]]))
    return items


class PurseScreen(Screen):
    """Keeps the fighter's figures and funds in view."""

    help = (
        "Under each purchase are the figures that it would change.",
        "The Game Path caps every dot: 5 on Heroic, 10 on Paragon, 15 on Legendary.",
    )

    def __init__(self, purse: Purse) -> None:
        self.purse = purse
        self.rules = purse.rules

    def status(self) -> Text:
        points = self.purse.sheet.soul_points
        return joined([[("good", f"{self.purse.xp} XP")], counted(points, "Soul Point") if points else ""])

    def body(self, space: Space) -> Sequence[Row]:
        return [card_row(self.purse.sheet, self.rules, space)]

    def shortcuts(self) -> Sequence[Item]:
        return [sheet_key(self.purse.sheet, self.rules)]


class ShelfScreen(PurseScreen):
    def __init__(self, purse: Purse, shelf: str) -> None:
        super().__init__(purse)
        self.title = self.shelf = shelf

    def shown(self) -> Go:
        """Opens on something that can be bought."""
        items = self.menu().items
        if items[min(self.cursor, len(items) - 1)].refusal:
            self.cursor = next((n for n, item in enumerate(items) if not item.refusal), 0)
        return None

    def offers(self) -> list[Quote]:
        purse = self.purse
        stock = _catalogue(purse.sheet, purse.rules, purse.xp, purse.creating)
        offers = [offer for offer in stock if offer.kind in _SHELVES[self.shelf]]
        # Dots keep their places, so that one can be bought twice running.
        in_place = self.shelf in ("Attributes", "Skills")
        return offers if in_place else sorted(offers, key=lambda offer: bool(offer.refusal))

    def menu(self) -> Menu:
        # Every change to a technique goes through the workshop, which says whether it can still be fired.
        items = (
            self._designs() if self.shelf == "Techniques" else folded(list(map(self._item, self.offers())))
        )
        return Menu(items, detail_rows=3)

    def _designs(self) -> list[Item]:
        sheet, rules = self.purse.sheet, self.rules
        room = sheet.dots(Stat.INTELLIGENCE)
        kind = "physical" if sheet.dots(Stat.STRENGTH) >= sheet.dots(Stat.POWER) else "sphere"
        taken = {technique.name for technique in sheet.techniques}
        name = rules[KINDS][kind].name
        blank = Technique(name=f"{name} {len(taken) + 1}" if name in taken else name, kind=kind)
        new = Item(
            "Design a new technique…",
            lambda: WorkshopScreen(self.purse, blank),
            refusal=f"Intelligence {room} allows no more" if len(sheet.techniques) >= room else None,
            detail=["Pick a type, add advantages, and pay for some of them with drawbacks."],
        )
        known = (
            Item(
                f"Rework {each.name}…",
                partial(WorkshopScreen, self.purse, each),
                detail=[describe(each, rules)],
            )
            for each in sheet.techniques
        )
        return [*known, new]

    def _item(self, offer: Quote) -> Item:
        price = f"{offer.price} {'SP' if offer.kind == 'milestone' else 'XP'}"
        refusal = offer.refusal and offer.refusal.removeprefix(f"{offer.label} ")
        name, _, rating = offer.label.rpartition(" ")
        is_dot = offer.kind in ("attribute", "skill", "level")
        return Item(
            f"{name} {int(rating) - 1} to {rating}" if is_dot else offer.label,
            partial(self._buy, offer),
            [price, styled(offer.summary, "dim") if is_dot else ""],
            refusal=refusal,
            detail=partial(self._detail, offer),
            words=[offer.id, offer.label, f"learn {offer.id}"],
        )

    def _changes(self, offer: Quote) -> str:
        return ", ".join(map(str, preview(offer, self.purse.sheet, self.rules)[:_MOST_CHANGES]))

    def _detail(self, offer: Quote) -> list[Text]:
        return [offer.summary, styled(self._changes(offer), "good")]

    def _buy(self, offer: Quote) -> Go:
        changes = self._changes(offer)
        self.purse.buy(offer.id)
        return Notice(f"{offer.label}: {changes or 'done'}.")
