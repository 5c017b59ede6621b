"""What a menu promises, held against what the engine then does."""

from math import sqrt

import pytest

from game.combat.model.events import Acted, Attacked, Defeated, Hit, Rolled
from game.rules.decisions import DECLINE
from game.rules.dice import SeededDice
from game.rules.percentages import percent
from tests.support.mat import technique
from tests.support.ringside import Ringside

RUNS = 600


def outcomes(bout, text):
    """The events of one choice, made again and again with fresh dice and no reactions."""
    dice, choice = SeededDice("previews"), bout.read(text)
    for _ in range(RUNS):
        trial = bout.clone()
        trial.dice = dice
        events = [*trial.apply(choice)]
        while trial.decision and trial.decision.optional:
            events += trial.apply(DECLINE)
        yield events


def assert_share(shown, happened):
    chance = float(shown.strip("<%")) / 100
    assert abs(sum(happened) / RUNS - chance) <= 0.006 + 4 * sqrt(chance * (1 - chance) / RUNS)


@pytest.mark.parametrize("rules", ["book", "arena"])
@pytest.mark.parametrize(
    ("label", "text", "foe"),
    [
        ("Strike", "strike Bo", {"life": 6, "resilience": 3}),
        ("Ki blast", "blast Bo", {"life": 10, "at": (8, 3), "barrier": 2}),
        ("Trick", "use Trick Bo", {"life": 15, "conditions": ("dazed",)}),
    ],
)
def test_the_row_of_an_attack_matches_many_such_attacks(rules, label, text, foe):
    ring = Ringside({"techniques": [technique("sphere", damaging=1)]}, foe, rules=rules)
    ki, hit, damage, knockout, _ = ring.columns(label)
    runs = list(outcomes(ring.bout, text))
    dealt = [sum(event.damage for event in events if isinstance(event, Hit)) for events in runs]
    mean = sum(dealt) / RUNS
    spread = sqrt(sum((each - mean) ** 2 for each in dealt)) / RUNS
    assert {events[0].ki for events in runs} == {int(ki)}
    assert_share(hit, [any(isinstance(event, Hit) for event in events) for events in runs])
    assert_share(knockout, [any(isinstance(event, Defeated) for event in events) for events in runs])
    assert abs(mean - float(damage)) <= 0.05 + 4 * spread


def test_the_pool_on_show_is_the_one_that_is_thrown():
    ring = Ringside({"conditions": ("deafened",), "precision": 5}, {"at": (8, 3)})
    assert "Attack 5 dice = Precision 5 + Accuracy 3 - Deafened 1 - Defense 2" in ring.detail("Ki blast")
    rolls = [event for event in next(outcomes(ring.bout, "blast Bo")) if isinstance(event, Rolled)]
    assert len(rolls[0].throw.waves[0]) == 5


def test_one_die_hits_three_times_in_ten_less_a_cancelled_critical():
    # 8 or 9; or a 10 whose bonus die is not a 1.
    assert Ringside({"finesse": 1}, {}).columns("Strike")[1] == f"{0.2 + 0.1 * 0.9:.0%}"


def test_modifiers_change_the_preview_and_then_the_attack():
    ring = Ringside().type("w")
    assert ring.columns("Go: Strike")[0] == "2"
    assert ring.columns("Knockback")[0] == "7"
    ring.type("knockback", "rush-attack")
    assert "Attack 5 dice" in ring.detail("Go: Knockback, Dragon Rush: attack")
    assert "do not go together" in ring.item("Dragon Rush: damage").refusal
    ring.type("knockback")
    ring.stack.type("1")
    attack = next(event for event in ring.session.events if isinstance(event, Attacked))
    assert (attack.ki, attack.extras) == (2, ("rush-attack",))


def test_the_risk_of_stat_boosting_is_shown_and_true():
    boosting = technique("sphere", stat_boosting=1, boosts=("power",))
    ring = Ringside({"techniques": [boosting]}, {"at": (8, 3)})
    assert "8 Life for each failed die" in ring.detail("Trick")
    failures = [
        any(isinstance(event, Acted) and not event.succeeded for event in events)
        for events in outcomes(ring.bout, "use Trick Bo")
    ]
    assert_share(ring.columns("Trick")[4].removeprefix("boost fails "), failures)


@pytest.mark.parametrize(("label", "text"), [("Trip", "trip Bo"), ("Grapple", "grapple Bo with haste")])
def test_the_odds_of_a_contest_are_true(label, text):
    ring = Ringside().type("t")
    won = [any(isinstance(e, Acted) and e.succeeded for e in events) for events in outcomes(ring.bout, text)]
    assert_share(ring.columns(label)[1].split()[-3], won)


def test_a_dragon_rush_shows_what_it_would_spare():
    ring = Ringside({"precision": 5}, {"at": (8, 3)}, settings={"orders": {"rush": "ask"}}).type("blast")
    guarded, bare = (int(ring.columns(label)[1][:-1]) for label in ("Rush: defense", "Do nothing"))
    assert guarded < bare == int(Ringside({"precision": 5}, {"at": (8, 3)}).columns("Ki blast")[1][:-1])


def test_rounding_never_promises_the_impossible_or_the_certain():
    assert [percent(each) for each in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", "99%", "100%"]


def test_a_walk_over_ice_warns_of_the_terrain_test():
    assert "may slip" in Ringside({}, {"at": (8, 3)}, weather=("ice",)).detail("Close in")


def test_power_shot_is_shown_whether_it_is_held_or_still_to_be_earned():
    assert "At 3 successes, Power Shot adds 2 damage dice" in Ringside().detail("Strike")
    ring = Ringside({}, {"at": (7, 3)}).type("stance all-out")
    assert "Damage 5 dice + attack successes" in ring.detail("Blitz")
