"""What must hold however a bout is played."""

import json
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.combat.engine.action import ACTIONS
from game.combat.engine.snapshot import restore, snapshot
from game.combat.model import events
from game.fighters.builder import Recipe, load_builder
from game.rules.decisions import Choice, Event
from game.rules.errors import IllegalChoice
from game.rules.ruleset import load_ruleset
from tests.support.chaos import enemy_sheet, one_of, random_play, wild_setup

seeded = settings(max_examples=15, derandomize=True, deadline=None, database=None)
seeds = st.integers(0, 10**6)
rulesets = st.sampled_from(["book", "arena", "saga"]).map(load_ruleset)


def legal_sheet(dice, rules, name):
    return load_builder().build(Recipe(name=name), one_of(dice, (0, 50, 200)), rules, dice).sheet


@seeded
@given(seeds, rulesets)
def test_legal_fighters_keep_the_invariants_and_every_bout_ends(seed, rules):
    *_, (bout, _) = random_play(wild_setup(seed, rules, legal_sheet), rules, seed)
    assert bout.outcome


def test_wild_fighters_keep_the_invariants_and_reach_every_action_and_event():
    actions = [action for by_verb in ACTIONS.values() for action in by_verb.values() if action.listed]
    wanted = {action.verb for action in actions if action.__module__.startswith("game.combat")}
    wanted |= {name for name, kind in Event.types.items() if kind.__module__ == events.__name__}
    for seed in range(1500):
        rules = load_ruleset(("book", "arena", "saga")[seed % 3])
        for bout, choice in random_play(wild_setup(seed, rules, enemy_sheet), rules, seed):
            wanted -= {choice.verb, *(type(event).__name__ for event in bout.events)}
        wanted -= {type(event).__name__ for event in bout.events}
        # A Vitae takes five drains in a row, which chance does not manage. It has a test of its own.
        if wanted <= {"vitae"}:
            return
    raise AssertionError(f"never reached: {wanted}")


def sampled(seed, rules):
    return islice(random_play(wild_setup(seed, rules), rules, seed), 0, 120, 13)


@seeded
@given(seeds, rulesets)
def test_a_refused_choice_changes_nothing(seed, rules):
    for bout, choice in sampled(seed, rules):
        before = snapshot(bout), bout.dice.position
        refused = [offer.choice for offer in bout.menu() if offer.refusal]
        for bad in (*refused, Choice("dance"), choice.plus("glitter"), Choice("strike", "", "Nobody")):
            with pytest.raises(IllegalChoice):
                bout.apply(bad)
        assert (snapshot(bout), bout.dice.position) == before


@seeded
@given(seeds, rulesets)
def test_the_menu_agrees_with_the_options_and_every_option_can_be_typed(seed, rules):
    for bout, _ in sampled(seed, rules):
        offered = [
            offer.choice for offer in bout.menu() if not offer.refusal and offer.choice.verb != "surrender"
        ]
        assert offered == list(bout.options())
        assert [bout.read(str(choice).upper()) for choice in offered] == offered


@seeded
@given(seeds, rulesets)
def test_a_clone_and_a_snapshot_play_alike_and_leave_the_original_alone(seed, rules):
    for bout, choice in sampled(seed, rules):
        before = json.dumps(snapshot(bout))
        twin, restored = bout.clone(), restore(json.loads(before), rules, bout.dice.copy())
        assert twin.apply(choice) == restored.apply(choice)
        assert snapshot(twin) == snapshot(restored)
        assert json.dumps(snapshot(bout)) == before
