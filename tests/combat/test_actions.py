"""The standard actions other than attacks (p.37-39, 78, 86-89)."""

from game.combat.model.events import Attacked
from game.rules.dice import SeededDice
from tests.support.mat import Mat, hits, technique

APART = {"at": (9, 3)}
RED = {"team": "red"}


def test_surge_gives_five_a_dot_and_three_a_success_once():
    mat = Mat({"ki": 1, "empower": 2}).play("surge", surge=[8, 5])
    assert mat.aya.ki == 1 + 5 * (5 + 2) + 3
    assert mat.refusal("surge")


def test_six_surge_successes_earn_one_more_surge():
    mat = Mat({"empower": 6}).play("surge", surge=hits(6, 6)).play("surge", surge=hits(6, 6))
    assert mat.refusal("surge")


def test_refresh_takes_the_whole_turn():
    mat = Mat({"life": 150, "ki": 50, "fatigue": 2}).play("refresh")
    assert (mat.aya.life, mat.aya.ki, mat.aya.fatigue, mat.aya.actions_left) == (152, 53, 1, 0)
    assert Mat().play("strike Bo").refusal("refresh") == "takes a whole turn"


def test_two_power_ups_raise_level_three_to_five_until_the_next_turn_ends():
    mat = Mat({"power_level": 3, "accumulation": 2, "empower": 1}, APART).play("power-up", "power-up")
    assert mat.aya.stats["influx"] == 4 + 4 * 5 + 1
    assert mat.refusal("power-up")
    assert mat.next_round().aya.stats["influx"] == 25
    assert mat.play("end").aya.stats["influx"] == 16


def test_power_up_provokes():
    assert Mat({"accumulation": 1}).play("power-up", "counter").seen(Attacked)[0].who == "Bo"


def test_a_turn_has_one_allowance_of_movement():
    # Speed 3 is 15 yards, or five squares.
    mat = Mat({"at": (0, 0), "dexterity": 1}, {"at": (11, 0)}).play("move 2,0", "approach Bo")
    assert (mat.aya.square[0], mat.aya.actions_left) == (5, 2)
    assert mat.refusal("approach Bo") == "no movement left this turn"


def test_approaching_is_safe_but_leaving_provokes_unless_feinted():
    assert not Mat({}, {"at": (7, 3)}).play("approach Bo").seen(Attacked)
    assert Mat().play("retreat", "counter").seen(Attacked)
    mat = Mat({"acrobatics": 1})
    mat.dice.load({"feint": hits(2, 3)})
    mat.bout.apply(mat.bout.read("retreat with feint"))
    assert mat.bout.decision.who == "Aya"


def test_fliers_are_out_of_melee_and_fall_when_floored():
    assert Mat().refusal("fly") == "needs a dot of Flight"
    mat = Mat({"flight": 1}).play("fly")
    assert mat.aya.squares_left == 20 // 3
    assert mat.refusal("strike Bo") and not mat.refusal("blast Bo")
    assert not mat.play("land").refusal("strike Bo")
    for flight, life in ((1, 155), (2, 160)):
        flier = {"flight": flight, "airborne": True}
        bo = Mat(flier, flier).play("trip Bo", attack=hits(1, 4)).bo
        assert (bo.airborne, bo.life) == (False, life)


def test_a_held_attack_fires_once_on_its_trigger():
    mat = Mat({}, {"at": (7, 3)}).play("hold approach", "end", "approach Aya", "strike Bo")
    assert [(event.who, event.how) for event in mat.seen(Attacked)] == [("Aya", "held")]
    mat = Mat({}, {**APART, "accumulation": 1}).play("hold charge", "end", "charge", "blast Bo")
    assert (mat.aya.ki, mat.aya.trigger) == (56, "")


def test_a_trip_floors_or_hands_over_the_advantage():
    mat = Mat().play("trip Bo", attack=hits(2, 4), footing=hits(1, 4))
    assert (mat.bo.has("prone"), mat.bo.life, mat.aya.ki) == (True, 160, 58)
    assert [str(choice) for choice in mat.play("end").bout.options() if choice.verb != "rush"] == [
        "stand",
        "end",
    ]
    mat = Mat().play("trip Bo", "end", attack=hits(1, 4), footing=hits(1, 4))
    assert mat.figures("strike Aya")[0] == 4
    assert not mat.play("end").bo.has("upper-hand")


def grappled(me=None, them=None, extras="haste"):
    return Mat(me or {}, them or {}).play(f"grapple Bo with {extras}", grapple=hits(1, 40))


def test_a_grapple_needs_a_modifier():
    assert "opening" in Mat().refusal("grapple Bo")
    assert Mat({}, {"conditions": ("dazed",)}).refusal("grapple Bo") is None


def test_a_grapple_allows_one_plain_strike_against_defense_one():
    mat = grappled(them={"conditions": ("dazed",)})
    assert (mat.aya.ki, mat.figures("strike Bo")) == (57, (3, 3, 3))
    assert mat.refusal("strike Bo with knockback")
    assert not mat.play("strike Bo").bo.has("grappled")


def test_the_grappled_can_only_try_to_escape_and_ties_hold_them():
    mat = grappled().play("end")
    assert mat.refusal("strike Aya")
    assert mat.play("escape", grapple=hits(0, 40)).bo.has("grappled")
    assert not mat.play("escape", grapple=hits(1, 40)).bo.has("grappled")


def test_a_failed_grab_is_answered_with_power_shot_and_deadly_blow():
    mat = Mat().play("grapple Bo with haste", "counter", attack=[8, 4], damage=hits(2, 3 + 1 + 2))
    assert (mat.aya.life, mat.bo.counters_left) == (150, 1)


def test_dragging_moves_both_at_half_speed():
    mat = grappled().play("drag")
    assert (mat.bout.field.depth[mat.bo.square], mat.aya.in_melee_with(mat.bo)) == (0, True)
    assert not mat.play("release").bo.has("grappled")


def test_a_held_tail_is_helpless_until_a_stress_check():
    mat = grappled(them={"race": "saiyan", "tail_training": 1}, extras="haste, tail")
    assert mat.play("end", stress=hits(3, 10)).bo.has("helpless")
    assert not mat.play("end", "end", stress=hits(4, 10)).bo.has("helpless")
    assert Mat({}, {"race": "saiyan", "tail": False}).refusal("grapple Bo with haste, tail")


def test_sensing_reveals_techniques_and_at_five_successes_everything():
    def seen_after(successes):
        bo = {
            "race": "saiyan",
            "techniques": [technique("beam")],
            "forms": ["super-saiyan"],
            "gear": ["senzu-bean"],
        }
        mat = Mat({"sense": 3}, bo).play("sense Bo", sensing=hits(successes, 5))
        known = mat.bout.view(SeededDice(0))["Bo"]
        return bool(known.sheet.techniques), bool(known.sheet.forms), bool(known.pack)

    assert [seen_after(n) for n in (0, 1, 5)] == [(False,) * 3, (True, False, False), (True,) * 3]


def test_a_threat_draws_the_next_attack_or_the_whole_turn():
    assert "threaten Bo" not in map(str, Mat({"threat": 3}).bout.options())
    mat = Mat({"threat": 3}, {}, {}).play("threaten Bo", "end", threaten=hits(1, 5))
    assert mat.refusal("strike Cy") == "must go for Aya"
    assert mat.play("strike Aya").refusal("strike Cy") is None
    mat = Mat({"threat": 3}, {}, {}).play("threaten Bo", "end", "strike Aya", threaten=hits(5, 5))
    assert mat.refusal("strike Cy")


def test_aid_adds_two_dice_to_an_allys_next_check():
    mat = Mat(RED, RED, {}).play("aid Bo", "end", "sense Cy", sensing=hits(0, 4))
    assert mat.play("sense Cy").rolls("sensing")[0].pool.dice == 2


def test_no_more_than_two_allies_aid_one_fighter():
    mat = Mat(RED, RED, RED, RED, {}).play("aid Di", "end", "aid Di", "end")
    assert mat.refusal("aid Di") == "already has all the help it can use"


def test_a_skilled_ally_lends_their_dots_instead():
    mat = Mat({**RED, "sense": 4}, RED, {}).play("aid Bo", "end", "sense Cy")
    assert mat.rolls("sensing")[0].pool.dice == 2 + 4


def test_transfer_turns_five_ki_into_an_allys_two_and_one_life():
    mat = Mat(RED, {**RED, "life": 150, "ki": 50}, {}).play("transfer Bo")
    assert (mat.aya.ki, mat.aya.life, mat.bo.ki, mat.bo.life) == (55, 160, 52, 151)
