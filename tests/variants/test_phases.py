"""Phases: the turn order and the moves."""

import pytest

from game.combat.attack.forecast import forecast
from game.combat.model.events import TurnBegan
from game.combat.model.setup import duel
from game.combat.rounds.start import start_bout
from game.rules.dice import SeededDice
from game.rules.errors import UserError
from game.rules.ruleset import load_ruleset
from game.storage.fighters import fighter_from
from game.variants.phases.schedule import PhaseBegan
from tests.support.mat import BOOK, Mat, hits

RULES = load_ruleset("book", ["phases"])


def dealt(*actions, fighters=()):
    return Mat(
        *fighters, *[{}] * (len(actions) - len(fighters)), rules=RULES, dice={"actions": list(actions)}
    )


def turns_of_a_phase(*actions):
    mat, turns = dealt(*actions), ""
    while mat.aya.count("phases:phase") == 1:
        me = mat.bout.decider
        turns += me.name[0]
        mat.play(f"blast {mat.bout.enemies(me)[0].name}")
    return turns


def test_two_actions_against_four():
    assert turns_of_a_phase(2, 4) == "ABABBB"


def test_the_four_fighter_order():
    assert turns_of_a_phase(1, 3, 1, 3) == "ABCDBDBD"


def test_a_round_has_four_phases_and_one_point_of_fatigue():
    mat = dealt(2, 2).play(*["end"] * 8)
    assert [event.phase for event in mat.seen(PhaseBegan)] == [2, 3, 4, 1]
    assert (mat.bout.round, mat.aya.fatigue) == (2, 1)


def test_order_and_actions_are_drawn_anew_each_phase():
    sheet = Mat().aya.sheet
    bout, phases = start_bout(duel(sheet, sheet), RULES, SeededDice(1)), []
    while bout.decision:
        phases += [event for event in bout.apply(bout.read("end")) if isinstance(event, PhaseBegan)]
    assert len({phase.order for phase in phases}) == 2
    assert {count for phase in phases for count in phase.actions} == {1, 2, 3, 4}


def test_a_free_action_keeps_the_turn():
    assert not dealt(2, 2).play("rush check").seen(TurnBegan)


def test_an_ultimate_needs_all_four_actions():
    assert dealt(3, 1).refusal("fire ultimate Bo") == "takes 4 actions"
    mat = dealt(4, 1)
    assert mat.figures("fire ultimate Bo") == (4 + 6, 2 + 6, 5 + 3)
    assert (mat.play("fire ultimate Bo").aya.ki, mat.aya.actions_left) == (60 - 16, 0)


def test_a_single_trades_either_way():
    assert [dealt(1, 1).figures(f"single {name} Bo") for name in ("heavy-1", "light-2")] == [
        (1, 3, 4),
        (4, 3, 1),
    ]


def test_a_combo_nearly_always_hurts():
    mat = dealt(2, 2)
    assert forecast(mat.bout, mat.bout.read("combo Bo")).odds.at_least(1) == pytest.approx(1 - 0.5**7)
    assert (mat.play("combo Bo", damage=[6, 7, 10, 1, 2, 3, 4]).bo.life, mat.bo.defense) == (157, 1)


def test_a_power_up_trades_actions_for_ki():
    aya = dealt(3, 1, fighters=[{"ki": 5}]).play("gather medium").aya
    assert (aya.ki, aya.actions_left) == (5 + 15, 1)


QUICK = {"name": "Pip", "quick": {"endurance": 6, "intellect": 5}}


def test_a_quick_fighter_has_ten_life_and_ki_a_point_and_starts_at_level_two():
    sheet = fighter_from(QUICK, RULES, "pip:")
    pip = start_bout(duel(sheet, sheet), RULES, SeededDice(1))["Pip"]
    assert (pip.life, pip.ki, sheet.power_level, pip.count("phases:power")) == (60, 50, 2, 200)
    with pytest.raises(UserError, match="phases"):
        fighter_from(QUICK, BOOK, "pip:")


def test_power_level_grows_with_damage_and_doubling_it_is_a_level():
    mat = dealt(1, 1, fighters=[{"powers": ["quick-fighter"], "power_level": 2, "power": 9}])
    mat.play("blast Bo", attack=hits(1, 4), damage=hits(10, 10))
    assert (mat.aya.count("phases:power"), mat.aya.stats["influx"], mat.aya.stats["energy_attack"]) == (
        400,
        16,
        7,
    )


def test_a_single_trades_any_number_of_dice_that_it_has():
    mat = dealt(1, 1, fighters=[{"finesse": 5, "strength": 5}])
    plain = mat.aim("strike Bo")
    for name, dice in (("heavy-4", -4), ("heavy-3", -3)):
        aim = mat.aim(f"single {name} Bo")
        assert (aim.attack.dice, aim.value) == (plain.attack.dice + dice, plain.value - dice)
    assert "can be traded" in mat.refusal(f"single heavy-{plain.attack.dice} Bo")
    assert "can be traded" in mat.refusal(f"single light-{plain.value} Bo")


@pytest.mark.parametrize(("powers", "energy"), [([], 1), (["quick-fighter"], 4)])
def test_a_quick_fighter_dodges_blows_by_speed_and_energy_by_intellect(powers, energy):
    mat = dealt(1, 1, fighters=[{}, {"powers": powers, "reflex": 1, "intelligence": 4}])
    rest = mat.bo.defense - 1
    against = [dict(mat.aim(choice).attack_parts)["Defense"] for choice in ("strike Bo", "blast Bo")]
    assert against == [-(rest + 1), -(rest + energy)]


def test_a_light_single_trades_any_damage_value_that_it_has():
    mat = dealt(1, 1)
    mat.aya.shift("test", "test", {"physical_value": 3})
    plain, light = mat.aim("strike Bo"), mat.aim("single light-4 Bo")
    assert (light.attack.dice, light.value) == (plain.attack.dice + 4, plain.value - 4)
