"""Input that is no key of ours chooses nothing."""

import pytest

from game.ui.screens.title import TitleScreen
from tests.support.terminal import Terminal


@pytest.mark.parametrize("stray", ["\x1b[13;2u", "\x1b[27;5;9~", "\x1bO2", "\x1b[M0**", "\x1b[?1;2c"])
def test_an_unknown_sequence_is_passed_over(stray):
    with Terminal() as terminal:
        terminal.send(f"{stray}\x1b[B")
        assert terminal.at(TitleScreen) and terminal.stack.top.cursor == 1


def test_the_rest_of_a_report_that_a_slow_link_cut_in_two_is_passed_over():
    with Terminal() as terminal:
        terminal.press("escape")
        terminal.send("[<0;2;1M\x1b[A")
        assert terminal.at(TitleScreen)
