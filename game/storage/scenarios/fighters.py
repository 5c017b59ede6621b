"""A scenario's `[[fighters]]`: who they are, how they start, and who plays them."""

from pathlib import Path
from typing import Any, NamedTuple

import attrs

from game.combat.model.condition_names import Condition
from game.combat.model.setup import Entrant, free_name
from game.fighters.innate import known_forms
from game.fighters.roster import roster_sheet
from game.rules import limits, reader
from game.rules.library import Data, merged
from game.rules.reader import Mistakes, Shape, flag, keyed, list_of, mistake, table_of, whole
from game.rules.ruleset import Ruleset
from game.rules.spelling import folded
from game.storage.fighters import KEY_SYNONYMS, fighter_values, sheet_data, sheet_from, sheet_shapes
from game.storage.io.toml_files import FORMAT_KEY, read_toml
from game.storage.scenarios.stages import square
from game.storage.vocabulary import id_in, player_shape

HUMAN = "human"
_DEFAULT_XP = 50
_MOST_POINTS = 100_000
_SYNONYMS = KEY_SYNONYMS | {"position": "at", "side": "team", "ai": "player", "flying": "airborne"}


class Member(NamedTuple):
    entrant: Entrant
    player: str
    is_named: bool
    """By its own entry, and not by the roster or a file."""


def member_shape(rules: Ruleset, folder: Path) -> Shape:
    forms = list_of(id_in("forms", rules), limits.DOTS)
    starting: dict[str, Shape] = {
        "team": _team,
        "at": square,
        "airborne": flag,
        "life": whole(1, _MOST_POINTS),
        "ki": whole(0, _MOST_POINTS),
        "fatigue": whole(0, limits.DOTS),
        "conditions": list_of(_starting_condition(rules), limits.DOTS),
        "form": lambda value, at: forms([value] if isinstance(value, str) else value, at),
        "stance": id_in("stances", rules),
        "wear": table_of(id_in("gear", rules), whole(0, _MOST_POINTS)),
        "scouted": table_of(reader.name, whole(0, 2)),
        "arrives": whole(1, limits.ROUNDS),
        "contender": flag,
    }
    written = sheet_shapes(rules) | FORMAT_KEY

    def file(value: Any, place: str) -> Data:
        path = folder / reader.text(value, place).replace("\\", "/")
        return fighter_values(read_toml(path, "fighter"), rules, f"{path}:")

    sources = {
        "file": file,
        "roster": id_in("roster", rules),
        "xp": whole(0, limits.XP),
        "player": player_shape(HUMAN),
    }
    table = keyed(written | starting | sources, synonyms=_SYNONYMS)

    def shape(value: Any, place: str) -> Member:
        given = table(value, place)
        if "file" in given and "roster" in given:
            raise mistake(place, "give a file or a roster id, not both")
        if "xp" in given and "roster" not in given:
            raise mistake(place, "xp is for a roster fighter; any other fights as written")
        base = given.get("file", {})
        if "roster" in given:
            built = roster_sheet(given["roster"], given.get("xp", _DEFAULT_XP), rules)
            base = attrs.asdict(built, recurse=False)
        values = merged(base, {key: given[key] for key in given if key in written})
        if "name" not in values:
            raise mistake(place, "needs a name, a file or a roster id")
        if values.get("role") == "goons" and "life" in given:
            values.setdefault("squad_life", given["life"])
        sheet = sheet_from(values, rules, place)
        entrant = Entrant(sheet=sheet, **{key: given[key] for key in given if key in starting})
        known = known_forms(sheet, rules)
        if lacking := [key for key in entrant.form if key not in known]:
            raise mistake(place, f"{sheet.name} does not have {lacking[0]}; add it to `forms` to start in it")
        return Member(entrant, given.get("player", ""), "name" in given)

    return shape


def _team(value: Any, place: str) -> str:
    return str(whole(0, limits.FIGHTERS)(value, place)) if type(value) is int else reader.name(value, place)


def _starting_condition(rules: Ruleset) -> Shape:
    def shape(value: Any, place: str) -> Any:
        key = id_in("conditions", rules)(value, place)
        if rules.rows("conditions")[key].get("kind") == "threshold":
            raise mistake(place, f"{key} follows from a meter: set life or ki instead")
        if key in (Condition.GRAPPLED, Condition.HOLDING, Condition.CHARGING):
            raise mistake(place, f"{key} follows from an action: play it as a step")
        return key

    return shape


def read_cast(value: Any, rules: Ruleset, folder: Path, place: str, found: Mistakes) -> list[Member | None]:
    """None for each fighter that has a mistake. Teams that differ only in spelling are one team."""
    shape = member_shape(rules, folder)
    entries = found.attempt(list_of(reader.anything, limits.FIGHTERS), value, place)
    read = [found.attempt(shape, entry, f"{place}[{n}]") for n, entry in enumerate(entries or (), 1)]
    own = {member.entrant.sheet.name.casefold() for member in read if member and member.is_named}
    cast: list[Member | None] = []
    teams: dict[str, str] = {}
    names: set[str] = set()
    for number, member in enumerate(read, 1):
        if member:
            team, sheet = member.entrant.team, member.entrant.sheet
            if not member.is_named:
                sheet = attrs.evolve(sheet, name=free_name(sheet.name, names | own))
            elif sheet.name.casefold() in names:
                problem = f"two fighters are named {sheet.name!r}; give one another name"
                found.add(mistake(f"{place}[{number}]", problem))
            names.add(sheet.name.casefold())
            team = teams.setdefault(folded(team) or team, team)
            member = member._replace(entrant=attrs.evolve(member.entrant, sheet=sheet, team=team))
        cast.append(member)
    return cast if entries is not None else [None]


def member_data(entrant: Entrant) -> dict[str, Any]:
    """A fighter written in place."""
    blank = attrs.asdict(Entrant(sheet=entrant.sheet), recurse=False)
    starting = {
        key: value for key, value in attrs.asdict(entrant, recurse=False).items() if value != blank[key]
    }
    return sheet_data(entrant.sheet) | starting
