import pytest
from attrs import evolve

from ai.campaign.advice import advise, by_habit
from ai.campaign.training import pushed
from game.rules.decisions import Choice
from game.rules.dice import NO_CRITICALS, Pool
from game.rules.ruleset import load_ruleset
from tests.support.campaigns import ATHLETE, Quitter, do, in_camp


@pytest.fixture(autouse=True)
def quick_bouts(monkeypatch):
    monkeypatch.setattr("game.campaign.fights.load_player", lambda name: Quitter())


def test_the_worth_of_a_last_drill_is_its_chance_times_the_pot():
    five_dice = Pool(5, critical=NO_CRITICALS, cancel=False)
    assert pushed(five_dice, passed=4, pot=4, intensity=1) == pytest.approx(0.3**5 * 5)


@pytest.mark.parametrize(("intensity", "verb"), [(1, "drill"), (3, "bank")])
def test_a_small_pot_is_risked_and_a_large_one_banked(intensity, verb):
    camp = in_camp("arena")
    do(camp, f"train {intensity}", training=[8, 8, 8, 5, 5, 5, 5])
    assert (advise(camp).choice.verb, by_habit(camp).verb) == (verb, "bank")


@pytest.mark.parametrize(("gear", "verb"), [((), "rest"), (("senzu-bean",), "take")])
def test_an_injury_is_mended_first_and_without_a_day_if_possible(gear, verb):
    camp = in_camp(sheet=evolve(ATHLETE, gear=gear), injuries=("leg-wound",))
    assert advise(camp).choice.verb == verb


def test_the_demonic_are_cured_before_anything_else():
    camp = in_camp(sheet=evolve(ATHLETE, soul_points=0), fitness=1, xp=100)
    assert advise(camp).choice == Choice("convert", "soul")


def test_nothing_is_left_unused_when_it_advises_the_fight():
    camp = in_camp("arena", xp=50, fitness=3)
    camp.sparred = True
    while (advice := advise(camp)).choice != Choice("fight"):
        assert advice.reason
        camp.apply(advice.choice)
    assert (camp.days, camp.hero.fitness) == (0, 0) and camp.refusal(Choice("advice"))


@pytest.mark.parametrize(("soul", "buys"), [("protector", True), ("proud", False)])
def test_no_senzu_is_bought_for_a_soul_that_would_lose_by_eating_it(soul, buys):
    camp = in_camp(sheet=evolve(ATHLETE, soul=soul), zeni=10_000)
    camp.days = 0
    while (choice := advise(camp).choice).verb != "fight":
        camp.apply(choice)
    assert ("senzu-bean" in camp.hero.sheet.gear) == buys


def test_a_packs_clothing_that_soaks_nothing_is_passed_over():
    cape = {"name": "Cape", "kind": "armor", "zeni": 10, "modifiers": {"speed": 1}}
    camp = in_camp(zeni=10)
    camp.rules, camp.days = load_ruleset("book", packs=[{"gear": {"cape": cape}}]), 0
    assert camp.refusal(Choice("buy", "cape")) is None
    assert advise(camp).choice == Choice("fight")
