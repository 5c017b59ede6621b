"""What the saga menu and the lines over it say of omens and followers."""

from game.combat.model.setup import Setup, Stage
from game.play.session import HUMAN, Session
from game.ui.screens.fight import FightScreen
from tests.support.mat import entrant
from tests.support.saga import SAGA, knowing
from tests.support.sitting import Sitting


def facing(playbook, *typed):
    """Bo has that playbook, and moves first."""
    setup = Setup(
        (entrant(0, knowing()), entrant(1, {"playbook": playbook})), Stage(order=("Bo", "Aya"), weather=())
    )
    session = Session.of_bout(setup, SAGA, 1, {"Aya": HUMAN}, keep=False)
    return " ".join(Sitting(typed, lambda app: FightScreen(app, session), rules=SAGA).text.split())


def test_marked_ground_is_a_threat_whose_good_answer_is_on_the_menu():
    said = facing("verglas")
    assert "aims Shatter (omen) at you" in said and "Good: step clear" in said and "Step clear" in said
    assert "Your square is clear of it" in facing("verglas", "step clear")


def test_a_follower_has_a_countdown_and_a_row_of_its_own():
    said = facing("mother-blight")
    assert "Ripening in 2 turns" in said and "at Blight Pod" in said


def test_a_far_omen_says_what_breaks_it_and_a_weaknesss_modifier_is_listed():
    said = facing("orrery")
    assert "Moonfall in 3 turns" in said and "more breaks it" in said and "knockback" in said.casefold()
