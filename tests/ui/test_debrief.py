from attrs import evolve

from game.combat.model import events as ev
from game.combat.model.setup import Entrant, Setup, duel
from game.combat.rounds.start import start_bout
from game.fighters.sheet import Sheet, Technique
from game.rules.dice import Pool, SeededDice, Throw
from game.rules.ruleset import load_ruleset
from game.ui.debrief import breakages, headline, reasons, tallies

AYA, BO = Sheet(name="Aya"), Sheet(name="Bo")


def won_by_bo(aya=AYA, how="knockout"):
    bout = start_bout(duel(aya, BO), load_ruleset("book"), SeededDice(1))
    bout.outcome = ev.BoutEnded(("Bo",), how, 3, ("Bo", "Aya"))
    return bout


def blows(who, target, attacks, hits, damage):
    attack = ev.Attacked(who, target, "strike", "", "physical", 2)
    hit = [ev.Hit(who, target, "", "action", 1, 0, (), damage), ev.Damaged(target, damage, 1, "", who)]
    return [attack] * attacks + hit * hits


def told(bout, events, name="Aya"):
    return " ".join(reasons(bout, events, name))


def test_the_headline_names_the_winner_and_the_manner():
    assert headline(won_by_bo()) == "Bo wins by knockout in round 3."
    assert headline(won_by_bo(how="decision")) == "Bo wins on the judges' cards after 3 rounds."


def test_a_loser_who_missed_is_told_to_improve_their_aim():
    words = told(won_by_bo(), blows("Aya", "Bo", 10, 2, 8) + blows("Bo", "Aya", 10, 8, 8))
    assert "you hit 20% of the time, and Bo 80%" in words
    assert "Dexterity and Finesse" in words


def test_a_loser_who_hit_lightly_is_told_to_hit_harder():
    words = told(won_by_bo(), blows("Aya", "Bo", 10, 8, 3) + blows("Bo", "Aya", 10, 8, 12))
    assert "you dealt 3 a hit, and Bo 12" in words
    assert "Strength" in words


def test_a_winner_is_told_why_and_given_no_advice():
    words = told(won_by_bo(), blows("Aya", "Bo", 4, 2, 8) + blows("Bo", "Aya", 12, 6, 8), "Bo")
    assert "you made 12 attacks, and Aya 4" in words
    assert "Next time" not in words


def test_an_unused_technique_comes_before_advice_on_figures():
    bout = won_by_bo(evolve(AYA, techniques=(Technique(name="Hook", kind="physical"),)))
    assert "you never used Hook" in told(bout, blows("Aya", "Bo", 10, 2, 8) + blows("Bo", "Aya", 10, 8, 8))


def test_a_fall_in_a_crowd_is_put_down_to_the_fire_that_was_drawn():
    setup = Setup(tuple(Entrant(sheet=sheet) for sheet in (AYA, BO, Sheet(name="Cy"))))
    bout = start_bout(setup, load_ruleset("book"), SeededDice(1))
    bout.outcome = ev.BoutEnded(("Bo",), "knockout", 3, ("Bo", "Cy", "Aya"))
    events = [
        *blows("Bo", "Aya", 2, 2, 5),
        *blows("Cy", "Aya", 1, 1, 6),
        ev.Defeated("Aya", "knockout", "Cy"),
    ]
    assert "took 16 from 2 attackers. Cy had the last word." in told(bout, events)


def test_bad_luck_is_measured_against_the_exact_mean():
    # With no cancelling and no bonus dice, ten dice average three successes.
    roll = ev.Rolled("Aya", "attack", Pool(10, critical=11, cancel=False), Throw(1))
    assert "Your own attacks rolled low: 4 successes, where 12 is average" in told(won_by_bo(), [roll] * 4)


def test_bleeding_counts_as_damage_dealt_but_not_as_the_weight_of_a_hit():
    events = [*blows("Aya", "Bo", 2, 2, 8), ev.Damaged("Bo", 3, 1, "Bleeding", "Aya")]
    tally = tallies(won_by_bo(), events)["Aya"]
    assert (tally.damage, tally.weight) == (19, 8)


def test_an_attack_that_catches_a_bystander_is_one_hit():
    hits = [ev.Hit("Aya", "Bo", "Nova", how, 3, 0, (), 9) for how in ("action", "area")]
    tally = tallies(
        start_bout(duel(AYA, BO), load_ruleset("book"), SeededDice("1")),
        [ev.Attacked("Aya", "Bo", "use", "Nova", "energy", 9), *hits],
    )["Aya"]
    assert (tally.hits, tally.attacks) == (1, 1)


def test_only_your_own_broken_gear_is_reported():
    events = [ev.GearBroke("Aya", "weighted-gi")]
    assert breakages(won_by_bo(), events, "Aya") == ["Your Weighted Gi broke."]
    assert breakages(won_by_bo(), events, "Bo") == []
