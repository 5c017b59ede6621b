"""The players under `saga`, in positions with a plain right answer."""

from collections import Counter

import pytest

from ai.players.blind import Blind
from ai.players.master import Master
from ai.players.rookie import Rookie
from ai.players.veteran import Veteran
from game.combat.model.setup import duel
from game.combat.rounds.autoplay import play_out
from game.fighters.roster import characters, roster_sheet
from game.rules.dice import SeededDice
from tests.support.mat import hits
from tests.support.saga import SAGA, beat, clashing, knowing, ring, wound_up

thinkers = pytest.mark.parametrize("player", [Veteran(), Master()], ids=["veteran", "master"])
HEAVY = {"damaging": 4}


def chosen(player, mat, seed=1):
    return player.choose(mat.bout.view(SeededDice(seed)))


def main_choice(player, mat):
    """After whatever it does first."""
    while (choice := chosen(player, mat)).verb in ("stance", "transform", "surge", "sense"):
        mat.bout.apply(choice)
    return choice.verb


@thinkers
@pytest.mark.parametrize(
    ("kind", "bo", "answers"),
    [
        ("physical", {}, {"guard"}),
        ("sphere", {}, {"sidestep"}),
        ("explosion", {"strength": 7}, {"flurry"}),
        ("beam", knowing("beam", **HEAVY), {"wind-up"}),
    ],
)
def test_each_kind_gets_its_own_answer(player, kind, bo, answers):
    assert main_choice(player, wound_up(kind, bo, **HEAVY)) in answers


@thinkers
def test_it_races_a_wind_up_whose_owner_is_nearly_down(player):
    mat = wound_up(**HEAVY)
    mat.aya.life = 5
    assert main_choice(player, mat) in ("flurry", "barrage")


def test_the_blind_player_does_not_answer_and_the_rookie_always_braces():
    assert main_choice(Blind(), wound_up(**HEAVY)) in ("flurry", "barrage")
    assert main_choice(Rookie(), wound_up("explosion")) == "guard"


@thinkers
def test_it_winds_up_with_ki_to_spare_and_transforms_once_a_form_is_open(player):
    assert main_choice(player, ring(knowing("beam", **HEAVY))) == "wind-up"
    mat = ring()
    mat.aya.life = 170
    if (first := chosen(player, mat)).verb == "stance":  # It can only open a turn.
        mat.bout.apply(first)
    assert chosen(player, mat).verb == "transform"


@thinkers
def test_it_staunches_a_bleeding_that_would_finish_it(player):
    mat = ring(knowing(bleeding=3)).play("wind-up Trick Bo").next_round(attack=hits(1, 8), damage=hits(0, 4))
    mat.play("end").bo.life = 6
    assert chosen(player, mat).verb == "save"


@thinkers
def test_it_covers_up_among_three_enemies_with_no_ki(player):
    mat = ring({"at": (4, 3)}, {"at": (5, 3)}, {"at": (3, 3)}, {"at": (4, 4)})
    mat.aya.ki, mat.aya.life = 0, 125
    assert main_choice(player, mat) in ("guard", "sidestep")


def test_no_effort_in_a_clash_can_be_counted_on():
    made = Counter(chosen(Veteran(), clashing(), seed).verb for seed in range(40))
    assert len(made) == 3 and max(made.values()) < 32


@thinkers
def test_it_breaks_away_from_a_lost_clash_that_would_finish_it(player):
    mat = beat(clashing("physical", {"power_level": 2}), "decline", "decline", clash=hits(2, 11) + hits(0, 6))
    mat.bout.apply(mat.bout.read("decline"))
    mat.bo.life, mat.bo.ki, mat.bo.rushes = 75, 0, 0
    assert chosen(player, mat).verb == "break-away"


def test_the_builder_gives_every_hero_two_wind_ups():
    for hero in characters(SAGA, "hero"):
        kinds = [each.kind for each in roster_sheet(hero.id, 50, SAGA).techniques]
        assert len(kinds) == 2 and "aura" not in kinds, hero.id


def test_the_veteran_beats_the_rookie():
    sheet = roster_sheet("juno", 50, SAGA)
    setup = duel(sheet, sheet)
    first, second = (entrant.sheet.name for entrant in setup.entrants)
    bouts = [play_out(setup, SAGA, seed, {first: Veteran(), second: Rookie()}) for seed in range(12)]
    assert sum(bout.outcome.winners == (first,) for bout in bouts) >= 8
