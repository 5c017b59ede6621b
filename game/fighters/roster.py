"""The named fighters: who they are, what they say, and their sheets at any XP."""

from collections.abc import Mapping
from typing import Annotated

from attrs import evolve, field, fields, frozen

from game.fighters.builder import Build, Recipe, load_builder
from game.fighters.legality import MENACE, SQUAD_LIFE, lowest_path
from game.fighters.sheet import Sheet, path_for
from game.fighters.tables import FORMS, RACES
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
    offered: bool = True
    """Whether a campaign draws it unasked."""
    follower: bool = False
    """It only appears when a playbook calls it in."""
    squads: tuple[Annotated[str, IdIn("roster")], ...] = ()
    """A villain's own."""
    serves: Annotated[str, IdIn("roster", or_blank=True)] = ""
    """The villain whom a henchman's trick foreshadows."""

    @property
    def is_complete(self) -> bool:
        return bool(self.attributes) or self.is_squad

    @property
    def recipe(self) -> Recipe:
        shared = (each.name for each in fields(Recipe) if each.name not in ("max_level", "has_allies"))
        return Recipe(**{name: getattr(self, name) for name in shared})


ROSTER = Table("roster", Character)


def characters(library: Library, role: str = "") -> list[Character]:
    return [each for each in library[ROSTER].values() if role in ("", each.role) and not each.follower]


def starters(library: Library) -> list[Character]:
    return [each for each in characters(library, "hero") if each.starter]


def character_named(name: str, library: Library) -> Character | None:
    return next((each for each in library[ROSTER].values() if each.name == name), None)


def roster_build(
    key: str,
    xp: int,
    rules: Ruleset,
    *,
    path: str = "",
    max_level: int = 0,
    expected: int = 0,
    role: str = "",
) -> Build:
    """The same every time. A complete fighter comes as written, whatever the XP or the `role`."""
    if key not in rules[ROSTER]:
        raise UserError(unknown("fighter", key, rules[ROSTER]))
    character = rules[ROSTER][key]
    if character.is_complete:
        sheet = Sheet(**{each.name: getattr(character, each.name) for each in fields(Sheet) if each.init})
        sheet = evolve(sheet, path=sheet.path or lowest_path(sheet, rules))
        return Build(_reinforced(sheet, xp, rules) if sheet.is_squad else sheet, 0, 0)
    role = role or character.role
    forms = tuple(key for key in character.forms if not rules[FORMS][key].storyteller)
    written = rules.rows("roster")[key]
    level = 0 if max_level else written.get("power_level", 0)
    sizes = (character.size,) if "size" in written else rules[RACES][character.race].sizes
    size = min(sizes, key=lambda each: abs(each - character.size))
    recipe = evolve(
        character.recipe,
        path=path or character.path,
        max_level=max_level or level,
        role=role,
        forms=forms,
        size=size,
    )
    playbook = character.playbook if role == character.role else ""
    build = load_builder().build(recipe, xp, rules, SeededDice(f"roster/{key}"), expected=expected)
    merits = build.sheet.merits + character.born_with
    level = level or build.sheet.power_level
    return build._replace(sheet=evolve(build.sheet, merits=merits, playbook=playbook, power_level=level))


def _reinforced(squad: Sheet, xp: int, rules: Ruleset) -> Sheet:
    """Within the book's bounds for a squad (p.98)."""
    if not (rules.dials.xp_per_menace and xp):
        return squad
    menace = squad.menace + xp // rules.dials.xp_per_menace
    return evolve(
        squad,
        menace=max(squad.menace, min(MENACE[-1], menace)),
        squad_life=max(squad.squad_life, min(SQUAD_LIFE[-1], squad.squad_life * menace // squad.menace)),
        path=path_for(xp),
    )


def roster_sheet(key: str, xp: int, rules: Ruleset, *, path: str = "", max_level: int = 0) -> Sheet:
    return roster_build(key, xp, rules, path=path, max_level=max_level).sheet
