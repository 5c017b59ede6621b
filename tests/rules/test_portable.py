"""A seed gives the same result on every Python and platform."""

import ast
import builtins
import math
import sys
from pathlib import Path

import pytest

from game.combat.model.setup import duel
from game.combat.rounds.autoplay import play_out
from game.fighters.builder import Recipe, load_builder
from game.rules.dice import SeededDice
from game.rules.plugins import load_player
from game.rules.portable import exp, log, raised
from game.rules.ruleset import load_ruleset

ROOT = Path(__file__).parents[2]
DECIDING = [
    path
    for top in ("ai", "game/rules", "game/fighters", "game/combat", "game/campaign", "game/variants")
    for path in (ROOT / top).rglob("*.py")
]
EXACT = {"ceil", "comb", "floor", "frexp", "fsum", "inf", "isqrt", "ldexp", "pi", "prod", "sqrt"}
ROUNDED_AT_ONCE = {"generation.py"}
"""Its sines are rounded to six places, and then to squares."""


@pytest.mark.parametrize("x", [1e-9, 0.3, 1.0, 1.999, 7.5, 300.0])
def test_they_agree_with_the_maths_library(x):
    assert (exp(x), exp(-x), log(x)) == pytest.approx((math.exp(x), math.exp(-x), math.log(x)), rel=1e-13)
    assert [raised(x, power) for power in (0, 5, -4, 0.7)] == pytest.approx(
        [1, x**5, x**-4, x**0.7], rel=1e-13
    )


def test_nothing_that_decides_a_bout_calls_the_platforms_maths_library():
    found = []
    for path in DECIDING:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow):
                found += [(path.name, ast.unparse(node))] * (ast.unparse(node.left) not in ("2", "10"))
            elif (
                isinstance(node, ast.ImportFrom)
                and node.module == "math"
                and path.name not in ROUNDED_AT_ONCE
            ):
                found += [(path.name, each.name) for each in node.names if each.name not in EXACT]
    assert DECIDING and found == []


@pytest.mark.parametrize("name", ["book", "arena", "saga"])
def test_no_floats_are_added_with_sum(name, monkeypatch):
    plain, found = sum, set()

    def watched(*arguments):
        total, caller = plain(*arguments), sys._getframe(1)
        if isinstance(total, float) and Path(caller.f_code.co_filename) in DECIDING:
            found.add((caller.f_code.co_filename, caller.f_lineno))
        return total

    monkeypatch.setattr(builtins, "sum", watched)
    rules = load_ruleset(name)
    sheets = [load_builder().build(Recipe(name=key), 150, rules, SeededDice(key)).sheet for key in "AB"]
    assert play_out(duel(*sheets), rules, 1, dict.fromkeys("AB", load_player("veteran"))).outcome
    assert found == set()
