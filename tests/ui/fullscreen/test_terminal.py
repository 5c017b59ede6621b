"""Keys, the mouse, and what the terminal is sent."""

from threading import Event

import pytest

from game.play.resume import resume
from game.ui.dialogs import Page, Picker, Question
from game.ui.model import BACK, Item, Notice, Work
from game.ui.screens.fight import FightScreen
from tests.support.mat import technique
from tests.support.ringside import crowd, fight_of, session_of
from tests.support.terminal import Terminal

LEAVE_ALTERNATE_SCREEN = "\x1b[?1049l"
FAR = {"at": (8, 3)}


def numbers(app):
    rows = [Item(f"Row {n}", lambda n=n: Notice(f"Picked {n}"), detail=[f"About {n}"]) for n in range(1, 201)]
    return Picker("Numbers", lambda: rows)


def test_the_real_cursor_follows_the_selection_through_a_long_menu():
    with Terminal(numbers) as terminal:
        terminal.press("down", "down")
        assert terminal.at_cursor == "▶ 3 Row 3"
        assert "About 3" in terminal.text
        terminal.press("end", "up", "enter")
        assert terminal.at_cursor == "▶   Row 199"
        assert terminal.rows[-1] == " Picked 199"
        terminal.press("7")
        assert terminal.rows[-1] == " Picked 7"


def test_the_row_of_groups_stays_in_view_under_many_attacks():
    techniques = [technique("sphere", f"Trick {n}") for n in range(9)]
    with Terminal(fight_of({"techniques": techniques}, FAR)) as terminal:
        assert "End turn" in terminal.text
        assert "Trick 8" not in terminal.text
        terminal.press(*["down"] * 9)
        assert "Trick 8" in terminal.at_cursor


def test_a_long_menu_gives_way_to_coaching():
    hero = {"techniques": [technique("sphere", f"Trick {n}") for n in range(4)]}
    tip = f"First {'word ' * 52}last."
    session = session_of(hero, FAR, {"at": (10, 3)})
    with Terminal(lambda app: FightScreen(app, session, lambda bout: [tip])) as terminal:
        assert all(words in terminal.text for words in ("Coach: First", "last.", "End turn"))


def test_the_mouse_picks_rows_and_keys():
    with Terminal(fight_of({}, FAR)) as terminal:
        terminal.click("Power…")
        terminal.click("Refresh", button=2)
        terminal.click("Ki blast")
        assert "56/60" in terminal.rows[2]
        terminal.click("field")
        assert "The field" in terminal.rows[0]


def test_a_long_page_scrolls():
    with Terminal(lambda app: Page("Long", [f"Line {n}." for n in range(100)])) as terminal:
        assert "PgDn" in terminal.rows[-1]
        terminal.press("down")
        assert "Line 1." in terminal.rows[2]
        terminal.press(*["pagedown"] * 7)
        assert "Line 99." in terminal.text


def test_typing_takes_wide_letters_corrections_and_pastes():
    answers = []
    with Terminal(lambda app: Question("Ask", "Name", answers.append)) as terminal:
        terminal.press("龍", "?", "x", "backspace")
        assert terminal.screen.cursor.x == len(" Name: ") + 3
        terminal.send("\x1b[200~ Bo\n Cy\x1b[201~")
        terminal.press("enter")
    assert answers == ["龍?Bo Cy"]


def test_text_is_never_obeyed_by_the_terminal():
    with Terminal(lambda app: Page("\x1b]0;title\x07", ["<b>bold</b> \x1b[2J {0}"])) as terminal:
        assert "<b>bold</b> ?[2J {0}" in terminal.text
        assert "\x1b]0;" not in terminal.written.getvalue()


def test_no_color_sends_no_colour_and_still_shows_the_selection(monkeypatch):
    def colours(terminal):
        return {
            colour for row in terminal.screen.buffer.values() for c in row.values() for colour in (c.fg, c.bg)
        }

    monkeypatch.delenv("NO_COLOR", raising=False)
    with Terminal(fight_of()) as terminal:
        assert len(colours(terminal)) > 8
    monkeypatch.setenv("NO_COLOR", "1")
    with Terminal(fight_of()) as terminal:
        assert colours(terminal) == {"default"}
        assert terminal.at_cursor.startswith("▶ 1 Strike")


def test_the_ascii_setting_holds_through_a_fight():
    with Terminal(fight_of(*crowd(3)), ascii=True) as terminal:
        terminal.press("2", "w", "2", "escape", "e", "f", "escape", "l", "w", "?")
        assert terminal.written.getvalue().isascii()


def test_any_resize_is_survived_and_leaves_no_trace():
    with Terminal(fight_of(*crowd(8))) as terminal:
        before = terminal.text
        for size in ((119, 23), (1, 1), (39, 50), (40, 12), (200, 60), (300, 5), (80, 24)):
            terminal.resize(*size)
            terminal.press("f", "escape")
            assert ("Close in" in terminal.text) == (size[0] >= 40 and size[1] >= 12)
        assert terminal.text == before


def test_any_key_skips_an_enemy_turn_and_does_nothing_else():
    with Terminal(fight_of({}, FAR), animation=True) as terminal:
        terminal.press("e", wait=False)
        terminal.until(lambda: "skips" in terminal.rows[-1])
        terminal.press("e")
        assert terminal.stack.top.bout.round == 2
        assert "Your move" in terminal.text


def test_keys_work_while_the_ai_thinks(monkeypatch):
    may_answer = Event()
    monkeypatch.setattr("game.ui.fullscreen.background._PATIENCE", 0)
    with Terminal(fight_of({}, FAR)) as terminal:
        session = terminal.stack.top.session
        think = session.think
        session.think = lambda: may_answer.wait(60) and think()
        terminal.press("e", wait=False)
        terminal.until(lambda: "Bo is thinking" in terminal.rows[-1])
        terminal.press("f")
        assert "The field" in terminal.rows[0]
        may_answer.set()
        terminal.press("escape")
        assert session.human_to_move


def test_keys_typed_ahead_of_a_quick_answer_are_kept(monkeypatch):
    monkeypatch.setattr("game.ui.fullscreen.background._PATIENCE", 60)
    with Terminal(fight_of({}, FAR)) as terminal:
        terminal.send("222", inputs=3)
        assert terminal.stack.top.bout["Aya"].actions_left == 1


def test_ctrl_c_gives_the_terminal_back_with_the_game_saved():
    with Terminal(fight_of({}, FAR, keep=True)) as terminal:
        terminal.press("2", "ctrl-c")
        assert not terminal.running
        assert LEAVE_ALTERNATE_SCREEN in terminal.written.getvalue()
    assert resume(None).bout["Aya"].ki == 56


@pytest.mark.parametrize("broken", ["body", "typed", "work"])
def test_so_does_a_crash_in_drawing_in_a_key_or_in_the_ai(broken, monkeypatch):
    def crash(*arguments):
        raise ZeroDivisionError

    with Terminal(fight_of(keep=True)) as terminal:
        fault = (lambda screen: Work("Oops", crash, lambda result: BACK)) if broken == "work" else crash
        monkeypatch.setattr(FightScreen, broken, fault)
        with pytest.raises(ZeroDivisionError):
            terminal.command("nonsense")
        assert LEAVE_ALTERNATE_SCREEN in terminal.written.getvalue()
    assert resume(None).bout.round == 1
