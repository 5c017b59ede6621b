import pytest
from attrs import evolve

from game.fighters.innate import resting_profile
from game.fighters.sheet import Sheet, Technique
from game.fighters.techniques import option_effects, price_of
from game.fighters.workshop import describe, edits, firing, read_technique, technique_id, technique_problems
from game.rules.errors import UserError
from game.rules.ruleset import load_ruleset

BOOK = load_ruleset("book")
OWNER = Sheet(name="Owner", attributes={"manipulation": 4, "strength": 2})


def design(text):
    return read_technique(f"technique:{text}:Test", BOOK)


@pytest.mark.parametrize(
    ("text", "xp", "ki", "sustain"),
    [
        pytest.param("beam+accurate=2+damaging=1+penetration=3+limited-shot=3", 47, 15, 0, id="p.103 beam"),
        pytest.param("aura+accurate=1+bleeding=3", 40, 6, 8, id="p.103 red-green aura"),
        pytest.param("aura+stat-boosting=3", 41, 5, 6, id="p.103 purple aura"),
        pytest.param(
            "physical+accurate=1+damaging=3+bleeding=1+save-dc=2+vitality-drain=1",
            40,
            16,
            0,
            id="p.103 punch",
        ),
        pytest.param("aura+damaging=1", 20, 3, 4, id="p.55 aura"),
        ("physical", 10, 5, 0),
        ("physical+damaging=3", 10 + 6 + 7 + 8, 8, 0),
        ("sphere", 15, 7, 0),
        ("blast", 16, 8, 0),
        ("explosion", 18, 10, 0),
        pytest.param("sphere+self-destruct=1", 10, 7, 0, id="refunds never touch the first 10"),
    ],
)
def test_prices(text, xp, ki, sustain):
    price = price_of(design(text), BOOK)
    assert (price.xp, price.ki, price.sustain) == (xp, ki, sustain)


def test_bleeding_deals_3_5_and_7():
    ranks = [option_effects(design(f"physical+bleeding={rank}"), BOOK)[-1] for rank in (1, 2, 3)]
    assert [effect.modifiers["bleeding"] for effect in ranks] == [3, 5, 7]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("aura+low-penetration=1", "Low Penetration does not go on aura techniques"),
        ("physical+backblast=1", "Backblast does not go on physical techniques"),
        ("beam+homing=1", "Homing needs a single target"),
        ("sphere+accurate=4", "Accurate stops at rank 3"),
        ("sphere+bleeding=1+save-dc=6", "the save DC runs from 1 to 5"),
        ("sphere+save-dc=2", "needs damage over time"),
        ("aura+stat-boosting=2+boosts=strength", "one different attribute"),
        ("aura+stat-boosting=2+boosts=strength+boosts=strength", "one different attribute"),
        ("aura+stat-boosting=1+boosts=wits", "cannot touch a mental attribute"),
        ("sphere+stat-drain=1+drains=reflex", "Reflex 1 has nothing to drain"),
        ("sphere+vitality-drain=1+meter=both", "both meters only at rank 2"),
    ],
)
def test_an_illegal_design_has_its_reason(text, problem):
    (found,) = technique_problems(design(text), OWNER, BOOK)
    assert problem in found


@pytest.mark.parametrize(("kind", "dots"), [("blast", 2), ("explosion", 3), ("beam", 4)])
def test_each_energy_type_needs_its_manipulation(kind, dots):
    able, unable = (Sheet(name="A", attributes={"manipulation": n}) for n in (dots, dots - 1))
    assert technique_problems(design(kind), able, BOOK) == []
    assert f"needs Manipulation {dots}" in technique_problems(design(kind), unable, BOOK)[0]


def test_the_save_dc_stops_at_10_on_the_highest_path():
    legend = evolve(OWNER, path="legendary")
    assert technique_problems(design("sphere+bleeding=1+save-dc=10"), legend, BOOK) == []
    assert technique_problems(design("sphere+bleeding=1+save-dc=11"), legend, BOOK) != []


def test_edits_refuse_exactly_the_illegal_steps_and_each_design_has_an_id():
    start = design(
        "sphere+bleeding=1+save-dc=2+homing=1+stat-boosting=1+boosts=power+vitality-drain=2+meter=both"
    )
    found = {edit.key: edit for edit in edits(start, OWNER, BOOK)}
    assert all(
        found[key].refusal for key in ("add:homing", "kind:beam", "drop:bleeding", "add:stat-drain:reflex")
    )
    assert found["drop:stat-boosting:power"].technique.boosts == ()
    assert found["add:stat-drain:strength"].technique.drains == ("strength",)
    for edit in found.values():
        assert bool(edit.refusal) == bool(technique_problems(edit.technique, OWNER, BOOK))
        assert read_technique(technique_id(edit.technique), BOOK) == edit.technique


def test_a_name_may_hold_the_marks_that_an_id_uses():
    technique = Technique(name="Act 2: x+y=Doom", kind="beam")
    assert read_technique(technique_id(technique), BOOK) == technique


@pytest.mark.parametrize(
    "text", ["baem", "beam+accurate", "beam+accurate=-1", "beam+sparkly=1", "beam+meter=zeni"]
)
def test_a_garbled_id_is_refused(text):
    with pytest.raises(UserError):
        design(text)


@pytest.mark.parametrize(
    ("text", "fields", "obstacle"),
    [
        ("beam", {}, "needs 9 Influx, and has 8"),
        ("beam", {"power_level": 2}, None),
        ("beam", {"merits": ("zeal",)}, None),
        ("sphere", {"merits": ("martial-prowess",)}, "needs 9 Influx"),
        ("sphere+vitality-drain=1", {}, None),
        ("sphere+vitality-drain=1", {"attributes": {}}, "needs 13 Ki, and the meter holds 12"),
    ],
)
def test_whether_the_owner_can_fire_it(text, fields, obstacle):
    found = firing(design(text), resting_profile(evolve(OWNER, **fields), BOOK).stats, BOOK).obstacle
    assert found.startswith(obstacle) if obstacle else found is None


def test_a_design_in_words():
    technique = design("sphere+homing=1+stat-boosting=1+boosts=power+limited-shot=2")
    assert describe(technique, BOOK) == "Energy Sphere, Homing, Stat Boosting 1 (Power), Limited Shot 2"
