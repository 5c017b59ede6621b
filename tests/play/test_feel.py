"""The figures of `sim`, on a duel that is counted by hand."""

from game.combat.rounds.autoplay import Answer
from game.play.feel import Feel, follow
from game.rules.decisions import DECLINE
from tests.support.mat import hits
from tests.support.saga import knowing, ring

SCRIPT = [
    ("wind-up Trick Bo", {}),
    ("end", {}),
    ("flurry Aya", {"attack": hits(1, 12), "damage": hits(0, 4)}),  # A race, for 16 of 355: wasted.
    ("end", {"attack": hits(1, 8), "damage": hits(3, 4)}),  # 100 of 355, which puts Bo 24 points behind.
    ("flurry Bo", {"attack": hits(1, 12), "damage": hits(0, 4)}),  # 28 points.
    ("surrender", {}),
]


def scripted(mat):
    bout = mat.bout
    for text, dice in SCRIPT:
        mat.dice.load(dice)
        choice = bout.read(text)
        while choice:
            yield Answer(choice)
            bout.apply(choice)
            choice = DECLINE if bout.decision and bout.decision.optional else None


def test_a_duel_counted_by_hand():
    mat, feel = ring(knowing()), Feel()
    list(follow(mat.bout, scripted(mat), feel))
    assert feel.figures() == {
        "rounds": 2,
        "on_points": 0,
        "technique": 0.282,
        "wasted_turns": 0.5,
        "wind_ups": 1,
        "clashes": 0,
        "comebacks": 1,
        "round_1_forms": None,
        "choices": 1,
        "commonest_answer": 1,
        "answers": {"race": 1},
    }


def test_figures_add_up_across_batches():
    total = Feel()
    for _ in range(2):
        mat, feel = ring(knowing()), Feel()
        list(follow(mat.bout, scripted(mat), feel))
        total.add(feel)
    assert (total.counts["duels"], total.answers["race"], total.techniques[282]) == (2, 2, 2)
