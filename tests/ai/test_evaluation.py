"""The fitted evaluation: its arithmetic, its weights, and the script that fits them."""

from random import Random

import numpy as np
import pytest
from attrs import evolve

from ai.evaluation.assessment import Assessment
from ai.evaluation.chances import chance_to_win
from ai.evaluation.network import Network, evaluation, fitted_on
from ai.evaluation.position import facing, side_of
from ai.players.candidates import candidates
from game.combat.model.setup import Entrant, Setup, duel
from game.combat.rounds.start import start_bout
from game.fighters.roster import roster_sheet
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset
from scripts.fitting import learner
from scripts.fitting.records import Batch, fit_choices, fit_positions
from scripts.fitting.self_play import Duel, Step, Trial, play

rulesets = pytest.mark.parametrize("name", ["book", "arena", "saga"])


def opening(name, first="aya", second="torrin"):
    rules = load_ruleset(name)
    return start_bout(
        duel(roster_sheet(first, 50, rules), roster_sheet(second, 50, rules)), rules, SeededDice(1)
    )


def test_a_network_cuts_every_unit_off_at_zero_but_the_first():
    network = Network({"a": [-1, 2, -3], "b": [0.5, 1, 1]}, [0, 1, 0], [1, 10, 100])
    # The sums are -1, 7 and -4.
    assert network.result({"a": 2, "b": 2, "unheard of": 9}) == -1 + 70
    assert network.result({"b": 2}, network.sums({"a": 2})) == -1 + 70


@rulesets
def test_each_ruleset_has_weights_for_the_figures_that_it_is_shown(name):
    """A figure that was renamed without a new fit would count for nothing, in silence."""
    bout = opening(name)
    fitted, me, foe = evaluation(name), *bout.fighters
    position = facing(side_of(bout, me, foe, is_master=True), side_of(bout, foe, me))
    choices = {figure for each in candidates(Assessment(bout)) for figure in each.figures}
    assert fitted_on(bout.rules) == name
    assert set(position) <= set(fitted.of_position.inputs)
    assert {*position, *choices} <= set(fitted.of_choice.inputs)


@rulesets
def test_the_chances_of_a_duel_add_up_and_fall_with_life(name):
    bout = opening(name, "aya", "aya")
    me, foe = bout.fighters
    chances = []
    for tenths in (10, 6, 3, 1):
        me.life = me.max_life * tenths // 10
        chances.append(chance_to_win(bout, me))
        assert chances[-1] + chance_to_win(bout, foe) == pytest.approx(1)
    assert chances == sorted(chances, reverse=True)
    assert 0.35 < chances[0] < 0.65 and chances[-1] < 0.25


def test_in_a_crowd_of_equals_each_has_an_equal_chance_and_two_against_one_are_likelier():
    rules = load_ruleset("saga")
    sheets = [each.sheet for each in duel(*[roster_sheet("aya", 50, rules)] * 2).entrants]
    sheets.append(evolve(sheets[0], name="Third"))

    def chances(*teams):
        entrants = tuple(Entrant(sheet=sheet, team=team) for sheet, team in zip(sheets, teams, strict=True))
        bout = start_bout(Setup(entrants), rules, SeededDice(1))
        return [chance_to_win(bout, each) for each in bout.fighters]

    assert chances("a", "b", "c") == pytest.approx([1 / 3] * 3, abs=0.03)
    pair, _, alone = chances("a", "a", "b")
    assert pair > 0.8 and pair + alone == pytest.approx(1)


def made_up_duel(random):
    """One choice and one throw. The position is worth 1 in log odds if `ahead`, and the bold choice 0.8."""
    ahead, tried = random.random() < 0.5, random.random() < 0.5
    chance = 1 / (1 + np.exp(-(ahead + 0.8 * (tried - 0.5))))
    trial = Trial({}, {"meek": 1}, {"bold": 1}, 0.5, tried)
    throws = [float(random.random() < chance) for _ in range(8)]
    return Duel(({"ahead": ahead}, {}), [Step(0, trial, throws)])


def test_the_fit_finds_what_was_planted(monkeypatch):
    monkeypatch.setattr(learner, "_STEPS", 400)
    random, of_position, of_choice = Random(1), learner.Learner({}), learner.Learner({})
    batches = [Batch([made_up_duel(random) for _ in range(8000)], of_position, of_choice)]
    fit_positions(batches, of_position)
    fit_choices(batches, of_position, of_choice)
    position, choice = of_position.network(), of_choice.network()
    assert position.result({"my ahead": 1}) - position.result({"their ahead": 1}) == pytest.approx(1, abs=0.2)
    assert choice.result({"bold": 1}) - choice.result({"meek": 1}) == pytest.approx(0.8, abs=0.2)


@rulesets
def test_self_play_ends_in_a_result_and_tries_second_thoughts(name):
    duels = [play(name, evaluation(name), f"test/{n}") for n in range(3)]
    assert all(each.steps[-1].outlooks[0] in (0, 0.5, 1) for each in duels)
    assert {step.trial.tried for each in duels for step in each.steps if step.trial} == {True, False}
