"""The keys of a scenario that describe where it is fought: the field, its terrain and the weather."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import evolve

from game.combat.battleground.generation import lay_out
from game.combat.model.setup import Ground, Square
from game.combat.model.tables import TERRAIN
from game.rules import limits, reader
from game.rules.dice import SeededDice
from game.rules.library import Data, Library
from game.rules.reader import Shape, flag, list_of, mistake, row_of, table_of, whole
from game.storage.vocabulary import id_in

OPEN = "."
_coordinate = whole(0, limits.FIELD_SIDE - 1)
square = row_of(_coordinate, _coordinate)


def stage_shapes(library: Library) -> dict[str, Shape]:
    side = whole(2, limits.FIELD_SIDE)
    return {
        "field": row_of(side, side),
        "terrain": _terrain(library),
        "map": _map(library),
        "weather": _weather(library),
        "moon": _moon,
        "ring": flag,
    }


def _weather(library: Library) -> Shape:
    def shape(value: Any, place: str) -> tuple[str, ...]:
        keys = list_of(id_in("weather", library), len(library.rows("weather")))(value, place)
        return tuple(dict.fromkeys(keys)) or ("clear",)

    return shape


def _moon(value: Any, place: str) -> bool:
    return (isinstance(value, str) and value.casefold() == "full") or flag(value, place)


def _terrain(library: Library) -> Shape:
    """Kinds to scatter, or a table of the squares that each kind covers."""
    kind = id_in("terrain", library)

    def squares(value: Any, place: str) -> Any:
        lone = isinstance(value, list) and value and isinstance(value[0], int)
        return list_of(square)([value] if lone else value, place)

    def shape(value: Any, place: str) -> Any:
        if isinstance(value, Mapping):
            return table_of(kind, squares)(value, place)
        return (
            ()
            if isinstance(value, str) and value.casefold() in ("", "none")
            else list_of(kind, 10)(value, place)
        )

    return shape


def _map(library: Library) -> Shape:
    """A drawing of the field, a line for each row. Spaces only make it easier to read."""

    def shape(value: Any, place: str) -> Ground:
        kinds = {each.glyph: key for key, each in library[TERRAIN].items()}
        rows = ["".join(line.split()) for line in reader.text(value, place).splitlines() if line.strip()]
        if len({len(row) for row in rows}) != 1:
            raise mistake(place, "every row must have the same number of squares")
        if max(len(rows), len(rows[0])) > limits.FIELD_SIDE:
            raise mistake(place, f"a field is at most {limits.FIELD_SIDE} squares each way")
        if strange := sorted(set("".join(rows)) - {OPEN, *kinds}):
            legend = ", ".join(f"{glyph} {key}" for glyph, key in kinds.items())
            raise mistake(place, f"unknown mark {strange[0]!r}; choose from {OPEN} open, {legend}")
        marks = (((x, y), mark) for y, row in enumerate(rows) for x, mark in enumerate(row))
        cells = tuple((at, kinds[mark]) for at, mark in marks if mark != OPEN)
        return Ground(width=len(rows[0]), height=len(rows), terrain=cells)

    return shape


def ground_from(given: Data, starts: Sequence[Square], seed: object, library: Library, place: str) -> Ground:
    """The default field grows to hold every square that the file names."""
    if "map" in given and "field" in given:
        raise mistake(place, "a map sets the size of the field: leave `field` out")
    terrain = given.get("terrain", ())
    placed = (
        {at: key for key, squares in terrain.items() for at in squares} if isinstance(terrain, dict) else {}
    )
    named = [*starts, *placed, (Ground().width - 1, Ground().height - 1)]
    width, height = given.get("field") or (max(x for x, _ in named) + 1, max(y for _, y in named) + 1)
    ground: Ground = given.get("map") or Ground(width=width, height=height)
    if outside := [list(at) for at in placed if at[0] >= ground.width or at[1] >= ground.height]:
        raise mistake(place, f"terrain at {outside[0]} is off the field")
    picks = [key for key in terrain if not (isinstance(terrain, dict) and terrain[key])]
    if isinstance(terrain, dict):
        picks = [key for key in picks if library[TERRAIN][key].floor]
    rolled = lay_out(picks, SeededDice(f"{seed}/terrain"), library, ground.width, ground.height)
    scattered = {at: key for at, key in rolled.terrain if at not in starts}
    return evolve(
        ground, terrain=tuple((scattered | dict(ground.terrain) | placed).items()), floor=rolled.floor
    )


def ground_data(ground: Ground) -> dict[str, Any]:
    """The keys that give this ground back."""
    terrain: dict[str, list[Square]] = {ground.floor: []} if ground.floor else {}
    for at, key in ground.terrain:
        terrain.setdefault(key, []).append(at)
    return {"field": [ground.width, ground.height]} | ({"terrain": terrain} if terrain else {})
