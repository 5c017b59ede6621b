from threading import Event

from game.ui.dialogs import Page, Waiting
from tests.support.terminal import Terminal


def test_a_wait_with_the_animation_off_ends_in_one_ellipsis():
    done = Event()

    def make():
        done.wait(60)
        return Page("Made", [])

    with Terminal(lambda app: Waiting("Wait", "Going over it…", make), wait=False) as terminal:
        terminal.until(lambda: "Going over it" in terminal.text)
        done.set()
        assert terminal.rows[-1].count("…") == 1
