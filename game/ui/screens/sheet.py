"""A fighter on screen: the whole sheet, or the card that stays in view while it is being changed."""

import re
from collections.abc import Iterator, Sequence

from attrs import evolve

from game.combat.fighter.ring_stamina import duel_stamina
from game.fighters.builder import STYLES
from game.fighters.innate import resting_profile
from game.fighters.legality import is_known
from game.fighters.sheet import ATTRIBUTE_TREES, SKILL_TREES, Sheet
from game.fighters.stat_names import FAMILY_STATS, Stat
from game.fighters.stats import STATS
from game.fighters.tables import FORMS, RACES
from game.rules.errors import UserError
from game.rules.plurals import counted
from game.rules.ruleset import Ruleset
from game.ui.dialogs import prose
from game.ui.model import BACK, Item, Menu, Panel, Row, Screen, Space
from game.ui.screens.export import export_item
from game.ui.sheet_text import dot_grid, sheet_lines
from game.ui.text import Line, Style, Text, clip, joined, line, styled

_TALL, _WIDE = 32, 82
_FIGURES = (
    "Life is what you can take; Ki pays for attacks; Influx is the most Ki that you can spend in a round.",
    "An attack rolls its attack dice, less the foe's Defense. Each 8, 9 or 10 is a success.",
    "A hit rolls its damage dice, and each success that is not soaked deals the Damage Value.",
)


class SheetScreen(Screen):
    help = _FIGURES

    def __init__(self, sheet: Sheet, rules: Ruleset, *more: Item) -> None:
        self.more = more
        self.sheet = sheet
        self.rules = rules
        self.title = sheet.name

    def status(self) -> Text:
        return joined(["Character sheet", _extra_life(self.sheet, self.rules)])

    def body(self, space: Space) -> Sequence[Row]:
        if space.plain:
            return prose(sheet_lines(self.sheet, self.rules, space.width - 4, "")[1:])
        lines = sheet_lines(self.sheet, self.rules, space.width - 2)[1:]
        return [[Panel("", [_headed(f" {text}") for text in lines], framed=False)]]

    def menu(self) -> Menu:
        items = [Item("Back", lambda: BACK), *self.more]
        return Menu([evolve(item, inline=True) for item in items], detail_rows=0)


def _headed(text: str) -> Line:
    return styled(text, "title") if text.isupper() else _inked(text)


def sheet_key(sheet: Sheet, rules: Ruleset) -> Item:
    return Item("Sheet", lambda: SheetScreen(sheet, rules), key="s")


def stored_sheet(sheet: Sheet, rules: Ruleset) -> Screen:
    """Of a hero from an earlier game, whose rules need not have been these."""
    if not is_known(sheet, rules):
        raise UserError(f"{sheet.name} was made with a content pack or with rules that are not loaded")
    return SheetScreen(sheet, rules, export_item(sheet))


def kind_of(sheet: Sheet, rules: Ruleset) -> str:
    """`Saiyan brawler`."""
    if sheet.is_squad:
        return f"Goon squad, Menace {sheet.menace}"
    role = sheet.role if sheet.role != "hero" else ""
    style = rules[STYLES][sheet.style].name.lower() if sheet.style in rules[STYLES] else sheet.style
    return " ".join(filter(None, (rules[RACES][sheet.race].name, role or style)))


def card(sheet: Sheet, rules: Ruleset, width: int = 1_000) -> list[Text]:
    """Four lines: the figures that decide a duel, and what the fighter has learned."""
    stats = resting_profile(sheet, rules).stats

    def figure(name: str, key: Stat) -> Line:
        in_a_duel = duel_stamina(sheet, rules) * (key is Stat.LIFE and not sheet.is_squad)
        return line(("dim", f"{name} "), ("strong", str(stats[key] + in_a_duel)))

    def attack(name: str, family: str) -> Line:
        hit, damage, value, soak = (stats[key] for key in FAMILY_STATS[family].printed)
        return line(
            f"{name:<9}",
            *(("dim", "attack "), ("strong", f"{_dice(hit):<9}")),
            *(("dim", "damage "), ("strong", f"{f'{_dice(damage)} × {value}':<14}")),
            *(("dim", "soak "), ("strong", _dice(soak))),
        )

    basics = (Stat.LIFE, Stat.KI, Stat.INFLUX, Stat.ACTIONS, Stat.DEFENSE, Stat.SPEED, Stat.POWER_LEVEL)
    learned = [*(each.name for each in sheet.techniques), *(rules[FORMS][key].name for key in sheet.forms)]
    return [
        joined((figure(rules[STATS][key].name, key) for key in basics), "  "),
        attack("Physical", "physical"),
        attack("Energy", "energy"),
        clip(line(f"{'Knows':<9}", ("ki", ", ".join(learned) or "no technique yet")), width),
    ]


def card_row(sheet: Sheet, rules: Ruleset, space: Space) -> Row:
    title = " · ".join(filter(None, (sheet.name, kind_of(sheet, rules), _in_a_royale(sheet, rules))))
    lines = card(sheet, rules, 1_000 if space.plain else space.width - 4)
    return [Panel(title, [*lines, *_dots(sheet, space)], style="hero")]


def _in_a_royale(sheet: Sheet, rules: Ruleset) -> str:
    duel, royale = _added_life(sheet, rules)
    life = resting_profile(sheet, rules).stats.life + royale
    return f"Life {life} in a royale" * (duel != royale and not sheet.is_squad)


def _added_life(sheet: Sheet, rules: Ruleset) -> tuple[int, int]:
    """In a duel, and in a royale."""
    duel = duel_stamina(sheet, rules)
    return duel, rules.dials.royale_life + duel * rules.dials.stamina_in_every_bout


def _extra_life(sheet: Sheet, rules: Ruleset) -> str:
    """A sheet shows the book's Life, which is not the figure on the meter."""
    duel, royale = _added_life(sheet, rules)
    if sheet.is_squad or not duel:
        return ""
    return f"+{duel} Life in a duel" + (" or royale" if royale == duel else f", +{royale} in a royale")


def _dots(sheet: Sheet, space: Space) -> Iterator[Text]:
    """A tall window has room for the attributes, and beside a short menu for the skills too."""
    if space.plain or space.window < _TALL or space.width < _WIDE or sheet.is_squad:
        return
    for trees, rows in ((ATTRIBUTE_TREES, 11), (SKILL_TREES, 20)):
        if space.height >= rows:
            heading, *ratings = dot_grid(sheet, trees, space.width - 4, "●○")
            yield ""
            if trees is ATTRIBUTE_TREES:
                yield styled(heading, "dim")
            yield from map(_inked, ratings)


def _inked(ratings: str) -> Line:
    styles: dict[str, Style] = {"●": "warn", "○": "edge"}
    return [(styles.get(piece[:1], ""), piece) for piece in re.split("(●+|○+)", ratings)]


def _dice(count: int) -> str:
    """Penalties can outweigh a pool, but none is smaller than empty."""
    return counted(max(0, count), "die", "dice")
