"""The master's look at where a choice leads."""

from ai.evaluation.afterstates import afterstate
from ai.evaluation.assessment import Assessment, Idea
from ai.evaluation.network import Evaluation, Network
from ai.players.candidates import Candidate
from ai.players.lookahead import worths_of
from game.combat.engine.snapshot import snapshot
from game.combat.model.questions import DecisionKind
from game.rules.dice import SeededDice
from tests.support.saga import knowing, ring, wound_up


def after(mat, text):
    return afterstate(mat.bout, mat.bout.read(text))


def test_a_brace_is_played_out_on_a_copy():
    mat = ring({"ki": 10})
    before = snapshot(mat.bout)
    assert after(mat, "guard")["Aya"].ki == mat.aya.ki + 4
    assert snapshot(mat.bout) == before


def test_a_combo_is_paid_for_and_left_in_the_air():
    mat = ring()
    bout = after(mat, "flurry Bo")
    (attack,) = bout.attacks
    assert (bout["Aya"].ki, bout["Bo"].life, attack.landed) == (60 - 4, 355, False)
    assert (bout.question.who, bout.question.kind) == (1, DecisionKind.DEFEND)


def test_nothing_is_said_of_a_choice_that_hangs_on_a_roll_or_ends_the_bout():
    assert after(ring(), "sense Bo") is None
    assert after(ring(), "surrender") is None


def worths(mat, of_position, *texts_and_leads):
    """The first score is the lead that is given, and the second a weighted sum of the position."""
    fitted = Evaluation(Network(of_position, [0], [1]), Network({"lead": [1]}, [0], [1]))
    found = [Candidate(Idea(0, mat.bout.read(text), ""), {"lead": lead}) for text, lead in texts_and_leads]
    return worths_of(fitted, Assessment(mat.bout.view(SeededDice(1))), {}, found)


def test_a_close_second_wins_by_where_it_leads_but_a_distant_one_is_not_looked_into():
    fears_damage = {"my life": [20]}
    mat = wound_up(damaging=4)
    racing, bracing = worths(mat, fears_damage, ("end", 0), ("guard", -0.1))
    assert bracing > racing
    assert worths(mat, fears_damage, ("end", 0), ("guard", -1)) == [0, -1]


def test_a_wind_up_is_judged_after_its_answer():
    mat = ring(knowing(damaging=4), knowing("sphere"))
    mat.bo.shown += ("Trick",)
    idle, winding = worths(mat, {"their braced": [1]}, ("end", 0), ("wind-up Trick Bo", 0))
    assert winding > idle == 0
