import pytest

from game.fighters.tables import POWERS
from game.rules.errors import UserError
from game.rules.ruleset import load_ruleset
from game.variants.martial_styles.manoeuvres import figures
from game.variants.martial_styles.tables import MANOEUVRES, terms_of
from tests.support.blasters import STYLES, lost
from tests.support.mat import Mat, hits

# The dummy strikes with 2 dice after Defense and 3 damage dice, and grapples with 20.
GRAPPLE = 20


def knowing(*powers, rival=()):
    return Mat({"powers": list(powers)}, {"powers": list(rival), "resilience": 1}, rules=STYLES)


def test_sumo_is_as_printed():
    sumo = [each for each in STYLES[MANOEUVRES].values() if each.style == "Sumo"]
    assert {STYLES[POWERS][m.id].name: (m.points, m.modifier, m.dice, m.phys) for m in sumo} == {
        "Escape": (4, 0, 0, 15),
        "Grab": (3, -1, 0, 10),
        "Grappling Throw": (3, 0, 2, 0),
        "Root": (4, 0, 0, 15),
        "Shove": (4, 0, 0, 15),
        "Slap": (4, 2, 2, 0),
    }


def test_four_styles_are_on_sale_at_two_xp_a_point():
    manoeuvres = STYLES[MANOEUVRES].values()
    assert len({each.style for each in manoeuvres}) == 4
    assert all(STYLES[POWERS][each.id].xp == 2 * each.points for each in manoeuvres)


def test_a_packs_mistakes_are_named():
    claw = {"style": "Cat", "kind": "strike", "points": 4, "built_on": "slep"}
    pack = {"manoeuvres": {"claw": claw}, "martial-terms": {"terms": {"phys_per_die": 0}}}
    rules = load_ruleset("book", ["martial-styles"], [pack])
    with pytest.raises(UserError, match="did you mean 'slap'"):
        figures("claw", rules)
    with pytest.raises(UserError, match="phys_per_die: must be at least 1"):
        terms_of(rules)


def test_only_what_was_bought_is_on_the_menu():
    assert [str(c) for c in knowing("slap").bout.options() if c.verb == "manoeuvre"] == ["manoeuvre slap Bo"]


def test_a_slap_adds_two_dice_to_each_pool():
    assert knowing("slap").figures("manoeuvre slap Bo") == (4, 5, 3)


def grabbed(*powers, rival=()):
    return knowing("grab", *powers, rival=rival).play("manoeuvre grab Bo", attack=[8])


def test_a_grab_holds_without_hurting_and_a_throw_must_follow_one():
    assert "must follow a grab" in knowing("grappling-throw").refusal("manoeuvre grappling-throw Bo")
    mat = grabbed("grappling-throw")
    assert mat.bo.held_by == 0 and not lost(mat.bo)
    mat.play("manoeuvre grappling-throw Bo", attack=hits(1, 3), damage=hits(2, 6))
    assert lost(mat.bo) == 6 and mat.bo.has("prone") and mat.bo.held_by == -1


def test_escape_and_grab_add_their_strength_to_the_struggle():
    mat = grabbed(rival=["sumo-escape"]).play("end", "escape")
    assert [roll.pool.dice for roll in mat.rolls("grapple")] == [GRAPPLE + 3, GRAPPLE + 2]


@pytest.mark.parametrize(("rival", "dice"), [((), GRAPPLE), (("root",), GRAPPLE + 3)])
def test_a_shove_moves_the_target_by_its_margin_and_root_resists(rival, dice):
    mat = knowing("shove", rival=rival)
    mat.play("manoeuvre shove Bo", attack=hits(1, 2), grapple=hits(4, GRAPPLE + 3) + hits(1, dice))
    assert mat.bo.square == (7, 3) and not lost(mat.bo)


def test_a_block_spends_the_counter_action_on_defense():
    mat = Mat({"finesse": 8}, {"powers": ["anvil-guard"]}, rules=STYLES).play("strike Bo", "block")
    assert mat.rolls("attack")[0].pool.dice == 10 - 2 - (2 + 2) and not mat.bo.counters_left


def test_folded_wing_turns_a_miss_into_an_opening():
    assert knowing(rival=["folded-wing"]).play("strike Bo", "block").bo.has("upper-hand")


def test_killing_and_no_defense_damage_ignore_soak():
    mat = knowing("rivet-punch").play("manoeuvre rivet-punch Bo", attack=[8], damage=hits(3, 8))
    assert lost(mat.bo) == 9 and not mat.rolls("soak")
    mat = knowing("nerve-tap").play("manoeuvre nerve-tap Bo", attack=hits(2, 2))
    assert lost(mat.bo) == 9 and not mat.rolls("soak") and not mat.rolls("damage")


def test_a_special_manoeuvre_pays_a_point_of_accuracy_for_each_die_or_property():
    assert (figures("reed-cutter", STYLES).modifier, figures("rivet-punch", STYLES).modifier) == (3 - 2, -1)
    text = "manoeuvre slap Bo with heavy-1, killing, felling"
    assert "unknown modifier" in knowing("slap").refusal(text)
    assert knowing("slap", "special-manoeuvres").figures(text) == (4 - 3, 5 + 1, 3)


@pytest.mark.parametrize(("footing", "prone"), [(1, True), (2, False)])
def test_felling_is_resisted_by_footing(footing, prone):
    mat = knowing("reed-cutter").play("manoeuvre reed-cutter Bo", attack=hits(2, 3), footing=hits(footing, 4))
    assert mat.bo.has("prone") == prone
