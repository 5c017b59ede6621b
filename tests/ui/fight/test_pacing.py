"""How the stage, the words and the meters keep time, and what keys do meanwhile."""

import pytest

from game.rules.ruleset import load_ruleset
from game.storage.saves.settings import load_settings
from tests.support.ringside import Ringside, fight_of
from tests.support.sitting import Sitting
from tests.support.stage import frames_of
from tests.support.terminal import Terminal

SAGA = load_ruleset("saga")
SURE = {"dexterity": 15, "finesse": 15, "strength": 5, "path": "legendary"}
FAR = {"at": (8, 3)}


def frames_in_a_combo(**settings):
    ring = Ringside(SURE, {}, rules=SAGA, settings=settings)
    ring.stack.type("combo")
    list(frames_of(ring))
    return ring.screen.feed.frames


def test_the_animation_has_three_speeds_and_off():
    slow, normal, fast = (frames_in_a_combo(animation_speed=speed) for speed in ("slow", "normal", "fast"))
    assert slow > 1.4 * normal > 2 * fast > 20
    assert frames_in_a_combo(animation=False) == 0


def test_lines_can_take_their_time_with_the_animation_off():
    def waited(speed):
        ring = Ringside(humans=1, settings={"animation": False, "line_speed": speed})
        ring.stack.type("end")
        return sum(ring.screen.timer().seconds for _ in frames_of(ring))

    assert waited("matched") == waited("instant") == 0 < waited("fast") < waited("normal") < waited("slow")


def test_the_options_turn_through_the_speeds():
    Sitting(["settings", "animation", "animation", "lines", "lines", "wait"])
    saved = load_settings()
    assert (saved.animation, saved.animation_speed, saved.line_speed) == (True, "slow", "normal")
    assert saved.wait_for_key


def test_the_life_and_the_words_wait_for_the_blow_to_land():
    ring = Ringside(SURE, {}, rules=SAGA)
    full = ring.bout["Bo"].life
    ring.stack.type("combo")
    seen = [
        (f"{full}/{full}" in ring.body().splitlines()[0][40:], "combo" in ring.log) for _ in frames_of(ring)
    ]
    assert seen[:10] == [(True, False)] * 10
    assert set(seen) == {(True, False), (False, True)}


def test_watching_changes_no_die():
    def played(watch):
        ring = Ringside(rules=SAGA, humans=1, foe="veteran", settings={"orders": {"rush": "never"}})
        for _ in range(3):
            ring.stack.type("barrage")
            list(frames_of(ring)) if watch else ring.settle()
        return ring.session.replay().events, ring.log

    assert played(watch=True) == played(watch=False)


def test_a_bout_opens_on_the_versus_screen_unless_it_is_resumed():
    ring = Ringside()
    fresh = type(ring.screen)(ring.app, ring.session)
    assert fresh.feed.shot().caption == "Aya  v  Bo" and not fresh.menu().items
    resumed = type(ring.screen)(ring.app, ring.type("strike").session)
    assert resumed.timer() is None and resumed.menu().items


def test_it_can_wait_for_a_key_after_the_opponents_turn():
    with Terminal(fight_of({}, FAR), wait_for_key=True) as terminal:
        terminal.press("e", wait=False)
        terminal.until(lambda: "Any key goes on" in terminal.rows[-1])
        assert "Your move" not in terminal.text
        terminal.press("2")
        assert "Your move" in terminal.text
        assert not terminal.stack.top.bout["Aya"].acted


@pytest.mark.parametrize("keys", ["22", "2222", "\r\r\r"])
def test_keys_pressed_during_an_animation_choose_nothing(keys, monkeypatch):
    monkeypatch.setattr("game.ui.fullscreen.background._PATIENCE", 60)
    with Terminal(fight_of({}, FAR), animation=True, wait=False) as terminal:
        terminal.press("space")
        terminal.press("e", wait=False)
        terminal.until(lambda: "skips" in terminal.rows[-1])
        terminal.send(keys, inputs=len(keys))
        bout = terminal.stack.top.bout
        assert (bout.round, bout.decider.name, bout["Aya"].acted) == (2, "Aya", False)
