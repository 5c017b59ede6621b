import pickle

import pytest

from game.fighters.tables import FORMS, MERITS
from game.rules.dials import Dials
from game.rules.errors import UserError
from game.rules.ruleset import Ruleset, load_ruleset

PACK = {
    "house-rules": {
        "short": {"name": "Short", "dials": {"round_limit": 3}},
        "calm": {"name": "Calm", "content": {"forms": {"super-saiyan": {"stress": 2}}}},
    },
    "rulesets": {"ours": {"name": "Ours", "house_rules": ["short", "calm"]}},
    "variants": {
        "waltz": {"name": "Waltz", "replaces": ["turn order"]},
        "tango": {"name": "Tango", "replaces": ["turn order"]},
    },
    "merits": {"vigor": {"xp": 4}, "spry": {"name": "Spry", "xp": 5, "modifiers": {"speed": 1}}},
}


@pytest.fixture
def ours():
    return load_ruleset("ours", packs=[PACK])


def test_the_book_turns_no_dial():
    assert load_ruleset("book").dials == Dials()
    assert load_ruleset("arena").dials != Dials()


def test_a_house_rule_turns_dials_and_patches_only_what_it_names(ours):
    assert ours.dials == Dials(round_limit=3)
    assert (ours[FORMS]["super-saiyan"].stress, ours[FORMS]["super-saiyan"].xp) == (2, 45)
    assert load_ruleset("book")[FORMS]["super-saiyan"].stress == 5


def test_each_house_rule_can_be_switched_off_alone(ours):
    assert ours.without("short").dials == Dials()
    assert ours.without("short")[FORMS]["super-saiyan"].stress == 2


def test_as_printed_drops_house_rules_and_keeps_packs(ours):
    printed = ours.as_printed()
    assert printed[FORMS]["super-saiyan"].stress == 5
    assert (printed[MERITS]["vigor"].xp, printed[MERITS]["spry"].name) == (4, "Spry")


def test_a_ruleset_survives_a_save_and_a_trip_to_another_process(ours):
    for copy in (Ruleset(**ours.to_data()), pickle.loads(pickle.dumps(ours))):
        assert (copy.dials.round_limit, copy[MERITS]["vigor"].xp) == (3, 4)


@pytest.mark.parametrize(
    ("name", "variants", "message"),
    [
        ("arnea", [], "did you mean 'arena'"),
        ("book", ["walz"], "did you mean 'waltz'"),
        ("book", ["waltz", "tango"], "both replace turn order"),
    ],
)
def test_a_bad_request_names_its_cause(name, variants, message):
    with pytest.raises(UserError, match=message):
        load_ruleset(name, variants, [PACK])


def test_an_unknown_dial_is_refused():
    with pytest.raises(UserError, match="round_limt"):
        Ruleset("mine", {"odd": {"name": "Odd", "dials": {"round_limt": 3}}})
