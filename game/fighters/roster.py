"""The named fighters: who they are, what they say, and their sheets at any XP."""

from collections.abc import Mapping
from typing import Annotated

from attrs import evolve, field, fields, frozen

from game.fighters.builder import Build, Recipe, load_builder
from game.fighters.legality import lowest_path
from game.fighters.sheet import Sheet
from game.rules.dice import SeededDice
from game.rules.errors import UserError, unknown
from game.rules.library import Library, Table
from game.rules.ruleset import Ruleset
from game.rules.schema import IdIn

MOMENTS = ("entrance", "ahead", "hurt", "technique", "transform", "victory", "defeat")


@frozen(kw_only=True, eq=False)
class Character(Sheet):
    """Written like a fighter file. With `attributes` it is complete; without, a recipe for the builder."""

    id: str = ""
    summary: str = ""
    starter: bool = False
    """Offered to a new player."""
    lines: Mapping[str, tuple[str, ...]] = field(factory=dict)
    """What it may say at each of the MOMENTS."""
    path: str = ""
    born_with: tuple[Annotated[str, IdIn("merits")], ...] = ()
    """Merits that the builder adds for nothing."""

    @property
    def is_complete(self) -> bool:
        return bool(self.attributes) or self.is_squad

    @property
    def recipe(self) -> Recipe:
        shared = (each.name for each in fields(Recipe) if each.name != "max_level")
        return Recipe(**{name: getattr(self, name) for name in shared})


ROSTER = Table("roster", Character)


def characters(library: Library, role: str = "") -> list[Character]:
    return [each for each in library[ROSTER].values() if role in ("", each.role)]


def starters(library: Library) -> list[Character]:
    return [each for each in characters(library, "hero") if each.starter]


def character_named(name: str, library: Library) -> Character | None:
    return next((each for each in library[ROSTER].values() if each.name == name), None)


def roster_build(
    key: str, xp: int, rules: Ruleset, *, path: str = "", max_level: int = 0, expected: int = 0
) -> Build:
    """The same every time. A complete fighter or a squad comes as written, whatever the XP."""
    if key not in rules[ROSTER]:
        raise UserError(unknown("fighter", key, rules[ROSTER]))
    character = rules[ROSTER][key]
    if character.is_complete:
        sheet = Sheet(**{each.name: getattr(character, each.name) for each in fields(Sheet) if each.init})
        return Build(evolve(sheet, path=sheet.path or lowest_path(sheet, rules)), 0, 0)
    recipe = evolve(character.recipe, path=path or character.path, max_level=max_level)
    build = load_builder().build(recipe, xp, rules, SeededDice(f"roster/{key}"), expected=expected)
    return build._replace(sheet=evolve(build.sheet, merits=build.sheet.merits + character.born_with))


def roster_sheet(key: str, xp: int, rules: Ruleset, *, path: str = "", max_level: int = 0) -> Sheet:
    return roster_build(key, xp, rules, path=path, max_level=max_level).sheet
