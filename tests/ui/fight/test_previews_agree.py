"""Over random positions, a preview's warnings and odds are held against what then happens."""

from collections import Counter, defaultdict
from itertools import islice
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.combat.attack.forecast import forecast
from game.combat.model.events import Acted, Devastated, Hit, Rolled
from game.rules.decisions import DECLINE
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset
from game.ui.fight.previews import Previews
from game.ui.text import unstyled
from tests.support.chaos import random_play, wild_setup
from tests.support.mat import Mat

RULESETS = [load_ruleset("book"), load_ruleset("arena")]


def positions(seed, count):
    rules = RULESETS[seed % 2]
    turns = (
        bout for bout, _ in random_play(wild_setup(seed, rules), rules, seed) if not bout.decision.optional
    )
    return islice(turns, 0, 2 * count, 2)


def what_happens(bout, choice, dice):
    """With every reaction declined: the bout, the events, and the reactions that it invited."""
    trial, me = bout.clone(), bout.decider.index
    trial.dice = dice
    events, invited = [*trial.apply(choice)], set()
    while trial.decision and trial.decision.optional:
        invited |= {trial.question.kind} if trial.question.other == me else set()
        events += trial.apply(DECLINE)
    return trial, events, invited


def warnings(bout, choice):
    return unstyled(Previews(bout.view(SeededDice("view"))).brief(choice))


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 10_000))
def test_a_choice_warns_of_just_the_reactions_and_tests_that_follow(seed):
    for bout in positions(seed, 8):
        for choice in (each for each in bout.options() if each.verb != "end"):
            said, me = warnings(bout, choice), bout.decider.name
            _, events, invited = what_happens(bout, choice, SeededDice(seed))
            tested = any(isinstance(e, Rolled) and (e.who, e.label) == (me, "terrain") for e in events)
            assert ("risks a counter" in said) == ("counter" in invited), choice
            assert ("meets a held attack" in said) == ("trigger" in invited), choice
            assert ("may slip" in said) == (tested and choice.verb not in ("equip", "stow")), choice


@pytest.mark.parametrize("text", ["approach Cy", "centre", "retreat", "power-up"])
@pytest.mark.parametrize(("ki", "counters"), [(60, True), (0, False)])
def test_leaving_melee_warns_of_a_counter_from_an_enemy_who_can_pay(text, ki, counters):
    aya, cy = {"at": (1, 0), "accumulation": 1}, {"at": (9, 5)}
    bout = Mat(aya, {"at": (0, 0), "ki": ki}, cy, rules=load_ruleset("arena"), ring=True).bout
    choice = bout.read(text)
    assert ("risks a counter" in warnings(bout, choice)) == counters
    assert ("counter" in what_happens(bout, choice, SeededDice(1))[2]) == counters


def test_the_odds_are_calibrated():
    """In each third of each figure's range, what happened is within 4 sigma of what was said."""
    said, happened, variance = defaultdict(float), Counter(), defaultdict(float)
    dice = SeededDice("calibration")

    def note(what, chance, it_did):
        key = what, min(2, int(chance * 3))
        assert chance > 0 or not it_did, what
        said[key] += chance
        variance[key] += chance * (1 - chance)
        happened[key] += it_did

    for seed in range(120):
        for bout in positions(seed, 14):
            me = bout.decider
            for choice in bout.options():
                chance = bout.action_for(choice).success_chance(bout, me, choice)
                if chance is not None:
                    acted = [e for e in what_happens(bout, choice, dice)[1] if isinstance(e, Acted)]
                    note(choice.verb, chance, next(e for e in acted if e.verb == choice.verb).succeeded)
                elif (cast := forecast(bout, choice)) and is_plain(bout, choice):
                    _, events, _ = what_happens(bout, choice, dice)
                    hit = next((e for e in events if isinstance(e, Hit) and e.target == choice.target), None)
                    note("hit", cast.odds.hit, hit is not None)
                    note("8 or more", cast.odds.at_least(8), bool(hit and hit.damage >= 8))
                    maimed = any(isinstance(e, Devastated) and e.who == choice.target for e in events)
                    note("devastating", cast.devastating, maimed)
    assert said["hit", 2] > 300 and said["devastating", 0] > 30 and said["trip", 1] > 10
    assert [key for key in said if abs(said[key] - happened[key]) > 4 * sqrt(variance[key]) + 1] == []


def is_plain(bout, choice):
    """The odds leave out what their warnings name: a boost, a slip, and a shot that strays to an ally."""
    me, target = bout.decider, bout[choice.target]
    move = me.loadout.move(choice)
    strays = any(ally.in_melee_with(target) for ally in bout.allies(me))
    return not (
        strays or move.stats.charges_in or (move.technique and (move.technique.boosts or move.life_drain))
    )
