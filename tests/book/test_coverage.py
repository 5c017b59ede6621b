"""Every rule that cites the book has a test, and the page that says so is current."""

import pytest

from game.rules.library import built_in
from tests.book import coverage


def test_every_rule_with_a_page_has_a_test_or_needs_a_storyteller():
    assert [rule.name for rule in coverage.rules() if rule.tests is None] == []


@pytest.mark.parametrize("table", [name for name in coverage.HELD_BY if name != "unlisted"])
def test_the_index_names_only_rows_that_exist(table):
    assert set(coverage.HELD_BY[table]) - {"*"} <= set(built_in(table))


def test_the_page_is_current():
    assert coverage.PAGE.read_text(encoding="utf-8") == coverage.page(), "run python -m tests.book.coverage"
