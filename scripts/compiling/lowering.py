"""Writes out for mypyc what attrs would generate, which it cannot see into. No rule is changed.

mypyc gains nothing unless the classes that every rule reads are native: C structs, with no `__dict__`.
"""

import ast
import re

NATIVE = {
    *("Attack", "Bout", "BoutState", "Combatant", "Draft", "Field", "Loadout", "Profile", "TallyEach"),
    *("Dice", "ScriptedDice", "SeededDice", "Library", "Moment", "Scheduler", "StateMachine"),
    *("Menace", "Offence", "Sights", "Stamina", "Onslaught"),
}
_PREAMBLE = """
import attrs
from typing import Any
from mypy_extensions import mypyc_attr

def _declare(kind: type, annotations: dict[str, str], metadata: Any = None) -> None:
    kind.__annotations__ = types = {name: eval(text, globals()) for name, text in annotations.items()}
    if metadata is not None:
        fields = {name: attrs.field(type=types[name], metadata=metadata.get(name)) for name in types}
        setattr(kind, "__attrs_attrs__", attrs.fields(attrs.make_class(kind.__name__, fields)))
"""
"""mypyc forgets the insides of annotations, and saves are read by them."""


def lowered(sources: dict[str, str]) -> dict[str, str]:
    """Both are by path. Modules are taken together, since a class may copy fields that another declares."""
    trees = {path: ast.parse(source) for path, source in sources.items()}
    fields = {each.name: _fields(each) for tree in trees.values() for each in _classes(tree)}
    return {path: _module(tree, fields) for path, tree in trees.items()}


def is_compilable(source: str) -> bool:
    """Any other attrs class is as slow compiled, and would lose the annotations that content is read by."""
    return all(each.name in NATIVE or not each.decorator_list for each in _classes(ast.parse(source)))


def _classes(tree: ast.Module) -> list[ast.ClassDef]:
    return [each for each in tree.body if isinstance(each, ast.ClassDef)]


def _fields(kind: ast.ClassDef) -> dict[str, ast.AnnAssign]:
    return {ast.unparse(each.target): each for each in kind.body if isinstance(each, ast.AnnAssign)}


def _module(tree: ast.Module, fields: dict[str, dict[str, ast.AnnAssign]]) -> str:
    parts, copied = [_PREAMBLE] if _classes(tree) else [], None
    for statement in tree.body:
        text = _class(statement) if isinstance(statement, ast.ClassDef) else ast.unparse(statement)
        if getter := re.match(r"_every_field = .*fields\((\w+)\)", text):
            copied = ", ".join(f"self.{name}" for name in fields[getter[1]])
        else:
            parts.append(text)
    source = "\n".join(parts)
    return source.replace("*_every_field(self)", copied) if copied else source


def _class(kind: ast.ClassDef) -> str:
    annotations = {name: ast.unparse(each.annotation) for name, each in _fields(kind).items()}
    if {"NamedTuple"} & {*map(ast.unparse, kind.bases)}:
        return f"{ast.unparse(kind)}\n_declare({kind.name}, {annotations})"
    if any(ast.unparse(base).endswith("Enum") for base in kind.bases):
        return ast.unparse(kind)
    if kind.name not in NATIVE:
        return f"@mypyc_attr(native_class=False)\n{ast.unparse(kind)}"
    kind.body = [each for each in kind.body if not ast.unparse(each).startswith("__slots__")]
    declaration = f"_declare({kind.name}, {annotations}, {_as_record(kind)})" if kind.decorator_list else ""
    kind.decorator_list = []
    return f"@mypyc_attr(allow_interpreted_subclasses=True)\n{ast.unparse(kind)}\n{declaration}"


def _as_record(kind: ast.ClassDef) -> dict[str, object]:
    """Gives it the `__init__` that `@define` would have. Returns its fields' metadata."""
    parameters, lines, metadata = [], [], {}
    for name, field in _fields(kind).items():
        annotation, default = ast.unparse(field.annotation), field.value and ast.unparse(field.value)
        value, field.value = name, None
        if factory := re.fullmatch(r"(?:Factory\(|field\(factory=)(\w+)\)", default or ""):
            annotation, default = f"{annotation} | None", "None"
            value = f"{factory[1]}() if {name} is None else {name}"
        elif noted := re.fullmatch(r"field\(metadata=(.*)\)", default or ""):
            default, metadata[name] = None, ast.literal_eval(noted[1])
        parameters.append(f"{name}: {annotation} = {default}" if default else f"{name}: {annotation}")
        lines.append(f"self.{name} = {value}")
    kind.body += ast.parse(f"def __init__(self, {', '.join(parameters)}) -> None: {'; '.join(lines)}").body
    return metadata
