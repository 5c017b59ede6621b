"""Turns plain data, as read from TOML or JSON, into typed records, and names every mistake and its place.

A shape is a function that checks one value and returns it tidied. Most come from a record's annotations;
a file format swaps in stricter ones where a type cannot say enough. Nothing is coerced.
"""

from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

import attrs

from game.rules import limits
from game.rules.errors import UserError
from game.rules.spelling import Vocabulary, has_controls, printable, shortened

T = TypeVar("T")
Shape = Callable[[Any, str], Any]
"""Takes a value and its place. A place that is a file ends in a colon."""

_MOST_MISTAKES = 50
_LARGEST = 2**63 - 1


def read(data: Any, kind: type[T], place: str) -> T:
    """Build a record of this `kind`, or raise with every mistake and its place."""
    result: T = shape_of(cast(Any, kind))(data, place)
    return result


def mistake(place: str, *problems: str) -> UserError:
    return UserError(*(printable(f"{place.rstrip(':')}: {problem}") for problem in problems))


def within(place: str, key: object) -> str:
    return f"{place}{' ' if place.endswith(':') else '.'}{shortened(str(key))}"


class Mistakes:
    """Gathers what goes wrong in the parts of a value, and raises it all together on leaving."""

    def __init__(self) -> None:
        self.problems: list[str] = []

    def __enter__(self) -> "Mistakes":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if self.problems and error is None:
            raise UserError(*dict.fromkeys(self.problems))

    def add(self, error: UserError) -> None:
        self.problems += error.problems
        if len(self.problems) > _MOST_MISTAKES:
            raise UserError(*self.problems[:_MOST_MISTAKES], "there are more mistakes; mend these first")

    def attempt(self, shape: Shape, value: Any, place: str) -> Any:
        """None if the value does not fit."""
        try:
            return shape(value, place)
        except UserError as error:
            self.add(error)
            return None


def expected(what: str, value: Any, place: str) -> UserError:
    match value:
        case bool():
            found = str(value).lower()
        case str():
            found = f"the text {shortened(value)!r}"
        case int() if abs(value) > _LARGEST:
            found = "so large a number"
        case list() | tuple():
            found = f"a list of {len(value)}"
        case Mapping():
            found = "a table"
        case _:
            found = str(value)
    return mistake(place, f"expected {what}, not {found}")


def anything(value: Any, place: str) -> Any:
    return value


def flag(value: Any, place: str) -> bool:
    if not isinstance(value, bool):
        raise expected("true or false", value, place)
    return value


def whole(low: int = -_LARGEST, high: int = _LARGEST) -> Shape:
    def shape(value: Any, place: str) -> int:
        if type(value) is not int or not low <= value <= high:
            span = f" from {low:,} to {high:,}" if high < _LARGEST else ""
            raise expected(f"a whole number{span}", value, place)
        return value

    return shape


def number(value: Any, place: str) -> float:
    if type(value) not in (int, float) or not abs(value) <= _LARGEST:
        raise expected("a number", value, place)
    return float(value)


def text(value: Any, place: str) -> str:
    """Prose, which may run over several lines."""
    if not isinstance(value, str):
        raise expected("text in quotes", value, place)
    if has_controls(value.replace("\n", " ").replace("\t", " ")):
        raise mistake(place, f"{shortened(value)!r} holds a control character")
    return value


def name(value: Any, place: str) -> str:
    """What a fighter, a technique or a team is called. Players have to be able to type it."""
    if has_controls(text(value, place)):
        raise mistake(place, f"{shortened(value)!r} holds a control character")
    tidy = " ".join(value.split())
    if len(tidy) > limits.NAME_LENGTH:
        raise mistake(place, f"a name has at most {limits.NAME_LENGTH} characters, not {len(tidy):,}")
    if not tidy.strip('"“”_-, '):
        raise mistake(place, "a name cannot be blank")
    return tidy


def one_of(vocabulary: Vocabulary) -> Shape:
    def shape(value: Any, place: str) -> str:
        if (word := vocabulary.find(text(value, place))) is None:
            raise mistake(place, vocabulary.complaint(value))
        return word

    return shape


def or_blank(inner: Shape) -> Shape:
    return lambda value, place: value if value == "" else inner(value, place)


def list_of(item: Shape, most: int = _LARGEST) -> Shape:
    """One item may be written without its brackets. Items are counted from 1."""

    def shape(value: Any, place: str) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple):
            return (item(value, place),)
        if len(value) > most:
            raise mistake(place, f"the limit is {most:,}, and there are {len(value):,}")
        with Mistakes() as found:
            return tuple([found.attempt(item, each, f"{place}[{n}]") for n, each in enumerate(value, 1)])

    return shape


def row_of(*items: Shape) -> Shape:
    def shape(value: Any, place: str) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple) or len(value) != len(items):
            raise expected(f"a list of {len(items)}", value, place)
        with Mistakes() as found:
            return tuple(found.attempt(item, each, place) for item, each in zip(items, value, strict=True))

    return shape


def table_of(key: Shape, item: Shape | Mapping[str, Shape]) -> Shape:
    """`item` is the shape of every value, or of each by its key."""

    def shape(value: Any, place: str) -> dict[Any, Any]:
        if not isinstance(value, Mapping):
            raise expected("a table", value, place)
        result = {}
        with Mistakes() as found:
            for written, each in value.items():
                if (tidy := found.attempt(key, written, place)) is None:
                    continue
                if tidy in result:
                    found.add(mistake(place, f"{tidy} is given twice"))
                inner = item if callable(item) else item[tidy]
                result[tidy] = found.attempt(inner, each, within(place, written))
        return result

    return shape


def keyed(
    shapes: Mapping[str, Shape], required: tuple[str, ...] = (), synonyms: Mapping[str, str] | None = None
) -> Shape:
    """A table with these keys and no others, as a dict of those that are given."""
    keys = Vocabulary("key", shapes, synonyms)
    table = table_of(one_of(keys), shapes)

    def shape(value: Any, place: str) -> Any:
        with Mistakes() as found:
            result = found.attempt(table, value, place)
            if required and isinstance(value, Mapping):
                given = result or {keys.find(key) for key in value}
                if missing := [f"{key} is missing" for key in required if key not in given]:
                    found.add(mistake(place, *missing))
            return result

    return shape


def field_shapes(kind: Any, /, **stricter: Shape) -> dict[str, Shape]:
    fields = [each for each in attrs.fields(attrs.resolve_types(kind)) if each.init]
    return {each.alias: stricter.get(each.alias) or shape_of(each.type) for each in fields}


def record(kind: Any, /, **stricter: Shape) -> Shape:
    """An attrs class, with the shapes of some of its fields replaced."""
    required = tuple(each.alias for each in attrs.fields(kind) if each.init and each.default is attrs.NOTHING)
    table = keyed(field_shapes(kind, **stricter), required)
    return lambda value, place: kind(**table(value, place))


def _either(kinds: tuple[Any, ...]) -> Shape:
    shapes = [shape_of(kind) for kind in kinds if kind is not NoneType]

    def shape(value: Any, place: str) -> Any:
        if value is None and NoneType in kinds:
            return None
        for each in shapes[:-1]:
            try:
                return each(value, place)
            except UserError:
                continue
        return shapes[-1](value, place)

    return shape


_PLAIN: dict[Any, Shape] = {Any: anything, bool: flag, int: whole(), float: number, str: text}


@cache
def shape_of(kind: Any) -> Shape:
    """The shape that a type annotation describes."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return shape_of(parts[0])
    if kind in _PLAIN:
        return _PLAIN[kind]
    if origin in (Union, UnionType):
        return _either(parts)
    if origin is Literal:
        return one_of(Vocabulary("value", parts))
    if origin is list:
        items = list_of(shape_of(parts[0]))
        return lambda value, place: list(items(value, place))
    if origin is tuple:
        return list_of(shape_of(parts[0])) if parts[-1] is ... else row_of(*map(shape_of, parts))
    if origin is not None:
        return table_of(*map(shape_of, parts))
    if attrs.has(kind):
        return record(kind)
    row = row_of(*map(shape_of, get_type_hints(kind).values()))
    return lambda value, place: kind(*row(value, place))
