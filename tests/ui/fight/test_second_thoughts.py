"""Hints that change no key, and choices that can be taken back."""

import pytest

from game.combat.engine.snapshot import snapshot
from game.play.resume import resume
from game.rules.decisions import Advice, Choice
from game.rules.errors import UserError
from game.ui.fight.recap import recap
from game.ui.screens.fight import FightScreen
from tests.support.ringside import Ringside, fight_of
from tests.support.sitting import Sitting
from tests.support.terminal import Terminal

FAR = {"at": (8, 3)}


def test_a_hint_from_another_menu_leaves_every_key_as_it_was(monkeypatch):
    ring = Ringside()
    monkeypatch.setattr(ring.session, "hint", lambda: Advice(Choice("stance", "all-out"), "why not"))
    before = ring.labels
    assert ring.type("h").labels == [*before, "Take the hint"]
    ring.stack.pick(ring.screen.menu().items[ring.screen.cursor])
    assert ring.bout["Aya"].active.stance == "all-out"


def test_a_hint_in_a_crowd_names_its_target(monkeypatch):
    ring = Ringside({}, {}, {"name": "Cy", **FAR})
    monkeypatch.setattr(ring.session, "hint", lambda: Advice(Choice("blast", target="Cy"), "why not"))
    assert "Hint: Ki blast, at Cy." in ring.type("h").log
    assert ring.item("Take the hint").details() == ["Ki blast, at Cy."]


def test_a_stance_and_a_step_are_taken_back_without_a_trace():
    ring = Ringside({}, FAR, keep=True)
    before = snapshot(ring.bout), ring.labels
    ring.type("stance all-out", "move 4,4", "u")
    assert (ring.bout["Aya"].active.stance, ring.bout["Aya"].square) == ("all-out", (3, 3))
    assert (snapshot(ring.type("u").bout), ring.labels) == before
    assert "Taken back: " in ring.log
    assert len(ring.session.replay().steps) == 1
    assert snapshot(resume(None).bout) == before[0]


@pytest.mark.parametrize("then", ["blast", "end"])
def test_nothing_is_taken_back_past_a_die_or_the_end_of_a_turn(then):
    ring = Ringside({}, FAR).type("stance all-out", then)
    assert "Undo" not in [item.label for item in ring.screen.shortcuts()]
    with pytest.raises(UserError, match="threw no dice"):
        ring.session.take_back()


def test_a_campaign_forgets_a_stance_that_was_taken_back():
    def script(sitting):
        yield "fight now"
        while not (sitting.at(FightScreen) and sitting.last.asking.on_turn):
            yield ""
        campaign = sitting.last.session.campaign
        marks = dict(campaign.marks)
        yield "stance all-out"
        assert campaign.marks != marks
        yield "undo"
        assert campaign.marks == marks and campaign.bout is sitting.last.bout
        yield "stance full-defensive"

    sitting = Sitting(script)
    assert sitting.last.bout.decider.active.stance == "full-defensive"


@pytest.mark.parametrize(("down", "up", "field"), ["jkf", "ола", "ξκφ", "ОЛА"])
def test_letter_keys_go_by_their_place_on_the_keyboard(down, up, field):
    with Terminal(fight_of()) as terminal:
        terminal.press(down, down, up)
        assert terminal.at_cursor.startswith("▶ 2")
        terminal.press(field)
        assert "The field" in terminal.rows[0]


def test_a_round_in_which_nothing_touched_you_is_not_summed_up():
    assert recap([], "Aya") == []


def test_low_ki_is_not_called_a_weakness_that_has_been_resisted():
    ring = Ringside({"ki": 30}, FAR)
    ring.bout["Aya"].ki_level, ring.bout["Aya"].steady = 1, True
    body = ring.type("stance all-out").body()
    assert "Low Ki, resisted" in body and "Weakened" not in body
