"""Triggers and hook parameters, as a pack writes them."""

import tomllib

import pytest

from game.combat.engine.snapshot import restore, snapshot
from game.combat.fighter.meters import lose_life
from game.combat.model.events import Damaged
from game.storage.packs.rulesets import choose_ruleset
from tests.support.hand_written import problems
from tests.support.mat import Mat, hits, technique


def with_merit(text):
    merit = {"name": "Odd", "xp": 1, **tomllib.loads(text)}
    return choose_ruleset("book", (), [{"merits": {"odd": merit}}])


def trigger(on, do, more=""):
    return with_merit(f'triggers.it = {{ on = "{on}", do = [{do}] {more} }}')


def struck(mat):
    """For 6: two damage successes, at the dummy's Damage Value of 3."""
    return mat.play("strike Bo", attack=hits(1, 4 - mat.bo.defense), damage=hits(2, 4))


def test_a_trigger_waits_for_its_share_of_life_and_goes_off_only_so_often():
    rules = trigger("hurt", '{ effect = "rush" }', ", life_at_most = 50, times = 1")
    mat = Mat({}, {"merits": ["odd"], "life": 90}, rules=rules)
    rushes = []
    for _ in range(3):
        lose_life(mat.bout, mat.bo, 6, "a test")
        rushes.append(mat.bo.rushes)
    assert rushes == [1, 2, 2]


def test_a_trigger_can_reach_the_other_party_to_an_attack():
    rules = trigger("struck", '{ effect = "hurt", to = "other", life = 5, ki = 1 }')
    mat = struck(Mat({}, {"merits": ["odd"]}, rules=rules))
    assert (mat.aya.life, mat.aya.ki, mat.bo.life) == (160 - 5, 60 - 2 - 1, 160 - 6)
    assert mat.seen(Damaged)[-1] == Damaged("Aya", 5, 155, "Odd", "Bo")


def test_a_condition_from_a_trigger_begins_in_its_round_and_lapses():
    do = '{ effect = "gain", to = "enemies", condition = "Dazed", turns = 1 }'
    mat = Mat({"merits": ["odd"]}, rules=trigger("round-began", do, ", from_round = 2, times = 1"))
    dazed = [mat.bo.has("dazed"), mat.next_round().bo.has("dazed"), mat.next_round().bo.has("dazed")]
    assert dazed == [False, True, False]


def test_a_trigger_can_transform_mend_tire_and_cure():
    do = (
        '{ effect = "transform", form = "brute-form" }, { effect = "recover", life = 7 },'
        '{ effect = "tire", fatigue = 2 }, { effect = "lose", condition = "dazed" }'
    )
    own = {
        "merits": ["odd"],
        "race": "arcosian",
        "forms": ["brute-form"],
        "life": 140,
        "conditions": ("dazed",),
    }
    bo = Mat({}, own, rules=trigger("entered", do)).bo
    assert (bo.active.forms, bo.life, bo.fatigue, bo.has("dazed")) == (("brute-form",), 147, 2, False)


def test_a_trigger_cannot_set_itself_off():
    mat = struck(Mat({}, {"merits": ["odd"]}, rules=trigger("hurt", '{ effect = "hurt", life = 1 }')))
    assert mat.bo.life == 160 - 6 - 1


def test_a_spent_trigger_stays_spent_in_a_save():
    rules = trigger("round-began", '{ effect = "rush" }', ", times = 1")
    mat = Mat({"merits": ["odd"]}, rules=rules)
    mat.bout = restore(snapshot(mat.bout), rules, mat.dice)
    assert mat.next_round()["Aya"].rushes == 2


def test_an_advantage_has_its_trigger_only_on_its_own_technique():
    leech = {"on": "landed", "do": [{"effect": "recover", "life": 4}]}
    rules = choose_ruleset(
        "book", (), [{"advantages": {"leech": {"name": "Leech", "xp": [1], "triggers": {"it": leech}}}}]
    )
    mat = Mat({"life": 150, "techniques": [technique("physical", leech=1)]}, rules=rules)
    assert struck(mat).aya.life == 150
    assert mat.play("use Trick Bo", attack=hits(1, 3)).aya.life == 154


@pytest.mark.parametrize(
    ("parameters", "ki"), [("", 2 * 3), ("parameters.unlimited-energy.ki_per_empower = 5", 5 * 3)]
)
def test_a_hook_takes_its_parameters_or_else_the_books(parameters, ki):
    rules = with_merit(f'hooks = ["unlimited-energy"]\n{parameters}')
    assert Mat({"merits": ["odd"], "empower": 3, "ki": 40}, rules=rules).aya.ki == 40 + ki


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('triggers.it = { on = "hrut", do = [{ effect = "rush" }] }', "did you mean 'hurt'"),
        ('triggers.it = { on = "aiming", do = [{ effect = "rush" }] }', "unknown moment 'aiming'"),
        ('triggers.it = { on = "hurt", do = [] }', "cannot be empty"),
        ('triggers.it = { on = "hurt" }', "do is missing"),
        ('triggers.it = { on = "hurt", do = ["rush"] }', "expected a table such as"),
        ('triggers.it = { on = "hurt", do = [{ effect = "gian" }] }', "did you mean 'gain'"),
        ('triggers.it = { on = "hurt", do = [{ effect = "gain" }] }', "condition is missing"),
        (
            'triggers.it = { on = "hurt", do = [{ effect = "gain", condition = "dased" }] }',
            "did you mean 'dazed'",
        ),
        ('triggers.it = { on = "hurt", do = [{ effect = "hurt", life = -1 }] }', "from 0 to"),
        ("parameters.raging-hero.treshold = 'injured'", "did you mean 'threshold'"),
        ("parameters.raging-hero.threshold = 'hurt'", "unknown condition"),
        ("parameters.sphere.dice = 1", "unknown hook with parameters"),
    ],
)
def test_a_mistake_is_named_before_anything_is_played(text, complaint):
    (problem,) = problems(with_merit, text)
    assert complaint in problem
