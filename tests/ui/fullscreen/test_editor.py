"""Editing a typed line."""

import pytest

from game.ui.dialogs import Question
from tests.support.ringside import fight_of
from tests.support.terminal import Terminal

DELETE, CTRL_LEFT = "\x1b[3~", "\x1b[1;5D"


def ctrl(letter):
    return chr(ord(letter.upper()) - 64)


def paste(text):
    return f"\x1b[200~{text}\x1b[201~"


@pytest.fixture
def answers():
    return []


@pytest.fixture
def terminal(answers):
    with Terminal(lambda app: Question("Ask", "Name", answers.append, "Nobody")) as opened:
        yield opened


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (["left", "left", "X", "right", "Y"], "one tXwYo"),
        (["home", DELETE, "end", "!"], "ne two!"),
        ([ctrl("a"), ctrl("d"), ctrl("e"), "backspace"], "ne tw"),
        ([ctrl("w"), "home", ctrl("y"), "space"], "two one"),
        (["left", ctrl("u")], "o"),
        ([CTRL_LEFT, ctrl("k"), "x"], "one x"),
        ([CTRL_LEFT, paste("and  a ")], "one and  a two"),
        ([paste("\x1b[2J")], "one two?[2J"),
        ([ctrl("w"), ctrl("_")], "one two"),
    ],
)
def test_editing_keys(terminal, answers, keys, line):
    terminal.press(*"one two", *keys)
    assert f" Name: {line}" in terminal.rows
    terminal.press("enter")
    assert answers == [line]


def test_the_default_shows_only_while_the_line_is_empty(terminal):
    assert terminal.at_cursor == "Nobody"
    terminal.press("x")
    assert "Nobody" not in terminal.text


def test_a_long_line_scrolls_to_its_cursor_and_stops_growing(terminal, answers):
    terminal.press(paste(f"start{'龍' * 992}end"), "!")
    assert "end" in terminal.text and "start" not in terminal.text
    terminal.press("home", "!")
    assert terminal.at_cursor.startswith("start")
    terminal.press("enter")
    assert answers == [f"start{'龍' * 992}end"]


def test_keys_with_no_use_here_do_not_upset_the_line(terminal, answers):
    terminal.send(f"a{ctrl('x')}e{ctrl('@')}b{ctrl('r')}{ctrl('q')}c\x1b[1;2Dd\r", inputs=6)
    assert answers == ["aebcd"]


def test_edits_typed_ahead_of_a_quick_answer_keep_their_order(monkeypatch):
    monkeypatch.setattr("game.ui.fullscreen.background._PATIENCE", 60)
    with Terminal(fight_of({}, {"at": (8, 3)})) as terminal:
        terminal.send(f"e:last{ctrl('a')}b", inputs=8)
        assert terminal.at_cursor == "last" and " Type a choice: blast" in terminal.rows
        terminal.press("escape")
        assert terminal.at_cursor.startswith("▶")
