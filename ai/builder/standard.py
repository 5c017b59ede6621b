"""The builder that the game finds as `standard`."""

from collections.abc import Iterable, Mapping
from math import fsum, sqrt

from attrs import evolve

from ai.builder.designs import repertoire
from ai.builder.names import fighter_names
from ai.builder.origins import newcomer, with_free_dots
from ai.builder.shopper import Shopper
from ai.builder.taste import Taste, one_of
from game.fighters.builder import STYLES, Build, Recipe, Style
from game.fighters.creation import STARTING_ZENI
from game.fighters.equipment import has_room
from game.fighters.innate import traits_of
from game.fighters.roster import character_named
from game.fighters.sheet import ATTRIBUTES, SKILLS, Sheet, path_for
from game.fighters.stat_names import Stat
from game.fighters.tables import GEAR, MERITS, RACES
from game.fighters.techniques import KINDS
from game.rules.dice import Dice
from game.rules.errors import UserError, unknown
from game.rules.portable import raised
from game.rules.ruleset import Ruleset


class StandardBuilder:
    def build(self, recipe: Recipe, xp: int, rules: Ruleset, dice: Dice, *, expected: int = 0) -> Build:
        race = _chosen("race", recipe.race, rules[RACES], dice)
        taste = Taste(rules[STYLES][_chosen("style", recipe.style, rules[STYLES], dice)], recipe, dice)
        name = recipe.name or self.names(1, dice)[0]
        sheet = newcomer(name, race, recipe.path or path_for(xp), taste, rules)
        designs = repertoire(sheet, taste, rules)
        wanted: dict[str, int] = {Stat.MANIPULATION: rules[KINDS][designs[0].kind].manipulation}
        wanted[Stat.INTELLIGENCE] = len(recipe.techniques)
        for merit in recipe.merits[:1]:
            wanted |= rules[MERITS][merit.partition(":")[0]].needs
        sheet, zeni = _equipped(with_free_dots(sheet, wanted, taste, rules), taste, rules)
        shopper = Shopper(sheet, rules[RACES][race].xp + xp, taste, rules, creating=True)
        shopper.claim_free_picks(designs)
        shopper.spend(designs, expected)
        return Build(shopper.sheet, shopper.xp, zeni)

    def spend(
        self, sheet: Sheet, xp: int, rules: Ruleset, dice: Dice, *, expected: int = 0, max_level: int = 0
    ) -> list[str]:
        if sheet.is_squad:
            return []
        character = character_named(sheet.name, rules)
        recipe = evolve(character.recipe if character else Recipe(), max_level=max_level)
        taste = Taste(rules[STYLES].get(sheet.style) or _nearest_style(sheet, rules), recipe, dice)
        shopper = Shopper(sheet, xp, taste, rules, creating=False)
        shopper.claim_milestones()
        shopper.spend(repertoire(sheet, taste, rules), expected)
        return shopper.bought

    def names(self, count: int, dice: Dice, taken: Iterable[str] = ()) -> list[str]:
        return fighter_names(count, dice, taken)


def _chosen(what: str, key: str, table: Mapping[str, object], dice: Dice) -> str:
    if key and key not in table:
        raise UserError(unknown(what, key, table))
    return key or one_of(list(table), dice)


def _nearest_style(sheet: Sheet, rules: Ruleset) -> Style:
    """For a fighter made by hand: the style whose weights best match where its dots are."""

    def likeness(style: Style) -> float:
        shared = fsum(style.dots.get(stat, 0) * sheet.dots(stat) for stat in (*ATTRIBUTES, *SKILLS))
        return float(shared / sqrt(fsum(raised(weight, 2) for weight in style.dots.values()) or 1))

    return max(rules[STYLES].values(), key=likeness)


def _equipped(sheet: Sheet, taste: Taste, rules: Ruleset) -> tuple[Sheet, int]:
    """The recipe's gear; or what it likes best of its style's, while the Zeni and its hands last."""
    if taste.recipe.gear:
        spent = sum(rules[GEAR][key].zeni for key in taste.recipe.gear)
        return evolve(sheet, gear=taste.recipe.gear), max(0, STARTING_ZENI - spent)
    swallows = not any("item" in trait.forbids for trait in traits_of(sheet, rules))
    liked = {key: weight * taste.whim(key) for key, weight in taste.style.gear.items()}
    worn: list[str] = []
    carried: list[str] = []
    zeni = STARTING_ZENI
    for key in sorted(liked, key=liked.__getitem__, reverse=True):
        item = rules[GEAR][key]
        usable = swallows if item.kind == "consumable" else has_room(worn, key, rules)
        if usable and item.zeni <= zeni:
            (carried if item.kind == "consumable" else worn).append(key)
            zeni -= item.zeni
    return evolve(sheet, gear=(*worn, *carried)), zeni
