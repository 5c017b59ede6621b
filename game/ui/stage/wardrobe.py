"""Who wears what, for as long as one screen is open."""

from collections.abc import Mapping

from game.fighters.sheet import Sheet
from game.rules.library import Library
from game.rules.stage_tables import Look
from game.ui.stage.looks import Chosen, in_forms, look_of
from game.ui.stage.sprites import Costume, costume_of


class Wardrobe:
    def __init__(self, rules: Library, chosen: Mapping[str, Chosen]) -> None:
        """`chosen` is by fighter name."""
        self.rules, self.chosen = rules, chosen
        self._looks: dict[str, Look] = {}
        self._costumes: dict[tuple[Look, tuple[str, ...]], Costume] = {}

    def look(self, sheet: Sheet) -> Look:
        if sheet.name not in self._looks:
            self._looks[sheet.name] = look_of(sheet, self.rules, self.chosen.get(sheet.name))
        return self._looks[sheet.name]

    def costume(self, sheet: Sheet, forms: tuple[str, ...] = ()) -> Costume:
        look = self.look(sheet)
        if (look, forms) not in self._costumes:
            self._costumes[look, forms] = costume_of(in_forms(look, forms, self.rules), self.rules)
        return self._costumes[look, forms]
