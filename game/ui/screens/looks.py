"""Choosing how a fighter looks. The choice is kept with the settings, under the fighter's name."""

from collections.abc import Sequence
from functools import partial

from game.fighters.roster import ROSTER, roster_sheet
from game.fighters.sheet import Sheet
from game.rules.ruleset import Ruleset
from game.rules.stage_tables import LOOK_PARTS, Look
from game.ui.app import App
from game.ui.dialogs import Picker, prose
from game.ui.model import BACK, Item, Menu, Row, Screen, Space
from game.ui.poster import Poster
from game.ui.stage.looks import DYES, SLOTS, Chosen, colours_for, in_words, look_of
from game.ui.stage.posters import mirror
from game.ui.stage.wardrobe import Wardrobe
from game.ui.text import Text

_NAMES = {
    "head": "Head",
    "hair": "Hair colour",
    "skin": "Skin",
    "hat": "Hat",
    "face": "Face",
    "top": "Top",
    "legs": "Legs",
    "trim": "Trim",
    "body": "Over the top",
    "back": "On the back",
    "hand": "In the hand",
    "ki": "Ki colour",
}


def look_item(app: App, sheet: Sheet, rules: Ruleset) -> Item:
    return Item("Appearance", lambda: LookScreen(app, sheet, rules), key="a")


def whose_look(app: App) -> Screen:
    def dress(key: str) -> Screen:
        return LookScreen(app, roster_sheet(key, app.xp, app.rules), app.rules)

    cast = sorted(app.rules[ROSTER].values(), key=lambda each: each.role != "hero")
    items = [Item(each.name, partial(dress, each.id)) for each in cast]
    intro = ["For a fighter of your own, press a as you set up a game, or on your sheet in a bout."]
    return Picker("Whose look?", lambda: items, intro=intro, detail_rows=0)


class LookScreen(Screen):
    help = (
        "Pick a row, or press the left and right arrows, to go through what it can be. It is only for show.",
    )

    def __init__(self, app: App, sheet: Sheet, rules: Ruleset) -> None:
        self.app, self.sheet, self.rules = app, sheet, rules
        self.title = f"How {sheet.name} looks"

    @property
    def _chosen(self) -> Chosen:
        return self.app.settings.looks.get(self.sheet.name, {})

    @property
    def _look(self) -> Look:
        return look_of(self.sheet, self.rules, self._chosen)

    def body(self, space: Space) -> Sequence[Row]:
        shot = mirror(Wardrobe(self.rules, self.app.settings.looks), self.sheet)
        drawn = Poster([shot], self.rules, self.app).rows(space, space.height)
        return drawn or prose([f"{self.sheet.name}: {in_words(self._look, self.rules)}."])

    def menu(self) -> Menu:
        look = self._look
        rows = [
            Item(name, partial(self._turn, key, 1), [self._told(look, key)]) for key, name in _NAMES.items()
        ]
        reset = Item("As it was", partial(self._keep, {}), key="r", inline=True)
        return Menu(
            [*rows, reset, Item("Done", lambda: BACK, key="d", inline=True)], detail_rows=0, leaves=13
        )

    def shortcuts(self) -> Sequence[Item]:
        keys = [] if self.app.plain else list(_NAMES)[self.cursor :][:1]
        steps = (("Previous", -1, "left"), ("Next", 1, "right"))
        return [
            Item(name, partial(self._turn, key, by), key=arrow) for key in keys for name, by, arrow in steps
        ]

    def _worn(self, look: Look, key: str) -> str:
        if key in DYES:
            return str(getattr(look, key))
        return next((part for part in look.parts if self.rules[LOOK_PARTS][part].slot == SLOTS[key]), "")

    def _told(self, look: Look, key: str) -> Text:
        worn = self._worn(look, key)
        return worn if key in DYES else self.rules[LOOK_PARTS][worn].name if worn else [("dim", "nothing")]

    def _turn(self, key: str, by: int) -> None:
        if key in DYES:
            options = colours_for(DYES[key], self.rules)
        else:
            parts = self.rules[LOOK_PARTS].values()
            options = [""] * (key != "head") + [p.id for p in parts if p.slot == SLOTS[key] and p.offered]
        worn = self._worn(self._look, key)
        place = options.index(worn) + by if worn in options else 0
        self._keep({**self._chosen, key: options[place % len(options)]})

    def _keep(self, chosen: Chosen) -> None:
        self.app.change(looks={**self.app.settings.looks, self.sheet.name: chosen})
