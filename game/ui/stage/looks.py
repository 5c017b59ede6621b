"""A fighter's look: what its sheet suggests, under its own row, the player's choices and its forms."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar
from zlib import crc32

from attrs import evolve, fields

from game.fighters.roster import ROSTER
from game.fighters.sheet import Sheet
from game.rules.library import Library
from game.rules.stage_tables import COLOURS, FORM_LOOKS, LOOK_PARTS, LOOKS, RACE_LOOKS, Look

T = TypeVar("T")
Chosen = Mapping[str, str]
"""A player's choices: a colour for each of DYES, and a part, or none, for each of SLOTS."""

DYES = {"skin": "skin", "hair": "hair", "top": "cloth", "legs": "cloth", "trim": "cloth", "ki": "ki"}
"""What can be coloured, and the use that a colour is offered for."""
SLOTS = {"head": "hair", "hat": "hat", "face": "face", "body": "body", "back": "back", "hand": "hand"}
_HEIGHTS = {1: 82, 2: 91, 3: 100, 4: 106, 5: 116}
_BY_STYLE = {
    "brawler": "headband",
    "sniper": "scarf",
    "mixed": "sash",
    "tank": "armour",
    "charger": "cape",
    "bomber": "rockets",
    "skirmisher": "mask",
}
_BY_GEAR = {"armor": "armour", "weapon": "sword"}
_STOUT = {"tank": 125, "grappler": 130, "brawler": 110, "sniper": 90, "skirmisher": 88, "duelist": 88}


def look_of(sheet: Sheet, rules: Library, chosen: Chosen | None = None) -> Look:
    """The second of two with one name wears other colours."""
    first_name = re.sub(r" \d+$", "", sheet.name)
    own = _row_for(sheet.name, rules)
    twin = None if own else _row_for(first_name, rules)
    row = own or twin
    look = _from_sheet(sheet, rules, dressed=not (row and row.parts))
    if row:
        look = _laid_over(look, row, rules)
    if twin and sheet.role == "hero":
        look = evolve(look, top=look.trim, sleeves=look.sleeves and look.trim, trim=look.top, ki="violet")
    return _as_chosen(look, chosen or {}, rules)


def in_forms(look: Look, forms: Sequence[str], rules: Library) -> Look:
    """A form's height and girth are shares of the fighter's own, and new hair knocks off a hat."""
    for form in filter(None, map(rules[FORM_LOOKS].get, forms)):
        if any(rules[LOOK_PARTS][key].slot == "hair" for key in form.parts):
            look = _without(look, "hat", rules)
        height, girth = look.height * (form.height or 100) // 100, look.girth * (form.girth or 100) // 100
        look = evolve(_laid_over(look, form, rules), height=min(135, height), girth=min(175, girth))
    return look


def colours_for(use: str, rules: Library) -> list[str]:
    return [key for key, colour in rules[COLOURS].items() if use in colour.uses]


def in_words(look: Look, rules: Library) -> str:
    build = ["tall" if look.height > 104 else "small" if look.height < 95 else ""]
    build += ["burly" if look.girth > 115 else "slight" if look.girth < 92 else ""]
    clothes = " and ".join(dict.fromkeys([look.top, look.legs]))
    body = [*filter(None, build), f"{look.skin}-skinned", f"in {clothes}"]
    parts = ", ".join(rules[LOOK_PARTS][key].name for key in look.parts)
    return f"{parts if look.bodiless else ', '.join(body) + f', with {parts}' * bool(parts)}; {look.ki} Ki"


def _row_for(name: str, rules: Library) -> Look | None:
    looks = rules[LOOKS]
    named = (look for look in reversed([*looks.values()]) if look.name == name)
    cast = (looks.get(key) for key, row in rules[ROSTER].items() if row.name == name)
    return next(named, None) or next(cast, None)


def _from_sheet(sheet: Sheet, rules: Library, dressed: bool) -> Look:
    """Drawn by the name, so that a fighter looks the same in every bout, however it grows."""

    def drawn(what: str, options: Sequence[T], otherwise: T) -> T:
        lot = crc32(f"{what}/{sheet.name}".encode(errors="replace")) >> 8
        return options[lot % len(options)] if options else otherwise

    race = rules[RACE_LOOKS].get(sheet.race) or rules[RACE_LOOKS]["earthling"]
    cloth = colours_for("cloth", rules)
    top = drawn("top", cloth, "orange")
    others = [each for each in cloth if each != top]
    worn = [drawn("head", race.heads, ""), *race.parts, _BY_STYLE.get(sheet.style, "")]
    worn += [part for word, part in _BY_GEAR.items() if any(word in item for item in sheet.gear)]
    worn += ["cape"] * (sheet.role == "villain")
    tails = [key for key in race.parts if rules[LOOK_PARTS][key].slot == "tail"] + [race.tail] * sheet.tail
    look = Look(
        skin=drawn("skin", race.skins, "tan"),
        hair=drawn("hair", race.hairs, "black"),
        eyes="red" if sheet.is_demonic else "ink",
        top=top,
        legs=drawn("legs", others, "blue"),
        trim=drawn("trim", others, "red"),
        ki=drawn("ki", colours_for("ki", rules), "cyan"),
        height=_HEIGHTS.get(sheet.size, 120),
        girth=_STOUT.get(sheet.style, 100),
    )
    return _laid_over(look, Look(parts=tuple(filter(None, [*worn * dressed, *tails]))), rules)


def _laid_over(look: Look, over: Look, rules: Library) -> Look:
    """A part takes the place of any other in its slot."""
    given: dict[str, Any] = {each.name: value for each in fields(Look) if (value := getattr(over, each.name))}
    slots = {rules[LOOK_PARTS][key].slot: key for key in (*look.parts, *over.parts)}
    given["parts"] = tuple(slots.values())
    return evolve(look, **given)


def _without(look: Look, slot: str, rules: Library) -> Look:
    return evolve(look, parts=tuple(key for key in look.parts if rules[LOOK_PARTS][key].slot != slot))


def _as_chosen(look: Look, chosen: Chosen, rules: Library) -> Look:
    """A choice from a pack that is not loaded now is passed over."""
    for key, value in chosen.items():
        if key in DYES and value in rules[COLOURS]:
            sleeves = value if key == "top" and look.sleeves == look.top else look.sleeves
            dyed: dict[str, Any] = {key: value, "sleeves": sleeves}
            look = evolve(look, **dyed)
        elif key in SLOTS and not value:
            look = _without(look, SLOTS[key], rules)
        elif key in SLOTS and value in rules[LOOK_PARTS]:
            look = _laid_over(look, Look(parts=(value,)), rules)
    return look
