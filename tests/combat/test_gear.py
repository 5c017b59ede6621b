"""Weapons, clothing and consumables in play (p.72-74)."""

import pytest

from game.combat.model.events import GearBroke
from game.fighters.tables import GEAR
from tests.support.mat import BOOK, Mat, hits

WEAPONS = {"basic-weapon": (2, 12), "artisan-weapon": (4, 24)}
# Soak dice, Speed, Initiative, Defense and attack dice; then Break Value.
CLOTHING = {
    "explorers-outfit": ((1, 4, 4, 2, 6), 8),
    "weighted-gi": ((2, 3, 3, 2, 6), 10),
    "weighted-combat-gi": ((3, 3, 3, 1, 6), 15),
    "heavy-weighted-gi": ((4, 3, 3, 1, 5), 20),
    "dd-battle-armor": ((2, 3, 4, 2, 6), 20),
    "c-type-combat-armor": ((3, 4, 3, 2, 6), 25),
    "a-type-defense-armor": ((3, 4, 4, 2, 6), 30),
}
# Life, Ki and fatigue after use, from 10, 10 and 5.
CONSUMABLES = {
    "power-capsule-s": (14, 10, 5),
    "power-capsule-m": (10, 15, 5),
    "all-power-capsule-x": (13, 13, 5),
    "senzu-essence": (90, 40, 2),
    "senzu-bean": (160, 60, 0),
}


@pytest.mark.parametrize("key", WEAPONS)
def test_a_weapon_hits_harder_and_less_often_and_wears_with_each_hit(key):
    size, break_value = WEAPONS[key]
    mat = Mat({"gear": [key], "wear": {key: break_value - 1}})
    aim = mat.aim("strike Bo")
    assert (aim.value, aim.attack.rate, aim.damage.rate, mat.aim("blast Bo").attack.rate) == (
        3 + size,
        9,
        8,
        8,
    )
    assert not mat.play("strike Bo", attack=[8, 8]).seen(GearBroke)
    assert mat.play("strike Bo", attack=[9, 8]).figures("strike Bo")[2] == 3


@pytest.mark.parametrize("key", CLOTHING)
def test_clothing_soaks_and_wears_once_for_the_hit_and_once_for_the_soak(key):
    figures, break_value = CLOTHING[key]
    mat = Mat({"finesse": 0}, {"gear": [key], "wear": {key: break_value - 3}})
    stats = ("energy_soak", "speed", "initiative", "defense", "energy_attack")
    assert tuple(mat.bo.stats[stat] for stat in stats) == figures
    assert not mat.play("strike Bo", attack=[8], damage=hits(0, 4)).seen(GearBroke)
    mat.bo.hits_taken = 0
    assert mat.play("strike Bo", attack=[8], damage=hits(1, 4)).seen(GearBroke) == [GearBroke("Bo", key)]
    assert mat.bo.stats["energy_soak"] == 0


def test_an_outfit_layers_but_only_the_best_armor_counts():
    aya = Mat({"gear": ["dd-battle-armor", "explorers-outfit", "weighted-gi"]}, weather=("hurricane",)).aya
    assert (aya.stats["physical_soak"], aya.defense, aya.pack) == (2, 2, ("weighted-gi",))


def test_changing_clothes_takes_two_actions_each_way():
    mat = Mat({"gear": ["weighted-gi", "a-type-defense-armor"]})
    assert mat.refusal("equip a-type-defense-armor")
    mat.play("stow weighted-gi", "equip a-type-defense-armor")
    assert (mat.aya.actions_left, mat.aya.stats["physical_soak"], mat.aya.stats["speed"]) == (0, 3, 4)


@pytest.mark.parametrize("key", CONSUMABLES)
def test_a_consumable_restores_once(key):
    mat = Mat({"gear": [key], "life": 10, "ki": 10, "fatigue": 5, "conditions": ("arm-wound",)}).play(
        f"item {key}"
    )
    assert (mat.aya.life, mat.aya.ki, mat.aya.fatigue, mat.aya.pack) == (*CONSUMABLES[key], ())
    assert mat.aya.has("arm-wound") == (key != "senzu-bean")


def test_every_item_is_shown_in_play():
    assert {*WEAPONS, *CLOTHING, *CONSUMABLES} == {
        key for key, item in BOOK[GEAR].items() if not item.storyteller
    }
