"""Set positions with one right answer. Dummies have Life 160, Ki 60, Influx 20 and four actions."""

import pytest

from ai.evaluation.assessment import quarry
from ai.players.master import Master
from ai.players.rookie import Rookie
from ai.players.veteran import Veteran
from game.combat.model.setup import Goal
from game.combat.model.tallies import HURT_BY
from game.fighters.temperaments import LEVEL_HEADED, TEMPERAMENTS
from game.rules.decisions import Choice
from game.rules.dice import SeededDice
from game.rules.ruleset import Ruleset
from tests.support.mat import BOOK, Mat, hits, technique, with_dials

VETERAN = Veteran()
FISTS = {"dexterity": 5, "finesse": 5, "strength": 5, "precision": 1, "accuracy": 0, "power": 1}
SHOTS = {"precision": 5, "accuracy": 5, "power": 5, "dexterity": 1, "finesse": 0, "strength": 1}
SQUAD = {"role": "goons", "menace": 12, "squad_life": 60}
FAR = {"at": (10, 3)}
thinkers = pytest.mark.parametrize("player", [VETERAN, Master(positions=40)], ids=["veteran", "master"])


def choice_of(mat, player=VETERAN):
    return player.choose(mat.bout.view(SeededDice(1)))


def turn_of(mat, player=VETERAN):
    """What the fighter who is to move does with its turn, while every die is a blank."""
    who, made = mat.bout.decider.name, []
    while not made or (made[-1].verb != "end" and mat.bout.decision):
        mine = mat.bout.decider.name == who
        choice = choice_of(mat, player) if mine else Choice("decline")
        made += [choice] * mine
        mat.bout.apply(choice)
    return made


def verbs_of(mat, player=VETERAN):
    return [choice.verb for choice in turn_of(mat, player)]


def hit_by_bo(mat, successes):
    """Bo strikes Aya, up to the moment when the damage is known."""
    mat.play("end")
    aim = mat.aim("strike Aya")
    dice = aim.damage.dice + sum(part.amount for part in aim.earned_damage(1, False))
    mat.dice.load({"attack": hits(1, aim.attack.dice), "damage": hits(successes, dice)})
    mat.bout.apply(mat.bout.read("strike Aya"))
    while mat.bout.decision.kind != "damage":
        mat.bout.apply(Choice("decline"))
    return mat


@thinkers
def test_takes_the_sure_knockout_over_a_bigger_blow_elsewhere(player):
    rules = with_dials(least_damage_successes=1)
    mat = Mat(SHOTS, {"at": (8, 3), "reflex": 1, "life": 1}, {"at": (8, 6), "reflex": 1}, rules=rules)
    choice = choice_of(mat, player)
    assert (choice.verb, choice.target) == ("blast", "Bo")


@thinkers
def test_spends_its_last_ki_on_a_knockout_instead_of_resting(player):
    mat = Mat({**SHOTS, "ki": 4}, {**FAR, "life": 2})
    mat.aya.add("surges")
    assert choice_of(mat, player).verb == "blast"


def test_a_villain_uses_the_death_attack_that_would_kill():
    mat = Mat({**SHOTS, "role": "villain", "power_level": 3}, {**FAR, "power_level": 1})
    assert "death-attack" in choice_of(mat).extras


@thinkers
def test_goes_for_the_enemy_who_holds_a_charge(player):
    mat = Mat(
        {**SHOTS, "at": (1, 3)},
        {**SHOTS, "at": (8, 1), "team": "red"},
        {**SHOTS, "at": (8, 5), "team": "red", "accumulation": 3},
    )
    assert choice_of(mat).target == "Bo"
    mat.play("end", "end", "charge")
    mat.play("end")
    assert next(choice.target for choice in turn_of(mat, player) if choice.verb == "blast") == "Cy"


def test_says_that_a_hit_may_break_the_charge():
    mat = Mat(SHOTS, {**SHOTS, **FAR, "accumulation": 1, "manipulation": 1}).play("end", "charge", "end")
    advice = VETERAN.advise(mat.bout.view(SeededDice(1)))
    assert advice.choice.target == "Bo" and "charge" in advice.reason


@thinkers
@pytest.mark.parametrize(("ki", "transforms"), [(120, True), (37, False)])
def test_transforms_only_into_an_upkeep_that_it_can_pay(player, ki, transforms):
    # Of 120 Ki, the form fails at 30. Entering it costs 9, and each turn 6.
    rules = with_dials(transform_actions=1, stress_every_turn=False)
    saiyan = {"race": "saiyan", "forms": ["super-saiyan"], "constitution": 10, "manipulation": 10, "ki": ki}
    mat = Mat(
        {**saiyan, "precision": 1, "accuracy": 0, "strength": 5}, {"reflex": 3, "precision": 1}, rules=rules
    )
    mat.aya.add("surges")
    assert ("transform" in verbs_of(mat, player)) == transforms


@pytest.mark.parametrize("player", [Rookie(), VETERAN])
def test_a_fist_fighter_closes_in_and_a_dry_one_gets_ki_back(player):
    assert verbs_of(Mat(FISTS, {"at": (8, 3)}), player)[0] == "approach"
    assert verbs_of(Mat({**FISTS, "ki": 0}), player)[0] == "surge"


def test_follows_a_flier_into_the_air():
    assert choice_of(Mat({**FISTS, "flight": 2}, {"flight": 1, "airborne": True})) == Choice("fly")


def test_a_shooter_flies_out_of_reach_of_fists():
    assert "fly" in verbs_of(Mat({**SHOTS, "flight": 2, "power_level": 2}, {**FISTS, "at": (8, 3)}))


def test_takes_cover_from_a_shooter():
    mat = Mat({**SHOTS, "power_level": 1}, {**SHOTS, **FAR}, terrain={(3, 4): "forest"})
    assert "take-cover" in verbs_of(mat)


@pytest.mark.parametrize(("x", "knocks"), [(10, True), (4, False)])
def test_buys_a_knockback_only_at_the_edge_of_the_ring(x, knocks):
    mat = Mat({**FISTS, "at": (x, 3)}, {"at": (x + 1, 3)}, rules=with_dials(ring_out=True), ring=True)
    assert ("knockback" in choice_of(mat).extras) == knocks


def test_gets_inside_a_closing_field():
    mat = Mat({**SHOTS, "at": (0, 0)}, {"at": (6, 3)}, {"at": (6, 5)}, rules=with_dials(closing_round=1))
    turn_of(mat)
    assert mat.bout.field.holds(mat.aya.square, 1)


def test_a_strong_wrestler_ends_its_turn_on_a_grapple():
    wrestler = {**FISTS, "willpower": 5, "power_level": 2, "finesse": 0}
    mat = Mat(wrestler, {**SHOTS, "stamina": 4, "endurance": 1, "power_level": 3})
    mat.bo.life = mat.bo.max_life = 160
    assert verbs_of(mat)[-2:] == ["grapple", "end"]


def test_never_self_destructs_in_a_duel():
    bomb = technique("sphere", damaging=8, self_destruct=-1)
    assert "use" not in verbs_of(Mat({**SHOTS, "techniques": [bomb]}, {**FAR, "life": 10}))


@pytest.mark.parametrize(("life", "uses"), [(160, True), (12, False)])
def test_risks_stat_boosting_only_with_the_life_for_it(life, uses):
    surge = technique("physical", stat_boosting=1, damaging=8, boosts=("strength",))
    fighter = {
        **FISTS,
        "strength": 3,
        "techniques": [surge],
        "constitution": 3,
        "willpower": 10,
        "life": life,
    }
    fighter |= {"milestones": ["lower-rate:willpower"], "race": "earthling"}
    assert ("use" in verbs_of(Mat(fighter, {**SHOTS, "dexterity": 12}))) == uses


def test_eats_a_senzu_only_when_it_is_needed():
    assert "item" in verbs_of(Mat({"gear": ["senzu-essence"], "life": 20, "ki": 10}))
    assert "item" not in verbs_of(Mat({"gear": ["senzu-essence"], "life": 150}))


@thinkers
@pytest.mark.parametrize(("life", "spends"), [(6, True), (160, False)])
def test_keeps_its_last_soul_point_for_a_blow_that_would_end_the_bout(player, life, spends):
    mat = hit_by_bo(Mat({"soul_points": 1, "life": life}, {}), successes=3)
    mat.bo.life = 2
    assert (choice_of(mat, player).verb == "soul-point") == spends


def test_takes_a_blow_on_its_ki_before_spending_a_soul_point():
    mat = hit_by_bo(Mat({"soul_points": 3, "life": 8, "survival": 2}), successes=3)
    assert choice_of(mat).verb == "enervate"


def test_counters_a_shot_from_inside_melee():
    mat = Mat(FISTS).play("end")
    mat.bout.apply(mat.bout.read("blast Aya"))
    assert choice_of(mat) == Choice("counter")


def test_guards_when_it_only_has_to_survive():
    guard = {"stances": {"full-defensive": {"modifiers": {"damage_taken": -50}}}}
    rules = Ruleset("custom", {"guard": {"name": "Guard", "content": guard}})
    assert choice_of(Mat({}, SHOTS, rules=rules, goal=Goal(team="Aya", survive=3))) == Choice(
        "stance", "full-defensive"
    )


def test_goes_for_the_fighter_whose_fall_wins_the_bout():
    mat = Mat(
        SHOTS, {**FAR, "team": "red"}, {"at": (10, 5), "team": "red"}, goal=Goal(team="red", protect="Cy")
    )
    assert choice_of(mat).target == "Cy"


def test_a_squad_concentrates_against_a_high_defense():
    def dice_against(reflex):
        mat = Mat({"reflex": reflex, "barrier": 4, "flight": 1, "airborne": True}, {**SQUAD, **FAR}).play(
            "end"
        )
        return int(choice_of(mat).name)

    assert dice_against(3) > dice_against(1)


def test_a_squad_braces_with_menace_that_it_has_left_over():
    mat = Mat(SQUAD, FISTS).play("end")
    mat.bout.apply(mat.bout.read("strike Aya"))
    assert choice_of(mat).verb == "brace"


def test_a_squad_that_is_hit_first_keeps_enough_menace_to_hit_back():
    mat = Mat({**FISTS, "techniques": [technique("physical", damaging=5)]}, {**SQUAD, "squad_life": 100})
    for _ in range(2):
        mat.bout.apply(mat.bout.read("use Trick Bo"))
        while mat.bout.decider.sheet.is_squad:
            mat.bout.apply(choice_of(mat))
    assert mat.bout.fighters[1].menace >= 8


def test_a_brawler_bears_a_grudge_where_a_tyrant_hunts_the_weak():
    mat = Mat(SHOTS, FAR, {"at": (10, 5), "life": 110})
    mat.aya.add(HURT_BY.of(1), 25)
    picks = {key: quarry(mat.bout, mat.aya, BOOK[TEMPERAMENTS][key]).name for key in ("brawler", "tyrant")}
    assert picks == {"brawler": "Bo", "tyrant": "Cy"}
    mat.aya.tally.clear()
    assert quarry(mat.bout, mat.aya, LEVEL_HEADED).name == "Cy"


def test_a_brawler_and_a_sniper_play_the_same_sheet_differently():
    def attacks(temperament):
        even = {"dexterity": 4, "finesse": 4, "strength": 5, "precision": 4, "accuracy": 4, "power": 1}
        even |= {"power_level": 6, "constitution": 25, "temperament": temperament}
        return set(verbs_of(Mat(even, {"at": (6, 3), "life": 100, "dexterity": 12}))) & {"strike", "blast"}

    assert (attacks("brawler"), attacks("sniper")) == ({"strike"}, {"blast"})
