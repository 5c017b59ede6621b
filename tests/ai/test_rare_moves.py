"""Moves that a sample of bouts seldom shows: each has a position in which `master` makes it."""

import pytest

from ai.players.master import Master
from game.combat.model.setup import Goal
from game.rules.decisions import DECLINE
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset
from tests.support.mat import Mat, hits, technique

ARENA = load_ruleset("arena")
FISTS = {"dexterity": 5, "finesse": 5, "strength": 3, "precision": 1, "accuracy": 0, "power": 1}
SAIYAN = {**FISTS, "race": "saiyan", "willpower": 5, "wits": 5}
SNIPER = {"accuracy": 5, "precision": 5, "power": 5, "strength": 1, "finesse": 0}
FAR = {"at": (10, 3)}


def arena(*fighters, **stage):
    return Mat(*fighters, rules=ARENA, **stage)


def short_of_ki(mat, **active):
    mat.aya.add("surges")
    mat.aya.set_active(**active)
    mat.aya.ki = 4
    return mat


POSITIONS = {
    "transform ozaru": lambda: arena(SAIYAN, FISTS, moon=True),
    "transform ascended-super-saiyan": lambda: arena(
        {**SAIYAN, "dexterity": 9, "forms": ["super-saiyan", "ascended-super-saiyan"]},
        {**FISTS, "resilience": 5, "reflex": 1},
    ),
    "drop-aura": lambda: short_of_ki(
        arena(
            {**FISTS, "constitution": 1, "manipulation": 1, "techniques": [technique("aura", damaging=3)]},
            FAR,
        ),
        aura="Trick",
    ),
    "threaten": lambda: arena(
        {"team": "red", "threat": 5, "wits": 5, "ki": 0},
        {**FISTS, "strength": 8},
        {"team": "red", "life": 10},
        goal=Goal(team="red", protect="Cy"),
    ),
    "revert ozaru": lambda: short_of_ki(
        arena({**SAIYAN, **SNIPER, "constitution": 1, "manipulation": 1}), forms=("ozaru",)
    ),
    "equip explorers-outfit": lambda: arena({"gear": ["explorers-outfit"]}, weather=("hurricane",)).play(
        "stow explorers-outfit", "end", "end"
    ),
    "stow heavy-weighted-gi": lambda: arena(
        {"life": 90, "gear": ["heavy-weighted-gi"]}, {"accuracy": 0, "finesse": 0, "precision": 2}
    ),
    "land": lambda: arena({**FISTS, "flight": 2, "airborne": True}),
    "centre": lambda: arena({**SNIPER, "at": (0, 0)}, {"at": (6, 3)}, ring=True),
    "hide": lambda: arena(
        {**SNIPER, "stealth": 5, "power_level": 1}, SNIPER | FAR, terrain={(3, 3): "forest"}
    ),
    "spot": lambda: arena(
        {**SNIPER, "spot": 5, "power_level": 1}, {**SNIPER, **FAR, "stealth": 3}, terrain={(10, 3): "forest"}
    ).play("end", "hide", "end", sneak=hits(5, 5)),
    "transfer": lambda: arena(
        {**FISTS, "team": "red", "at": (0, 3)},
        {**FAR, "flight": 2, "airborne": True},
        {"team": "red", "ki": 0, "at": (1, 3)},
    ),
    "drag": lambda: arena(FISTS, {"conditions": ("prone",)}, ring=True).play(
        "grapple Bo", grapple=hits(9, 40)
    ),
}


@pytest.mark.parametrize("move", POSITIONS)
def test_master_makes_the_move_where_it_pays(move):
    bout, master, made = POSITIONS[move]().bout, Master(positions=40), []
    while "end" not in made:
        mine = bout.decider.name == "Aya"
        choice = master.choose(bout.view(SeededDice(1))) if mine else DECLINE
        made += [str(choice)] * mine
        bout.apply(choice)
    assert any(each.startswith(move) for each in made), made
