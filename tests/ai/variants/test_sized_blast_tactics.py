"""Positions where one choice is plainly best."""

from ai.players.veteran import Veteran
from game.fighters.roster import characters, roster_sheet
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset
from game.variants.martial_styles.tables import MANOEUVRES
from tests.support.blasters import BEAMS, POWER_DICE, STYLES, blasters, power
from tests.support.mat import Mat, hits


def advice(mat):
    return Veteran().choose(mat.bout.view(SeededDice("thinking")))


def test_it_pours_when_it_has_the_ki_and_the_dice_to_spare():
    mat = blasters(BEAMS).play("stream 10 Bo", "counter-stream 10", "end", power=power(5, 9, 9))
    assert advice(mat).verb == "pour"


def test_it_bails_out_of_a_battle_that_it_cannot_win():
    mat = blasters(BEAMS).play("stream 40 Bo", "counter-stream 5", "end", power=power(10, 9, 9))
    mat.bo.ki = 0
    assert advice(mat).verb == "disengage"


def test_it_transforms_to_get_ahead_when_it_could_not_hold_more_ki():
    saiyan = {"race": "saiyan", "forms": ["super-saiyan"], "power": 1, "power_level": 4}
    mat = blasters(load_ruleset("arena", ["beam-battles"]), {"power": 1, "power_level": 4}, saiyan)
    mat.play("stream 20 Bo", "counter-stream 20", "end", power=hits(8, POWER_DICE - 16) * 3)
    assert advice(mat).verb == "transform"


def test_it_answers_a_great_blast_from_a_weaker_fighter():
    mat = blasters(BEAMS, {"power": 1, "accuracy": 9})
    mat.dice.load({"power": hits(10, POWER_DICE - 5)})
    mat.bout.apply(mat.bout.read("wave 30 Bo"))
    assert advice(mat).verb in ("counterblast", "deflection")


def test_it_blocks_and_it_throws_whoever_it_has_grabbed():
    mat = Mat({"finesse": 8}, {"powers": ["anvil-guard"]}, rules=STYLES)
    mat.bo.rushes = 0
    mat.bout.apply(mat.bout.read("strike Bo"))
    assert advice(mat).verb == "block"
    mat = Mat({"powers": ["grab", "grappling-throw"]}, rules=STYLES).play("manoeuvre grab Bo", attack=[8])
    assert advice(mat).name == "grappling-throw"


def test_generated_brawlers_learn_manoeuvres():
    rules = load_ruleset("arena", ["martial-styles"])
    sheets = [roster_sheet(each.id, 200, rules) for each in characters(rules, "hero")]
    brawlers = [sheet for sheet in sheets if sheet.dots("finesse") >= 3]
    assert 2 * sum(any(key in rules[MANOEUVRES] for key in s.powers) for s in brawlers) > len(brawlers)
