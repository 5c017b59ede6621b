import re
from itertools import pairwise

import pytest
from wcwidth import wcswidth

from game.brackets.bracket import Bracket
from game.ui.brackets.tree import tree_lines

NAMES = ("孫悟天と長い長い名前の拳法家", "Zoë", "Old Moss", "🐉 Dragon", "W" * 40)


def played(count, double):
    names = tuple(f"{n}{NAMES[n % len(NAMES)]}"[:40] for n in range(count))
    return Bracket(names, "double" if double else "single").played(
        lambda match: match.fighters[match.number % 2]
    )


def test_a_small_tree_with_a_bye():
    assert tree_lines(Bracket(("Aya", "Bo", "Cy")).record(1, "Cy"), 80, marks=["Cy"]) == [
        "1 Aya ───────────┐",
        "                 ├ #2",
        "2 Bo ──┐         │",
        "       ├ #1 ★Cy ─┘",
        "3 ★Cy ─┘",
    ]


@pytest.mark.parametrize(("count", "width"), [(2, 80), (4, 80), (16, 80), (16, 200), (64, 100)])
def test_no_name_is_shortened_while_two_fit_side_by_side(count, width):
    bracket = Bracket(tuple(f"Grand Master {n} of the Long Road" for n in range(count)))
    bracket = bracket.played(lambda match: match.fighters[0])
    drawn = "\n".join(tree_lines(bracket, width))
    assert all(f"├ #{match.number} {match.winner}" in drawn for match in bracket.matches) and "…" not in drawn


@pytest.mark.parametrize("width", [30, 80, 200])
@pytest.mark.parametrize(("count", "double"), [(2, True), (5, False), (16, False), (23, True), (130, True)])
def test_it_fits_and_shows_every_bout_once(count, double, width):
    bracket = played(count, double)
    lines = tree_lines(bracket, width)
    assert max(map(wcswidth, lines)) <= width
    drawn = sorted(int(number) for number in re.findall(r"├ #(\d+)", "\n".join(lines)))
    assert drawn == [match.number for match in bracket.matches]


def test_joints_line_up_under_wide_characters():
    def columns(line, marks):
        return {wcswidth(line[:n]) for n, char in enumerate(line) if char in marks}

    lines = tree_lines(played(13, True), 80)
    for above, below in pairwise(lines):
        assert columns(above, "┐│├") == columns(below, "│├┘")


def test_the_reset_is_explained():
    bracket = Bracket(("Aya", "Bo"), "double").record(1, "Aya").record(2, "Bo").record(3, "Bo")
    assert "Aya's first loss" in " ".join(tree_lines(bracket, 80))


def test_ascii():
    assert "".join(tree_lines(Bracket(("Aya", "Bo", "Cy"), "double"), 80, ["Bo"], ascii_only=True)).isascii()


def test_sixteen_of_the_cast_fit_a_small_window_with_no_name_cut():
    cast = ("Ines Vantablade", "Warlord Harrow", "Captain Torrin", "Cantor Whelk")
    bracket = Bracket((*cast, *map(str, range(12)))).played(lambda match: max(match.fighters, key=len))
    drawn = "\n".join(tree_lines(bracket, 78, ["Warlord Harrow"], numbered=False))
    assert "…" not in drawn and "#" not in drawn
    assert "├ Vantablade" in drawn and "├ ★Harrow" in drawn
