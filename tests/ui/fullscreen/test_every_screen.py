"""The whole game, through the real application."""

from random import Random

import pytest

from game.storage.saves.hall import read_hall
from game.ui.screens.fight import FightScreen
from game.ui.screens.title import TitleScreen
from game.ui.text import unstyled
from tests.support.ringside import crowd, fight_of
from tests.support.sitting import TOUR, let_everyone_quit
from tests.support.terminal import CODES, Terminal

WIDEST = "龍" * 40


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    """Random keys may export a file."""
    monkeypatch.chdir(tmp_path)


def assert_whole(terminal):
    """The bars are in place, every frame is closed, and the cursor is on the selection."""
    rows, screen = terminal.rows, terminal.stack.top
    assert unstyled(screen.title)[:8] in rows[0]
    assert "Esc" in rows[-1] or terminal.stack.notice
    assert terminal.text.count("╭") == terminal.text.count("╮")
    if screen.menu().items and not screen.entry() and not terminal.stack.notice:
        assert terminal.at_cursor.startswith("▶")


@pytest.mark.parametrize("heading", TOUR)
def test_each_screen_is_whole_at_both_small_sizes_and_has_help(heading):
    with Terminal() as terminal:
        for words in TOUR[heading]:
            terminal.command(words)
        screen = terminal.stack.top
        assert heading in terminal.rows[0]
        assert_whole(terminal)
        terminal.resize(119, 23)
        assert_whole(terminal)
        terminal.press("f1")
        assert "Help" in terminal.rows[0]
        terminal.press("escape")
        assert terminal.stack.top is screen


@pytest.mark.parametrize("size", [(80, 24), (119, 23), (140, 40)])
@pytest.mark.parametrize("count", [2, 8])
def test_a_fight_is_whole_with_the_widest_names(count, size):
    with Terminal(fight_of(*crowd(count, WIDEST[:39] + "{}")), size) as terminal:
        for key in ("2", "t", "escape", "f", "escape"):
            terminal.press(key)
            assert_whole(terminal)
        assert all(words in terminal.text for words in ("/160", "56/60", "Ki blast", "End turn"))


@pytest.mark.parametrize("kind", ["tournament", "royale"])
def test_a_whole_campaign_by_keys_with_the_widest_name(kind, monkeypatch):
    let_everyone_quit(monkeypatch)
    with Terminal() as terminal:
        for words in (kind, "build me a", "namekian sniper", "name", WIDEST, "ready", "begin"):
            terminal.command(words)
        fights, pictured = set(), False
        for _ in range(200):
            if terminal.at(TitleScreen):
                break
            assert_whole(terminal)
            labels = [unstyled(item.label) for item in terminal.stack.top.menu().items]
            fights |= {terminal.stack.top} if terminal.at(FightScreen) else set()
            pictured |= terminal.rows[0].startswith(" ★ 龍") and terminal.text.count("▀") > 100
            onward = [label for label in labels if label.startswith(("End turn", "Fight"))]
            terminal.command(onward[0]) if onward else terminal.press("enter")
        assert terminal.at(TitleScreen)
    assert len(fights) >= 3 and pictured
    assert [honour.sheet.name for honour in read_hall()] == [WIDEST]


@pytest.mark.parametrize(("seed", "first"), [(1, TitleScreen), (2, fight_of()), (3, fight_of(*crowd(4)))])
def test_random_keys_never_break_it(seed, first, monkeypatch):
    monkeypatch.setattr("game.play.running._BOUT_ADVISER", "veteran")
    keys = [
        *(key for key in CODES if key != "ctrl-c"),
        *"1234567890aemnptwhilfsroy?:é",
        *["enter", "1", "2"] * 3,
    ]
    chance, screens = Random(seed), set()
    with Terminal(first) as terminal:
        for _ in range(150):
            terminal.press(keys[int(chance.random() * len(keys))])
            if not terminal.running:
                break
            screens.add(type(terminal.stack.top))
        assert not terminal.running or terminal.rows[0]
    assert len(screens) > 2
