"""A bout as plain data, and back. The dice and the ruleset are stored by whoever owns them."""

from typing import Any

from attrs import fields
from cattrs.preconf.json import make_converter

from game.combat.bout import Bout
from game.combat.combatant import Combatant
from game.combat.field import field_for
from game.combat.kit import Bearing, kit_for
from game.combat.setup import Stage
from game.fighters.sheet import Sheet
from game.rules.dice import Dice
from game.rules.ruleset import Ruleset

_converter = make_converter()
_DERIVED = {
    Combatant: ("kit", "profile", "stats"),
    Bout: ("rules", "field", "dice", "fighters", "names", "events", "legal"),
}


def _stored(thing: Combatant | Bout) -> dict[str, Any]:
    kept = [each for each in fields(type(thing)) if each.name not in _DERIVED[type(thing)]]
    return {each.name: _converter.unstructure(getattr(thing, each.name), each.type) for each in kept}


def _restored(record: type[Combatant] | type[Bout], data: dict[str, Any]) -> dict[str, Any]:
    kept = [each for each in fields(record) if each.name not in _DERIVED[record] and each.name in data]
    return {each.name: _converter.structure(data[each.name], each.type) for each in kept}


def snapshot(bout: Bout) -> dict[str, Any]:
    fighters = [
        {"sheet": _converter.unstructure(f.sheet), "stamina": f.kit.stamina, **_stored(f)}
        for f in bout.fighters
    ]
    return {**_stored(bout), "fighters": fighters}


def restore(data: dict[str, Any], rules: Ruleset, dice: Dice) -> Bout:
    fighters = []
    for each in data["fighters"]:
        kit = kit_for(_converter.structure(each["sheet"], Sheet), rules, each["stamina"])
        profile = kit.profile(_converter.structure(each["bearing"], Bearing))
        fighters.append(Combatant(kit, profile, profile.stats, **_restored(Combatant, each)))
    return Bout(
        rules=rules,
        field=field_for(_converter.structure(data["stage"], Stage).ground, rules),
        dice=dice,
        fighters=fighters,
        names={fighter.name: fighter.index for fighter in fighters},
        **_restored(Bout, data),
    )
