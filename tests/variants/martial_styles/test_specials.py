"""Special manoeuvres that a fighter designs: each added die or property costs one to hit."""

import pytest

from game.fighters.advancement import buy
from game.fighters.sheet import Sheet
from game.rules.errors import UserError
from game.storage.fighters import fighter_from, read_fighter, write_fighter
from tests.support.blasters import STYLES
from tests.support.mat import Mat

AVALANCHE = "design:slap+heavy-2+killing:Big Avalanche"
STUDENT = Sheet(name="Aya", powers=("slap", "grab"))


def test_a_special_is_its_base_with_the_trades_made():
    mat = Mat({"powers": ["slap", AVALANCHE]}, {"resilience": 1}, rules=STYLES)
    slap, special = mat.aim("manoeuvre slap Bo"), mat.aim("manoeuvre big avalanche Bo")
    assert (special.attack.dice, special.damage.dice) == (slap.attack.dice - 3, slap.damage.dice + 2)
    assert (slap.soak.dice, special.soak.dice) == (1, 0)


def test_a_special_fells_as_a_trade_on_the_fly_does():
    mat = Mat({"powers": ["slap", "design:slap+felling:Reaper"]}, {}, rules=STYLES)
    assert mat.play("manoeuvre Reaper Bo", attack=[8, 8, 8], footing=[5] * 4).bo.has("prone")


def test_a_design_is_bought_for_4_xp_and_survives_its_file(tmp_path):
    sheet, left = buy(f"power:{AVALANCHE}", STUDENT, STYLES, 10)
    write_fighter(sheet, tmp_path / "aya.toml")
    assert (read_fighter(tmp_path / "aya.toml", STYLES).powers[-1], left) == (AVALANCHE, 6)


@pytest.mark.parametrize(
    ("design", "reason"),
    [
        ("slap:Plain", "a base, its additions and a name"),
        ("slap+killing", "a base, its additions and a name"),
        ("slop+killing:X", "unknown manoeuvre"),
        ("hammer-fall+killing:X", "must be learned first"),
        ("grab+killing:X", "cannot be reshaped"),
        ("slap+haste:X", "unknown trade"),
        ("slap+heavy-1+heavy-2:X", "only once"),
        ("slap+killing:Grab", "is taken"),
    ],
)
def test_a_flawed_design_is_not_sold(design, reason):
    with pytest.raises(UserError, match=reason):
        buy(f"power:design:{design}", STUDENT, STYLES, 10)


def test_a_flawed_design_in_a_file_is_refused_with_its_reason():
    with pytest.raises(UserError, match=r"powers.*a base, its additions and a name"):
        fighter_from({"name": "Aya", "powers": ["design:slap+killing"]}, STYLES, "aya:")
    mat = Mat({"powers": ["slap", "design:slap+hevy-2:Oops"]}, {}, rules=STYLES)
    assert "unknown trade" in mat.refusal("manoeuvre Oops Bo")
