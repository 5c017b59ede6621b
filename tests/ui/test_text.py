from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.boxes import rule
from game.ui.text import bar, cells, clip, fit, printable, table, to_ascii, unstyled, wrap

TEXTS = st.text("ab 悟空e\u0301", max_size=60)
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def test_a_wide_character_takes_two_cells_and_an_accent_none():
    assert [cells(text) for text in ("Bo", "悟空", "e\u0301")] == [2, 4, 1]


def test_clipping_never_splits_a_wide_character():
    assert unstyled(clip("悟空悟空", 6)) == "悟空…"
    assert unstyled(fit("悟空悟空", 6)) == "悟空… "


@quick
@given(TEXTS, st.integers(0, 30))
def test_a_fitted_line_is_exactly_as_wide_as_asked(text, width):
    assert cells(fit(text, width, "^")) == width


@quick
@given(TEXTS, TEXTS, st.integers(2, 30), st.integers(0, 40))
def test_wrapping_fits_and_loses_only_spaces(first, second, width, indent):
    rows = wrap([("good", first), ("bad", second)], width, indent)
    assert max(map(cells, rows)) <= width
    assert "".join(map(unstyled, rows)).replace(" ", "") == (first + second).replace(" ", "")


def test_a_word_keeps_its_styles_across_a_break():
    rows = wrap([("", "a hit by "), ("hero", "Aya"), ("", "'s fist")], 10)
    assert list(map(unstyled, rows)) == ["a hit by", "Aya's fist"]
    assert ("hero", "Aya") in rows[1]


def test_a_table_puts_figures_on_the_right_and_shrinks_its_widest_column():
    rows = table([["", "Ki"], ["A very long technique", "9"], ["Strike", "12"]], 14)
    assert list(map(unstyled, rows)) == ["            Ki", "A very lo…   9", "Strike      12"]


def test_a_meter_with_anything_in_it_does_not_look_empty():
    assert [unstyled(bar(life, 100, 4)) for life in (0, 1, 50, 100)] == ["░░░░", "█░░░", "██░░", "████"]


def test_ascii_swaps_drawing_characters_one_for_one_and_leaves_names_alone():
    assert to_ascii("╭─ Zoë ● █░") == "+- Zoë * #."


def test_control_characters_never_reach_the_terminal():
    assert printable("a\x1b[2Jb\x9b") == "a?[2Jb?"


def test_the_shortest_rules_are_still_rules():
    assert [unstyled(rule(width)) for width in range(3)] == ["", "─", "──"]
