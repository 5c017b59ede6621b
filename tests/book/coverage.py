"""Writes the table of `kiclash rules --coverage`: each rule of the book, its page, and its tests."""

import ast
import csv
import io
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.rules.library import built_in

TESTS = Path(__file__).parents[1]
TABLE = TESTS.parent / "content" / "coverage.csv"
HELD_BY = tomllib.loads((TESTS / "book" / "held_by.toml").read_text(encoding="utf-8"))
_MARKED_IN = {
    "forms": ("forms", "improvements"),
    "merits": ("merits",),
    "techniques": ("technique-kinds", "advantages", "disadvantages"),
    "attack_modifiers": ("attack-modifiers",),
    "stances": ("stances",),
    "traits": ("traits",),
}
"""The test files that use @covers, and the tables whose rows each marks."""


class Test(NamedTuple):
    path: Path
    name: str

    def __str__(self) -> str:
        """As pytest takes it."""
        return f"{self.path.relative_to(TESTS.parent).as_posix()}::{self.name}"


class Rule(NamedTuple):
    page: int
    name: str
    tests: list[Test] | None
    """Empty if it needs a storyteller, and None if it has been overlooked."""


@cache
def _functions(file: str) -> list[tuple[Path, ast.FunctionDef]]:
    folders = (TESTS / name for name in ("rules", "fighters", "combat", "campaign", "ui/narration"))
    paths = [path for folder in folders for path in folder.glob(f"test_{file}.py")]
    trees = ((path, ast.parse(path.read_text(encoding="utf-8"))) for path in paths)
    return [(path, node) for path, tree in trees for node in tree.body if isinstance(node, ast.FunctionDef)]


def tests_named(reference: str) -> list[Test]:
    file, _, start = reference.partition(":")
    found = [
        Test(path, node.name) for path, node in _functions(file) if node.name.startswith(f"test_{start}")
    ]
    if not found:
        raise LookupError(f"held_by.toml: no test is named {reference}")
    return found


@cache
def _marked() -> dict[tuple[str, str], list[Test]]:
    """By table and id."""
    marked = defaultdict(list)
    for file, tables in _MARKED_IN.items():
        for path, node in _functions(file):
            for key in _marks(node):
                for table in tables:
                    marked[table, key].append(Test(path, node.name))
    return marked


def _marks(test: ast.FunctionDef) -> Iterator[str]:
    for mark in test.decorator_list:
        if isinstance(mark, ast.Call) and getattr(mark.func, "id", "") == "covers":
            yield from (each.value for each in mark.args if isinstance(each, ast.Constant))


def _holding(table: str, key: str, row: dict) -> list[Test] | None:
    listed = HELD_BY.get(table, {})
    if row.get("storyteller"):
        return []
    if marked := _marked().get((table, key)):
        return marked[:2]
    references = listed.get(key, listed.get("*"))
    return references and [test for each in references for test in tests_named(each)]


def rules() -> list[Rule]:
    tables = (path.stem for path in (TESTS.parent / "content").glob("*.toml"))
    found = [
        Rule(row["page"], row["name"], _holding(table, key, row))
        for table in sorted(tables)
        for key, row in built_in(table).items()
        if row.get("page")
    ]
    for name, rule in HELD_BY["unlisted"].items():
        found.append(Rule(rule["page"], name, [test for each in rule["tests"] for test in tests_named(each)]))
    return sorted(found, key=lambda rule: (rule.page, rule.name))


def table() -> str:
    text = io.StringIO()
    rows = [(rule.page, rule.name, " ".join(map(str, rule.tests or ()))) for rule in rules()]
    csv.writer(text, lineterminator="\n").writerows([("page", "rule", "tests"), *rows])
    return text.getvalue()


if __name__ == "__main__":
    TABLE.write_bytes(table().encode())
