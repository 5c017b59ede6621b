import pytest

from game.rules.decisions import Choice, read_choice
from game.rules.errors import IllegalChoice

STRIKE = Choice("strike", target="Old Moss")
LANCE = Choice("use", "Spiral Lance", "Old Moss")
WOLVES = Choice("use", "Dance with Wolves", "Old Moss")
ALL_OUT = Choice("stance", "all-out")
KNOWN = [STRIKE, LANCE, WOLVES, ALL_OUT, Choice("stance", "neutral"), Choice("power-up"), Choice("end")]


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("strike Old Moss", STRIKE),
        ("  STRIKE   old-moss ", STRIKE),
        ("strike", STRIKE),
        ("use “Spiral Lance” Old Moss", LANCE),
        ("use spiral", LANCE),
        ("stance All Out", ALL_OUT),
        ("power_up", Choice("power-up")),
        ("strike with Knockback, death attack and haste", STRIKE.plus("knockback", "death-attack", "haste")),
        ("use dance with wolves", WOLVES),
        ("use dance with wolves old moss with haste", WOLVES.plus("haste")),
    ],
)
def test_typed_text_finds_its_choice(text, choice):
    assert read_choice(text, KNOWN) == choice


@pytest.mark.parametrize("choice", [*KNOWN, LANCE.plus("knockback", "haste")])
def test_a_choice_reads_back_from_its_own_text(choice):
    assert read_choice(str(choice), KNOWN) == choice


def test_a_whole_name_wins_over_a_longer_one_that_begins_with_it():
    short, long = Choice("strike", target="Bo"), Choice("strike", target="Bo Peep")
    assert read_choice("strike bo", [long, short]) == short


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("stance", "say which: stance all-out, stance neutral"),
        ("powr-up", "did you mean 'power-up'"),
        ("", "unknown choice"),
    ],
)
def test_unclear_text_is_refused_with_help(text, message):
    with pytest.raises(IllegalChoice, match=message):
        read_choice(text, KNOWN)
