"""Every rule that cites the book has a test, and the table that says so is current."""

import json

import pytest

from game.rules.library import built_in
from tests.book import coverage
from tests.support.hand_written import kiclash


def test_every_rule_with_a_page_has_a_test_or_needs_a_storyteller():
    assert [rule.name for rule in coverage.rules() if rule.tests is None] == []


@pytest.mark.parametrize("table", [name for name in coverage.HELD_BY if name != "unlisted"])
def test_the_index_names_only_rows_that_exist(table):
    assert set(coverage.HELD_BY[table]) - {"*"} <= set(built_in(table))


def test_the_table_is_current():
    assert coverage.TABLE.read_text(encoding="utf-8") == coverage.table(), "run python -m tests.book.coverage"


def test_the_command_gives_every_rule_with_its_page_and_tests():
    rules = [
        {"page": each.page, "rule": each.name, "tests": list(map(str, each.tests))}
        for each in coverage.rules()
    ]
    assert json.loads(kiclash("rules", "--coverage", "--json").stdout) == rules


def test_a_term_narrows_it():
    assert kiclash("rules", "--coverage", "dice", "pools").stdout.splitlines()[:2] == [
        "Dice pools (p.8)",
        "    tests/rules/test_dice.py::test_counting_successes",
    ]
    assert "storyteller" in kiclash("rules", "--coverage", "telekinesis").stdout
    assert "did you mean 'Steadfast" in kiclash("rules", "--coverage", "stedfast").stderr
