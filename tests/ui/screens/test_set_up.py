"""What the screens that set up a campaign say."""

import pytest

from game.ui.text import unstyled
from tests.support.sitting import Sitting
from tests.support.terminal import Terminal


@pytest.mark.parametrize("kind", ["tournament", "royale"])
@pytest.mark.parametrize("rules", ["saga", "arena"])
def test_the_rivals_xp_rises_with_the_difficulty(rules, kind):
    menu = Sitting([kind, "aya", "difficulty"], rules=rules).last.menu()
    figures = [int(item.columns[menu.headings.index("Their XP a day")]) for item in menu.items]
    assert figures == sorted(set(figures))


def test_all_that_makes_hard_harder_is_in_view():
    with Terminal(rules="saga") as terminal:
        for words in ("tournament", "aya", "difficulty"):
            terminal.command(words)
        terminal.press("down")
        assert "…" not in terminal.text
        assert all(words in terminal.text for words in ("master, level", "more henchmen", "in the 2 days"))


def test_a_style_goes_by_its_name():
    said = Sitting(["tournament", "make my own", "race", "namekian", "style", "all-rounder"]).said
    assert "Namekian all-rounder" in said


def test_a_summary_that_its_row_cuts_short_is_whole_underneath():
    with Terminal(rules="saga") as terminal:
        for words in ("tournament", "make my own", "signature technique"):
            terminal.command(words)
        terminal.press("home")
        summary = unstyled(terminal.stack.top.menu().items[0].columns[0])
        assert "…" in terminal.text and summary in " ".join(terminal.text.split())


def test_the_quick_heros_rows_can_all_be_typed():
    route = ["tournament", "make my own"]
    label = unstyled(Sitting(route).last.menu().items[5].label).removesuffix("…")
    assert Sitting([*route, label]).heading.startswith("How ")


def test_what_is_not_yet_open_says_how_it_opens():
    route = ["tournament", "aya"]
    assert "0 more open" not in Sitting(route).said
    assert "to open it, win a Battle Royale" in Sitting([*route, "start"]).said
    assert "win a title on Standard or Hard" in Sitting([*route, "ladder"]).said


@pytest.mark.parametrize(
    ("before", "start", "after"), [(["tournament"], "begin", "; "), (["duel", "you"], "fight", " v ")]
)
def test_continue_keeps_a_name_with_a_colon_whole(before, start, after):
    Sitting([*before, "make my own", "your name", "Dr: No", "ready", start])
    assert f"Continue Dr: No{after}" in Sitting([]).said
