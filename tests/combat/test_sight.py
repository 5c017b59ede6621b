"""Where fighters stand, and what they can see: flanking, cover, walls and hiding (p.35, 38, 88, 91-93)."""

import pytest

from game.combat.model.events import Hit
from game.combat.model.grid import Field
from game.combat.model.setup import Ground
from game.rules.ruleset import load_ruleset
from tests.support.mat import BOOK, Mat, hits, technique

WALL = {(5, y): "rock" for y in range(8)}
BEYOND = {"at": (7, 3)}
DAZED = {"conditions": ("dazed",)}


@pytest.mark.parametrize(
    ("at", "choice", "dice"), [((3, 3), "blast Bo", 6 + 1), ((0, 3), "blast Bo", 6), ((1, 3), "strike Bo", 4)]
)
def test_flanking_needs_the_attacker_beside_the_target_too(at, choice, dice):
    assert Mat({"at": at, "race": "namekian"}, {}, {}).aim(choice).undefended == dice


@pytest.mark.parametrize(("target", "dice"), [({}, 4 + 1), ({"flight": 1, "airborne": True}, 4)])
def test_a_blitz_flanks_if_it_ends_in_melee_and_its_preview_says_so(target, dice):
    mat = Mat({"at": (0, 3)}, target, target).play("stance all-out")
    assert mat.aim("blitz Bo").undefended == dice
    assert mat.play("blitz Bo").rolls("attack")[0].pool.dice == dice - 2


@pytest.mark.parametrize(
    ("cover", "successes", "caught"), [("forest", 4, False), ("forest", 5, True), ("water", 3, True)]
)
def test_cover_counts_for_a_bystander(cover, successes, caught):
    mat = Mat(
        {"at": (0, 3), "accuracy": 5, "techniques": [technique("explosion")]}, {}, {}, terrain={(5, 3): cover}
    )
    mat.play("use Trick Bo", attack=hits(successes, 6))
    assert ("Cy" in [hit.target for hit in mat.seen(Hit)]) == caught


@pytest.mark.parametrize(
    ("rock", "end", "seen"),
    [
        ([(1, 0)], (2, 0), False),
        ([(1, 1)], (2, 0), True),
        ([(1, 0)], (2, 1), True),
        ([(1, 0), (1, 1)], (2, 1), False),
        ([(2, 1)], (5, 2), False),
    ],
)
def test_a_line_of_sight_runs_from_centre_to_centre_and_is_the_same_both_ways(rock, end, seen):
    field = Field(Ground(terrain=tuple((square, "rock") for square in rock)), BOOK)
    assert (field.in_sight((0, 0), end), field.in_sight(end, (0, 0))) == (seen, seen)


def test_a_blitz_needs_its_target_in_sight():
    def refusal(me, terrain=None):
        return Mat(me, BEYOND, terrain=terrain).play("stance all-out").refusal("blitz Bo")

    assert refusal({}, {(5, 3): "rock"}) == refusal({"conditions": ("blind",)}) == "cannot see the target"
    assert refusal({}, {(5, 3): "forest"}) is None
    assert refusal({"flight": 1, "airborne": True}, WALL) is None


def test_a_blitz_runs_round_rock_and_no_further_than_fifteen_yards():
    flier = {**BEYOND, "flight": 1, "airborne": True}
    gap = {square: kind for square, kind in WALL.items() if square != (5, 5)}
    assert (
        Mat({}, flier, terrain=WALL).play("stance all-out").refusal("blitz Bo")
        == "no clear run to the target"
    )
    assert Mat({}, flier, terrain=gap).play("stance all-out", "blitz Bo").aya.square == (6, 4)


def test_a_stretched_arm_does_not_pass_through_rock():
    mat = Mat({"race": "namekian"}, {"at": (6, 3)}, terrain=WALL)
    assert mat.refusal("strike Bo") == "the way is blocked"


def test_combat_advantage_needs_a_clear_view():
    assert Mat({}, BEYOND | DAZED).aim("blast Bo").undefended == 6 + 2
    assert Mat({}, BEYOND | DAZED, terrain=WALL).aim("blast Bo").undefended == 6


def in_the_woods(stealth, spot, me=None, them=None):
    """Aya throws five Stealth dice, and Bo two of Spot."""
    mat = Mat({"stealth": 3, **(me or {})}, BEYOND | (them or {}), terrain={(3, 3): "forest"})
    return mat.play("hide", sneak=hits(stealth, 5), notice=hits(spot, 2))


def test_hiding_needs_cover():
    assert (
        Mat({}, BEYOND, terrain={(0, 0): "forest"}).refusal("hide")
        == "needs cover from an enemy who can see you"
    )


@pytest.mark.parametrize(
    ("stealth", "spot", "first", "second"), [(1, 1, 6, 6), (1, 0, 8, 6), (3, 2, 8, 6), (4, 2, 8, 8)]
)
def test_a_hidden_attacker_has_combat_advantage_once_or_all_turn_on_a_double(stealth, spot, first, second):
    mat = in_the_woods(stealth, spot)
    assert mat.aim("blast Bo").undefended == first
    assert mat.play("blast Bo").aim("blast Bo").undefended == second


def test_a_double_does_not_outlast_the_turn():
    mat = in_the_woods(4, 0).next_round()
    assert mat.aim("blast Bo").undefended == 8
    assert not mat.play("blast Bo").aya.has("hidden")


def test_the_hidden_cannot_be_blitzed_and_grant_no_combat_advantage():
    mat = in_the_woods(1, 0, {"conditions": ("demoralized",)}).play("end", "stance all-out")
    assert (mat.refusal("blitz Aya"), mat.aim("blast Aya").undefended) == ("cannot see the target", 6)


@pytest.mark.parametrize(
    ("choices", "dice", "hidden"),
    [
        (("move 3,4",), {}, False),
        (("end", "approach Aya"), {}, False),
        (("end", "blast Aya"), {"attack": hits(1, 2)}, False),
        (("end", "blast Aya"), {"attack": hits(0, 2)}, True),
        (("end", "spot Aya"), {"sneak": hits(1, 5), "notice": hits(1, 2)}, False),
        (("end", "spot Aya"), {"sneak": hits(2, 5), "notice": hits(1, 2)}, True),
    ],
)
def test_hiding_ends_with_the_cover_a_hit_or_a_search(choices, dice, hidden):
    assert in_the_woods(1, 0).play(*choices, **dice).aya.has("hidden") == hidden


def test_a_packs_own_condition_called_hidden_does_not_depend_on_cover():
    rules = load_ruleset(
        "book", packs=[{"conditions": {"hidden": {"name": "Hidden", "modifiers": {"defense": 3}}}}]
    )
    mat = Mat({"conditions": ("hidden",)}, BEYOND, rules=rules, terrain={(0, 0): "forest"})
    mat.play("approach Bo")
    assert mat.aya.defense == 2 + 3
