"""Writes out for mypyc what attrs would generate, which it cannot see into.

mypyc gains nothing unless the classes that every rule reads are native: C structs, with no `__dict__`.
New code takes the place of blank lines, so that a traceback still points at the source.
"""

import ast
import re

_IMPORTS = (
    "import attrs, typing; from mypy_extensions import mypyc_attr;"
    " _NEW: typing.Final[typing.Any] = tuple.__new__"
)
_DECLARE = """
def _declare(kind: typing.Any, annotations: dict[str, str], details: typing.Any = None) -> None:
    kind.__annotations__ = types = {name: eval(text, globals()) for name, text in annotations.items()}
    if details is None:
        kind.__orig_bases__ = (typing.NamedTuple,)
    else:
        fields = {name: attrs.field(type=types[name], **details[name]) for name in types}
        kind.__attrs_attrs__ = attrs.fields(attrs.make_class(kind.__name__, fields))
"""
"""mypyc forgets the insides of annotations, and saves are read by them and by the defaults."""


def is_compilable(source: str) -> bool:
    """A frozen class is as slow compiled, and would lose the annotations that content is read by."""
    return "@frozen" not in source


def lowered(sources: dict[str, str]) -> dict[str, str]:
    """Both are by path. Modules are taken together, since a class may copy fields that another declares."""
    classes = {each.name: each for source in sources.values() for each in _classes(source)}
    return {
        path: _with_classes(_with_tuples(_with_copies(source, classes), classes))
        for path, source in sources.items()
    }


def _classes(source: str) -> list[ast.ClassDef]:
    return [each for each in ast.parse(source).body if isinstance(each, ast.ClassDef)]


def _fields(kind: ast.ClassDef) -> dict[str, ast.AnnAssign]:
    return {ast.unparse(each.target): each for each in kind.body if isinstance(each, ast.AnnAssign)}


def _with_copies(source: str, classes: dict[str, ast.ClassDef]) -> str:
    if not (getter := re.search(r"(?m)^_every_field = .*fields\((\w+)\).*", source)):
        return source
    copied = ", ".join(f"self.{name}" for name in _fields(classes[getter[1]]))
    return source.replace(getter[0], "").replace("*_every_field(self)", copied)


def _with_tuples(source: str, classes: dict[str, ast.ClassDef]) -> str:
    """A named tuple's own constructor is interpreted, so a plain call goes round it."""
    edits = []
    for call in ast.walk(ast.parse(source)):
        kind = classes.get(ast.unparse(call.func)) if isinstance(call, ast.Call) else None
        if kind and _is_tuple(kind) and not call.keywords and ast.Starred not in map(type, call.args):
            rest = [field.value for field in _fields(kind).values()][len(call.args) :]
            if call.args and all(isinstance(each, ast.Constant | ast.Tuple) for each in rest):
                defaults = "".join(f", {ast.unparse(each)}" for each in rest)
                edits.append((call.lineno, call.col_offset, f"typing.cast({kind.name}, _NEW("))
                edits.append((call.lineno, call.func.end_col_offset, ", "))
                edits.append((call.end_lineno, call.end_col_offset, "))"))
                edits.append((call.args[-1].end_lineno, call.args[-1].end_col_offset, defaults))
    lines = source.split("\n")
    for line, column, text in sorted(edits, reverse=True):
        lines[line - 1] = lines[line - 1][:column] + text + lines[line - 1][column:]
    return "\n".join(lines)


def _is_tuple(kind: ast.ClassDef) -> bool:
    return "NamedTuple" in map(ast.unparse, kind.bases)


def _with_classes(source: str) -> str:
    source = re.sub(r"__slots__ = .*", "pass", source)
    lines, statements = dict(enumerate(source.split("\n"), start=1)), ast.parse(source).body
    lines[statements[0].end_lineno + 1] = _IMPORTS
    _qualify(statements, "Final", lines)
    declarations = []
    for kind in _classes(source):
        annotations = {name: ast.unparse(each.annotation) for name, each in _fields(kind).items()}
        if _is_tuple(kind):
            declarations.append(f"_declare({kind.name}, {annotations})")
        elif re.search(r"@cached_property|__dict__|\((\w*Step|Stats)\):", ast.unparse(kind)):
            lines[kind.lineno - 1] = "@mypyc_attr(native_class=False)"
        elif not any(ast.unparse(base).endswith("Enum") for base in kind.bases):
            lines[kind.lineno - 1] = "@mypyc_attr(allow_interpreted_subclasses=True)"
            _qualify(kind.body, "ClassVar", lines)
            if kind.decorator_list:
                declarations.append(f"_declare({kind.name}, {annotations}, {_as_record(kind, lines)})")
    return "\n".join([*lines.values(), *([_DECLARE, *declarations] if declarations else [])])


def _qualify(statements: list[ast.stmt], qualifier: str, lines: dict[int, str]) -> None:
    """Otherwise mypyc looks a constant up by name, and copies a class's values into each object."""
    name = r"_?[A-Z][A-Z_]+" if qualifier == "Final" else r"\w+"
    for each in statements:
        if isinstance(each, ast.Assign):
            lines[each.lineno] = re.sub(rf"^( *{name}) = ", rf"\1: typing.{qualifier} = ", lines[each.lineno])
        elif isinstance(each, ast.AnnAssign) and qualifier == "Final":
            lines[each.lineno] = re.sub(
                rf"^({name}): (.*?) = ", r"\1: typing.Final[\2] = ", lines[each.lineno]
            )


def _as_record(kind: ast.ClassDef, lines: dict[int, str]) -> str:
    """Gives it the `__init__` that `@define` would have. Returns its fields' arguments, as source."""
    parameters, body, details = [], [], []
    for name, field in _fields(kind).items():
        annotation, default = ast.unparse(field.annotation), field.value and ast.unparse(field.value)
        lines[field.lineno], value = f"    {name}: {annotation}", name
        arguments = f"default={default}" if default else ""
        if factory := re.fullmatch(r"(?:Factory\(|field\(factory=)(\w+)\)", default or ""):
            annotation, default, arguments = f"{annotation} | None", "None", f"factory={factory[1]}"
            value = f"{factory[1]}() if {name} is None else {name}"
        elif noted := re.fullmatch(r"field\((metadata=.*)\)", default or ""):
            default, arguments = None, noted[1]
        parameters.append(f"{name}: {annotation} = {default}" if default else f"{name}: {annotation}")
        body.append(f"self.{name} = {value}")
        details.append(f"{name!r}: dict({arguments})")
    lines[kind.end_lineno + 1] = f"    def __init__(self, {', '.join(parameters)}) -> None: {'; '.join(body)}"
    return f"{{{', '.join(details)}}}"
