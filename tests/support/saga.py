"""The practice mat under `saga`, where the dummy has 355 Life, 60 Ki and a Dragon Rush.

Its combo of four blows throws 12 dice against the other's Defense, then 3 for damage, at a Damage Value of 8.
Its physical wind-up throws 8 and 3, at 10. It dodges and clashes with 7 dice.
"""

from game.rules.ruleset import load_ruleset
from tests.support.mat import Mat, technique

SAGA = load_ruleset("saga")


def knowing(kind="physical", **options):
    return {"techniques": [technique(kind, **options)]}


def ring(*fighters, **stage):
    return Mat(*fighters, rules=SAGA, **stage)


def wound_up(kind="physical", bo=None, **options):
    """Aya has wound up at Bo, whose turn it is."""
    return ring(knowing(kind, **options), bo or {}).play("wind-up Trick Bo", "end")


def clashing(kind="beam", bo=None):
    """Bo has met it with a beam, and Aya is to choose at the first beat."""
    mat = wound_up(kind, knowing("beam") | (bo or {})).play("wind-up Trick Aya")
    mat.events = mat.bout.apply(mat.bout.read("end"))
    return mat


def beat(mat, first, second, **dice):
    mat.dice.load(dice)
    mat.events = [event for text in (first, second) for event in mat.bout.apply(mat.bout.read(text))]
    return mat
