"""The source that is handed to mypyc means what the game's own does. It is run here uncompiled."""

import ast
from importlib import import_module

import pytest
from attrs import fields

from scripts.compiling.lowering import lowered
from scripts.compiling.sources import hot_sources

SOURCES = hot_sources()
LOWERED = lowered(SOURCES)
TOY = '''"""A module."""

from typing import NamedTuple


class Blow(NamedTuple):
    dice: int
    rate: int = 8
    marks: tuple[str, ...] = ()


def blows():
    return [Blow(1), Blow(Blow(2).dice, 7), Blow(3, rate=6), Blow(*[4, 5])]
'''


def run(source):
    names = {"__name__": __name__}
    exec(source, names)
    return names


def test_named_tuples_are_made_with_their_defaults():
    made = run(lowered({"toy.py": TOY})["toy.py"])["blows"]()
    assert made == [(1, 8, ()), (2, 7, ()), (3, 6, ()), (4, 5, ())]
    assert made[1].rate == 7


@pytest.mark.parametrize("record", ["attack.Attack", "combatant.Combatant", "state.BoutState"])
def test_a_record_keeps_what_old_saves_are_read_by(record):
    module, name = record.split(".")
    own = getattr(import_module(f"game.combat.model.{module}"), name)
    rewritten = run(LOWERED[f"game/combat/model/{module}.py"])[name]

    def told(kind):
        return [(each.name, repr(each.default), dict(each.metadata)) for each in fields(kind)]

    assert told(rewritten) == told(own)


def test_every_function_stays_on_its_line():
    def places(source):
        nodes = ast.walk(ast.parse(source))
        return {(each.name, each.lineno) for each in nodes if isinstance(each, ast.FunctionDef)}

    assert "game/combat/engine/bout.py" in SOURCES
    assert [path for path, source in SOURCES.items() if not places(source) <= places(LOWERED[path])] == []
