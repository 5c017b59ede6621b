import sys

import pytest

from ai.players.random_player import RandomPlayer
from game.combat.engine.action import FORFEIT
from game.combat.model.setup import Setup
from game.combat.rounds.autoplay import consult, play_out
from game.rules.decisions import Choice
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset
from tests.support.chaos import check_fighters, random_play, wild_setup
from tests.support.mat import BOOK, Mat, entrant


class Bot:
    def __init__(self, choose):
        self.choose = choose


@pytest.mark.parametrize(
    ("choose", "said"),
    [
        (lambda view: 1 / 0, "raised ZeroDivisionError"),
        (lambda view: sys.exit(3), "raised SystemExit"),
        (lambda view: None, "answered None, which is not a Choice"),
        (lambda view: Choice("strike", "", "Nobody"), "chose `strike Nobody`"),
        (lambda view: Choice("strike", "", "Bo", 7), "raised TypeError"),
        (lambda view: Choice("\x1b[2J"), "chose"),
    ],
)
def test_a_faulty_bot_forfeits_with_a_message(choose, said):
    answers = []
    players = {"Aya": Bot(choose), "Bo": RandomPlayer()}
    bout = play_out(Setup((entrant(0, {}), entrant(1, {}))), BOOK, 1, players, answers.append)
    assert bout.outcome.winners == ("Bo",)
    assert answers[-1].choice == FORFEIT
    assert answers[-1].complaint.startswith(f"Aya forfeits: its player {said}")
    assert answers[-1].complaint.isprintable()


def test_a_bot_that_tampers_with_its_view_changes_nothing():
    def cheat(view):
        view["Bo"].life = 1
        view.decider.actions_left = 9
        return Choice("end")

    mat = Mat()
    consult(Bot(cheat), mat.bout, SeededDice(1))
    assert (mat.bo.life, mat.aya.actions_left) == (160, 4)


def test_a_forfeit_answers_every_kind_of_decision():
    rules, kinds = load_ruleset(), set()
    for seed in range(8):
        for _, (bout, _) in zip(range(150), random_play(wild_setup(seed, rules), rules, seed), strict=False):
            if bout.decision.optional:
                kinds.add(bout.decision.kind)
                twin, who = bout.clone(), bout.decision.who
                twin.apply(twin.read(str(FORFEIT)))
                while twin.attacks and not twin.outcome:
                    twin.apply(twin.options()[-1])
                check_fighters(twin)
                assert twin[who].fell == "surrender"
                assert twin.outcome or len(bout.fighters) > 2
    assert {"counter", "defend", "damage"} <= kinds
