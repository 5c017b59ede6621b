"""Terrain and weather (p.82, 99-101)."""

import pytest

from game.combat.battleground.generation import lay_out, roll_stage
from game.combat.model.grid import Field, distance
from game.combat.model.tables import TERRAIN, WEATHER
from game.rules.dice import SeededDice
from tests.support.mat import BOOK, Mat, hits

# Impact for each square, cover, and whether it blocks.
FEATURES = {"water": (2, 0, False), "forest": (4, 2, False), "rock": (6, 4, True), "city": (6, 4, True)}
# The Terrain Test's DC, and what failing it changes.
WEATHERS = {
    "light-fog": (2, {"shooting_dc": 2}),
    "thick-fog": (3, {"shooting_dc": 4, "energy_attack": -2}),
    "gale": (3, {"defense": -1, "speed": -2}),
    "typhoon": (4, {"defense": -2, "speed": -4}),
    "hurricane": (5, {"defense": -4, "speed": -5}),
    "drizzle": (2, {"refresh_life": -1}),
    "downpour": (3, {"physical_attack": -1, "energy_attack": -1, "speed": -2}),
    "storm": (4, {"physical_attack": -2, "energy_attack": -2, "speed": -3}),
    "freezing": (4, {"physical_attack": -2, "energy_attack": -2, "energy_damage": -1, "refresh_life": -1}),
    "snowfall": (3, {"physical_attack": -1, "energy_attack": -1, "speed": -1}),
    "ice": (5, {"speed": -5, "defense": -1}),
    "high-temperatures": (4, {"steadfast": -2, "ki_surcharge": 1}),
    "volcanic": (4, {"steadfast": -3, "ki_surcharge": 2}),
}
WATCHED = {stat for _, changes in WEATHERS.values() for stat in changes}


def knocked(**field):
    return Mat(**field).play("blast Bo with knockback", attack=hits(1, 4), damage=hits(3, 3)).bo


@pytest.mark.parametrize("key", FEATURES)
def test_impact_is_the_knockback_left_up_to_the_features_depth(key):
    impact, _, blocks = FEATURES[key]
    deep = knocked(terrain={(x, 3): key for x in range(6, 10)})
    assert (deep.life, deep.square) == (160 - 9 - 2 * impact, (5 if blocks else 6, 3))
    assert knocked(terrain={(5, 3): key}).life == 160 - 9 - impact


def test_coarse_ground_scrapes():
    assert knocked(floor="coarse").life == 160 - 9 - 4


@pytest.mark.parametrize("key", FEATURES)
def test_cover_adds_defense_against_energy(key):
    _, cover, blocks = FEATURES[key]
    mat = Mat({"accuracy": 6}, {"at": (8, 3)}, terrain={(7 if blocks else 8, 3): key})
    assert mat.figures("blast Bo")[0] == 9 - 2 - cover


@pytest.mark.parametrize(("life", "cover"), [(80, 2), (40, 0)])
def test_wounds_halve_cover_and_then_take_it_away(life, cover):
    mat = Mat({"life": life}, {"accuracy": 6, "at": (8, 3)}, terrain={(4, 3): "rock"}).play("end")
    assert mat.figures("blast Aya")[0] == 9 - 2 - cover


def test_taking_cover_puts_rock_in_the_line_of_fire_and_walking_goes_round_it():
    wall = {(5, y): "rock" for y in range(7)}
    mat = Mat({"at": (2, 3)}, {"at": (9, 3), "accuracy": 6}, terrain=wall)
    assert mat.refusal("move 6,3")
    assert mat.play("take-cover", "end").figures("blast Aya")[0] == 9 - 2 - 4


@pytest.mark.parametrize("key", WEATHERS)
def test_weather_bears_on_those_who_fail_a_terrain_test(key):
    dc, changes = WEATHERS[key]
    # Speed 9 gives a point of Defense, which is lost below Speed 5.
    fighter = {"reflex": 4, "dexterity": 5}
    mat = Mat(fighter, fighter, weather=(key,), dice={"terrain": hits(dc, 5) + hits(dc - 1, 5)})
    felt = {stat: mat.bo.stats[stat] - mat.aya.stats[stat] for stat in WATCHED}
    assert {stat: change for stat, change in felt.items() if change} == changes
    assert mat.bo.stats["initiative"] - mat.aya.stats["initiative"] == changes.get("speed", 0)


def test_the_weather_gets_in_once_an_explorers_outfit_breaks():
    mat = Mat({}, {"gear": ["explorers-outfit"], "wear": {"explorers-outfit": 7}}, weather=("thick-fog",))
    assert mat.bo.stats["energy_attack"] == 6
    assert mat.play("strike Bo", attack=hits(1, 2), terrain=hits(2, 5)).bo.stats["energy_attack"] == 6 - 2


def test_two_sides_start_fifteen_yards_apart():
    mat = Mat({"at": None}, {"at": None})
    assert 3 * distance(mat.aya.square, mat.bo.square) == 15


def test_clear_weather_improves_refresh():
    aya = Mat({"life": 150, "ki": 50}, weather=("clear",)).play("refresh").aya
    assert (aya.life, aya.ki) == (153, 54)


def test_heat_is_paid_inside_influx():
    assert Mat(weather=("volcanic",)).play("strike Bo").aya.influx_left == 16


def test_walking_on_ice_needs_a_test():
    assert Mat({}, {"at": (9, 3)}, weather=("ice",)).play("approach Bo", terrain=hits(4, 5)).aya.has("prone")


def test_lightning_strikes_on_even_rounds():
    mat = Mat(weather=("storm",)).next_round()
    assert not mat.rolls("storm")
    assert mat.next_round(storm=[2], lightning=hits(2, 3)).aya.life == 150


def test_a_cataclysm_brings_three_types_with_one_test():
    mat = Mat(weather=("cataclysm",))
    assert len({BOOK[WEATHER][key].type for key in mat.aya.active.weather}) == 3
    assert [roll.who for roll in mat.rolls("terrain")] == ["Aya", "Bo"]


def test_rolled_battlegrounds_are_connected_and_half_are_clear():
    stages = [roll_stage(SeededDice(seed), BOOK) for seed in range(120)]
    for stage in stages:
        field = Field(stage.ground, BOOK)
        assert len(field.paths(next(iter(field.open)))) == len(field.open) > 32
    assert 45 <= sum(stage.weather == ("clear",) for stage in stages) <= 75


def features_of(ground, kind):
    """The sizes of the patches that squares of this kind make, side by side."""
    left, sizes = {square for square, key in ground.terrain if key == kind}, []
    while left:
        patch = [left.pop()]
        for x, y in patch:
            sides = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            left -= sides
            patch += sides
        sizes.append(len(patch))
    return sizes


@pytest.mark.parametrize(
    "picks",
    [
        ["rock"],
        ["city"],
        ["water", "rock"],
        ["forest", "rock", "city"],
        ["rock"] * 3,
        ["city"] * 3,
        ["forest"] * 3,
    ],
)
def test_each_pick_of_terrain_has_the_books_number_of_features_each_of_the_books_size(picks):
    book = {
        "water": ((1, 1), (6, 12)),
        "rock": ((3, 3), (4, 8)),
        "forest": ((3, 5), (1, 4)),
        "city": ((2, 5), (6, 12)),
    }
    for seed in range(40):
        ground = lay_out(picks, SeededDice(seed), BOOK)
        for kind in set(picks):
            (fewest, most), (least, largest) = book[kind]
            sizes = features_of(ground, kind)
            assert fewest * picks.count(kind) <= len(sizes) <= most * picks.count(kind), seed
            assert least <= min(sizes) and max(sizes) <= largest, seed


def test_a_field_too_small_for_its_terrain_keeps_some_open_ground():
    assert Field(lay_out(["city", "rock"], SeededDice(1), BOOK, 2, 3), BOOK).open


def test_every_terrain_and_weather_is_shown_in_play():
    assert {*FEATURES, "coarse"} == set(BOOK[TERRAIN])
    assert {*WEATHERS, "clear", "cataclysm"} == set(BOOK[WEATHER])
