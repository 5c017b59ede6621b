"""A bout as plain data, and back. The dice and the ruleset are stored by whoever owns them."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from attrs import Attribute, fields
from cattrs.preconf.json import make_converter

from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.grid import field_for
from game.combat.model.loadout import ActiveEffects, loadout_for
from game.combat.model.setup import Stage
from game.combat.model.steps import STEP_KINDS, Step
from game.combat.model.tallies import TallyKey, read_key, written_tally
from game.fighters.sheet import Sheet
from game.rules.dice import Dice
from game.rules.errors import UserError, unknown
from game.rules.ruleset import Ruleset

_converter = make_converter()
_TALLY = dict[TallyKey, int]
_converter.register_unstructure_hook_func(lambda kind: kind == _TALLY, written_tally)
_converter.register_structure_hook_func(
    lambda kind: kind == _TALLY, lambda data, _: {read_key(key): int(count) for key, count in data.items()}
)


def _step_data(step: Step) -> dict[str, Any]:
    return {"step": step.name, **_converter.unstructure_attrs_asdict(step)}


def _step_from(data: dict[str, Any], _: object) -> Step:
    if data["step"] not in STEP_KINDS:
        raise UserError(unknown("step", data["step"], STEP_KINDS))
    return _converter.structure_attrs_fromdict(data, STEP_KINDS[data["step"]])


_converter.register_unstructure_hook(Step, _step_data)
_converter.register_structure_hook(Step, _step_from)

_DERIVED = {
    Combatant: ("loadout", "profile", "stats"),
    Bout: ("rules", "field", "dice", "fighters", "names", "events", "legal", "is_simulated"),
}


def saved_name(field: "Attribute[Any]") -> str:
    return str(field.metadata.get("saved_as", field.name))


class _Kept(NamedTuple):
    """A stored field. Its hooks are looked up once, since a bout is saved after every decision."""

    name: str
    saved_as: str
    kind: Any
    write: Callable[[Any], Any]
    read: Callable[[Any, Any], Any]


def _fields_of(record: type[Combatant] | type[Bout]) -> list[_Kept]:
    writer, reader = _converter.get_unstructure_hook, _converter.get_structure_hook
    return [
        _Kept(each.name, saved_name(each), each.type, writer(each.type), reader(each.type))
        for each in fields(record)
        if each.name not in _DERIVED[record]
    ]


_kept: Callable[[type], list[_Kept]] = cache(_fields_of)


def _stored(thing: Combatant | Bout) -> dict[str, Any]:
    return {saved_as: write(getattr(thing, name)) for name, saved_as, _, write, _ in _kept(type(thing))}


def _restored(record: type[Combatant] | type[Bout], data: dict[str, Any]) -> dict[str, Any]:
    return {name: read(data[key], kind) for name, key, kind, _, read in _kept(record) if key in data}


def snapshot(bout: Bout) -> dict[str, Any]:
    fighters = [
        {"sheet": _converter.unstructure(f.sheet), "stamina": f.loadout.stamina, **_stored(f)}
        for f in bout.fighters
    ]
    return {**_stored(bout), "fighters": fighters}


def restore(data: dict[str, Any], rules: Ruleset, dice: Dice) -> Bout:
    fighters = []
    for each in data["fighters"]:
        sheet = _converter.structure(each["sheet"], Sheet)
        loadout = loadout_for(sheet, rules, each["stamina"], each.get("boss_phase", 1))
        profile = loadout.profile(_converter.structure(each["bearing"], ActiveEffects))
        fighters.append(Combatant(loadout, profile, profile.stats, **_restored(Combatant, each)))
    return Bout(
        rules=rules,
        field=field_for(_converter.structure(data["stage"], Stage).ground, rules),
        dice=dice,
        fighters=fighters,
        names={fighter.name: fighter.index for fighter in fighters},
        **_restored(Bout, data),
    )
