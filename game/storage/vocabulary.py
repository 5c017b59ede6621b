"""The words that hand-written files use for the game's content, and the other names that people give them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from game.fighters.sheet import ATTRIBUTES, SKILLS
from game.rules.amendments import VARIANTS
from game.rules.bot_files import is_bot_file
from game.rules.library import Library, built_in, is_later_row
from game.rules.plugins import players, unknown_player
from game.rules.reader import Shape, mistake, one_of, text
from game.rules.spelling import OTHER_NAMES, Vocabulary, folded, shortened

ABBREVIATIONS = {
    "str": "strength", "dex": "dexterity", "sta": "stamina", "stam": "stamina", "stm": "stamina",
    "pow": "power", "pec": "precision", "pre": "precision", "man": "manipulation",
    "per": "perception", "wit": "wits", "int": "intelligence",
    "con": "constitution", "ref": "reflex", "reflexes": "reflex", "eud": "endurance", "end": "endurance",
}  # fmt: skip
ATTRIBUTE_WORDS = Vocabulary("attribute", ATTRIBUTES, ABBREVIATIONS)
SKILL_WORDS = Vocabulary("skill", SKILLS, {"res": "resilience"})

_BY_OTHER_NAME = {said: key for key, each in OTHER_NAMES.items() for said in each}
_SYNONYMS: Mapping[str, Mapping[str, str]] = {
    "races": {
        "human": "earthling",
        "half saiyajin": "half-saiyan",
        "saiyajin": "saiyan",
        "namek": "namekian",
        "namekain": "namekian",
    },
    # The book spells these several ways.
    "gear": {
        "weighted gui": "weighted-gi",
        **{
            f"{adjective} {gi}": key
            for gi in ("gi", "gui")
            for adjective, key in (
                ("weight combat", "weighted-combat-gi"),
                ("weighted combat", "weighted-combat-gi"),
                ("heavy weight", "heavy-weighted-gi"),
                ("heavy weighted", "heavy-weighted-gi"),
            )
        },
        "explorer outfit": "explorers-outfit",
        "senzu": "senzu-bean",
    },
    "models": {"bio android": "bio-engineered", "cyborg": "cybernetic-organism"},
    "roles": {"goon": "goons", "squad": "goons", "goon squad": "goons", "bad guy": "henchman"},
    "forms": _BY_OTHER_NAME,
    "stances": _BY_OTHER_NAME,
    "weather": {"none": "clear", "snow": "snowfall", "high temperature": "high-temperatures"},
    "terrain": {"rocks": "rock", "mountain": "rock", "trees": "forest", "buildings": "city"},
    "technique-kinds": {f"energy {kind}": kind for kind in ("sphere", "blast", "explosion", "beam", "aura")},
    "stats": ABBREVIATIONS,
}
_NOUNS = {"roster": "fighter", "technique-kinds": "kind", "difficulties": "difficulty", "wishes": "wish"}


@lru_cache(maxsize=256)
def words_of(table: str, library: Library) -> Vocabulary:
    """A table's ids, which its rows' names also stand for."""
    rows = dict(library.rows(table))
    if table == "powers":
        # A sheet keeps a variant's powers while that variant is off.
        for variant in library[VARIANTS].values():
            rows |= variant.content.get(table, {})
    names = {row["name"]: key for key, row in rows.items() if "name" in row}
    # What named a pack's row in 1.0 still does, though a row that the game has gained is spelt the same.
    packs_words = {folded(name) for name, key in names.items() if key not in built_in(table)}
    ids = [key for key in rows if not (folded(key) in packs_words and is_later_row(table, key))]
    noun = _NOUNS.get(table, table.removesuffix("s").replace("-", " "))
    return Vocabulary(noun, ids, {**_SYNONYMS.get(table, {}), **names})


def id_in(table: str, library: Library) -> Shape:
    """Reads the table only if a file refers to it."""

    def shape(value: Any, place: str) -> Any:
        return one_of(words_of(table, library))(value, place)

    return shape


def player_shape(*others: str) -> Shape:
    """An installed player, or one that the command line has loaded. A file cannot load code itself."""

    def shape(value: Any, place: str) -> Any:
        words = Vocabulary("player", [*others, *players()])
        if is_bot_file(text(value, place)) and not words.find(value):
            raise mistake(place, unknown_player(shortened(value)))
        return one_of(words)(value, place)

    return shape
