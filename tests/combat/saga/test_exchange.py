"""What the menu says that a choice deals and takes, against what then happens."""

from math import sqrt
from statistics import fmean, pstdev

import pytest

from game.combat.fighter.thresholds import level
from game.combat.model.events import Hit
from game.combat.model.questions import TURN
from game.combat.saga.exchange import exchange
from game.rules.decisions import DECLINE, Choice
from game.rules.dice import SeededDice
from tests.support.saga import knowing, ring, wound_up

TRIALS = 600


def play_on(start, choice, seed):
    """As far as the chooser's next turn, with nobody reacting or doing anything else."""
    bout, me = start.clone(), start.decider.index
    bout.dice = SeededDice(seed)
    events = bout.apply(choice)
    last = start.round + 1, me, TURN
    while bout.asking and bout.fighters[me].standing:
        is_last = (bout.round, *bout.question[:2]) == last
        # Ending that turn too lets the enemy bleed.
        events += bout.apply(Choice("end") if bout.question.kind == TURN else DECLINE)
        if is_last:
            break
    hits = [each for each in events if isinstance(each, Hit)]
    name = start.decider.name
    foe = start.enemies(start.decider)[0].index
    dealt, taken = (sum(hit.damage for hit in hits if (hit.who == name) == mine) for mine in (True, False))
    return dealt, taken, not bout.fighters[foe].standing, not bout.fighters[me].standing


def at_life(mat, **lives):
    for name, life in lives.items():
        mat[name].life, mat[name].life_level = life, level(life, mat[name].max_life, 0)
    return mat


def two_against_cy():
    mat = ring(knowing(), knowing("sphere"), {}).play("wind-up Trick Cy", "end", "wind-up Trick Cy", "end")
    return at_life(mat, Cy=150)


CASES = {
    "a combo that may finish": (lambda: at_life(ring(), Bo=40), "flurry Bo"),
    "a ring-out": (lambda: ring({"at": (8, 3)}, {"at": (9, 3)}, ring=True), "flurry Bo with knockback"),
    "a demise roll": (
        lambda: ring(knowing(damaging=8) | {"strength": 9}, {"stamina": 1, "endurance": 1}),
        "wind-up Trick Bo",
    ),
    "bleeding": (lambda: ring(knowing(bleeding=3), {"life": 95}), "wind-up Trick Bo"),
    "a break": (lambda: at_life(wound_up("explosion"), Bo=100), "flurry Aya"),
    "a race": (lambda: at_life(wound_up(), Aya=40, Bo=90), "flurry Aya"),
    "a brace": (lambda: at_life(wound_up(), Bo=35), "guard"),
    "a dodge": (lambda: at_life(wound_up("beam"), Bo=80), "sidestep"),
    "a clash": (lambda: at_life(wound_up(bo=knowing("beam")), Aya=90, Bo=90), "wind-up Trick Aya"),
    "two at once": (two_against_cy, "sidestep"),
}


@pytest.mark.parametrize("case", CASES)
def test_the_figures_match_many_real_exchanges(case):
    make, text = CASES[case]
    bout = make().bout
    choice = bout.read(text)
    said = exchange(bout, choice)
    assert 0.005 < max(said.knockout, said.knocked_out) < 0.95
    columns = zip(*(play_on(bout, choice, seed) for seed in range(TRIALS)), strict=True)
    for figure, seen in zip((said.deal, said.take, said.knockout, said.knocked_out), columns, strict=True):
        assert fmean(seen) == pytest.approx(figure, abs=3.5 * pstdev(seen) / sqrt(TRIALS) + 0.003)
