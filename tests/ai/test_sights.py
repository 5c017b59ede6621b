"""The veteran's quick estimates stay near the exact odds that they stand in for."""

from statistics import median

from ai.evaluation.sights import Sights, is_on_guard
from ai.players.veteran import Veteran
from game.combat.attack.forecast import forecast
from game.combat.model.attack import Attack
from game.combat.model.setup import duel
from game.combat.rounds.autoplay import answers_in, streams
from game.combat.rounds.start import start_bout
from game.fighters.roster import roster_sheet
from game.rules.decisions import Choice
from game.rules.ruleset import load_ruleset
from tests.support.mat import Mat

ARENA = load_ruleset("arena")


def estimate_and_truth(mat):
    blow = Sights(mat.bout, mat.aya, mat.bo).gauge(Attack(0, 1, Choice("blast")), mat.bo.hits_taken)
    return blow.mean, forecast(mat.bout, Choice("blast", "", "Bo")).odds.mean


def test_between_fresh_fighters_an_estimate_is_exact():
    estimate, truth = estimate_and_truth(Mat(rules=ARENA))
    assert estimate == truth


def test_in_a_crowd_it_is_exact_whatever_has_changed():
    mat = Mat({"fatigue": 9}, {"conditions": ["prone"]}, {"at": (9, 3)}, rules=ARENA)
    estimate, truth = estimate_and_truth(mat)
    assert estimate == truth


def test_estimates_follow_the_attacks_of_real_duels():
    errors = []
    for seed, pair in enumerate(
        [("aya", "torrin"), ("tamsin", "dorga"), ("rime", "sleet"), ("ines", "cantor")]
    ):
        setup, (dice, thinking) = duel(*(roster_sheet(key, 100, ARENA) for key in pair)), streams(seed)
        bout = start_bout(setup, ARENA, dice)
        for answer in answers_in(bout, dict.fromkeys(bout.names, Veteran()), thinking):
            me, seen = bout.decider, forecast(bout, answer.choice)
            if seen and not is_on_guard(me):
                attack = bout.action_for(answer.choice).attack(bout, me, answer.choice)
                foe = bout.fighters[attack.at]
                errors.append(
                    abs(Sights(bout, me, foe).gauge(attack, foe.hits_taken).mean / seen.odds.mean - 1)
                )
    assert len(errors) > 40
    assert median(errors) < 0.1 and sorted(errors)[len(errors) * 9 // 10] < 0.3
