import pytest
from attrs import evolve

from game.fighters.advancement import buy, catalogue, quote
from game.fighters.allowances import dot_cap
from game.fighters.changes import Change, preview
from game.fighters.fusion import fuse, fusion_refusal
from game.fighters.innate import resting_profile
from game.fighters.legality import problems
from game.fighters.sheet import Sheet, Technique
from game.rules.errors import IllegalChoice
from game.rules.ruleset import load_ruleset

BOOK = load_ruleset("book")
DOTS = {"strength": 3, "stamina": 3, "intelligence": 3, "manipulation": 2}
JAB = Technique(name="Jab", kind="physical", advantages={"damaging": 1})
BASE = Sheet(
    name="Garrett",
    race="saiyan",
    attributes=DOTS,
    skills={"knowledge": 2},
    merits=("lucky",),
    techniques=(JAB,),
)
EARTHLING = {"race": "earthling"}
OPENED = {"milestones": ("extra-merit",)}
GOLDEN = {"forms": ("super-saiyan",)}


def after(sheet, *purchases, library=BOOK, creating=False):
    for purchase in purchases:
        sheet = buy(purchase, sheet, library, 1000, creating=creating).sheet
    return sheet


@pytest.mark.parametrize(
    ("purchase", "fields", "price"),
    [
        pytest.param("strength", {}, 15, id="p.19"),
        pytest.param("knowledge", {}, 8, id="p.34"),
        ("finesse", {}, 6),
        ("power-level", {}, 15),
        ("tail-training", {}, 7),
        ("super-saiyan", {}, 45),
        ("hidden-power:energy", {}, 28),
        ("stress-relaxation:super-saiyan", GOLDEN, 9),
        ("technique:sphere+accurate=1:Orb", {}, 20),
        ("technique:physical+damaging=2:Jab", {}, 7),
        ("technique:physical+damaging=2+limited-shot=1:jab", {}, 3),
        ("vigor", OPENED, 10),
        # Quick to Master
        ("strength", EARTHLING, 13),
        ("finesse", EARTHLING, 4),
        ("power-level", EARTHLING, 13),
        ("vigor", EARTHLING | OPENED, 8),
        ("technique:sphere+accurate=1:Orb", EARTHLING, 18),
        ("technique:physical+damaging=2:Jab", EARTHLING, 7),
        ("hidden-power:energy", EARTHLING, 28),
        ("strength", {"race": "android", "model": "bio-engineered", "trait": "quick-to-master"}, 13),
        # Soul Master
        ("strength", {"soul_points": 10}, 13),
        ("strength", {"soul_points": 9}, 15),
        ("power-level", {"soul_points": 10}, 13),
        ("technique:sphere:Orb", {"soul_points": 10}, 15),
        ("super-saiyan", {"soul_points": 10}, 45),
        # Milestones
        ("strength", {"milestones": ("cheaper-attribute:strength",)}, 13),
        ("stamina", {"milestones": ("cheaper-attribute:strength",)}, 15),
        ("strength", {"milestones": ("lower-rate:strength", "cheaper-skills:physical")}, 15),
        ("knowledge", {"milestones": ("cheaper-skills:mental",)}, 7),
        ("finesse", {"milestones": ("cheaper-skills:mental",)}, 6),
        ("vigor", {"milestones": ("extra-merit", "cheaper-merit")}, 7),
        pytest.param("finesse", EARTHLING | {"soul_points": 10}, 3, id="discounts add up, down to 3"),
        ("extra-merit", {"soul_points": 5}, 4),
        ("lower-rate:dexterity", {"soul_points": 9}, 8),
        ("lower-rate:dexterity", {"race": "android", "model": "bio-engineered", "soul_points": 7}, 6),
        ("extra-merit", {"race": "android", "model": "bio-engineered", "soul_points": 7}, 6),
    ],
)
def test_prices(purchase, fields, price):
    offer = quote(purchase, evolve(BASE, **fields), BOOK)
    assert (offer.price, offer.refusal) == (price, None)


@pytest.mark.parametrize(
    ("purchase", "fields", "reason"),
    [
        ("strength", {"attributes": {"strength": 5}}, "held at 5 by the Heroic path"),
        ("flight", {"skills": {"flight": 2}}, "held at 2 by Manipulation 2"),
        ("power-level", {"power_level": 10}, "held at 10"),
        ("vigor", {}, "needs a Milestone"),
        ("vigor", {"milestones": ("extra-merit:lucky",)}, "needs a Milestone"),
        ("lucky", OPENED, "already yours"),
        ("vigor", OPENED | {"merits": ("vigor",) * 3}, "stops at rank 3"),
        ("vigor", OPENED | {"merits": ("lucky", "vitality", "vitality", "vitality")}, "allows 4 merits"),
        ("moxie", OPENED, "needs Manipulation 3"),
        ("combat-expertise", OPENED, "needs physical attack dice 4"),
        ("two-weapon-fighting", OPENED | {"attributes": {"dexterity": 3}}, "needs Ambidextrous first"),
        ("telekinesis", OPENED, "needs a storyteller"),
        ("adept", OPENED, "needs to name one skill"),
        ("adept:finesse", OPENED, "needs a dot in Finesse"),
        ("super-saiyan", EARTHLING, "only for Saiyans and Half-Saiyans"),
        ("super-saiyan", GOLDEN, "already yours"),
        ("super-saiyan-2", {}, "needs Super Saiyan first"),
        ("true-form", {"race": "arcosian"}, "not for sale"),
        ("hidden-power", {}, "hidden-power:physical or hidden-power:energy"),
        ("sustain-de-cost:super-saiyan", {}, "needs a form that you can enter"),
        ("stress-relaxation:ozaru", {}, "can do no more"),
        ("sustain-de-cost:ozaru", {"improvements": {"ozaru": {"sustain-de-cost": 4}}}, "can do no more"),
        (
            "brutal-improvement:ozaru",
            {"improvements": {"ozaru": {"brutal-improvement": 4}}},
            "can do no more",
        ),
        ("tail-training", {"tail": False}, "no tail"),
        ("tail-training", {"tail_training": 5}, "fully trained"),
        ("technique:beam:Ray", {}, "needs Manipulation 4"),
        ("technique:sphere:Orb", {"attributes": {}}, "Intelligence 1 allows no more"),
        ("technique:physical+accurate=2:Jab", {}, "an upgrade only adds"),
        ("technique:sphere+damaging=1:Jab", {}, "an upgrade only adds"),
        ("extra-merit", {"soul_points": 3}, "costs 4 Soul Points"),
        ("extra-merit", {"soul_points": 4}, "Demonic"),
        ("lower-rate:power", {"soul_points": 10, "milestones": ("lower-rate:power",)}, "already yours"),
        ("cheaper-skills:power", {"soul_points": 10}, "one tree"),
        ("strength", {"role": "goons"}, "only Menace and Life"),
        ("strenght", {}, "did you mean 'strength'"),
    ],
)
def test_refusals(purchase, fields, reason):
    with pytest.raises(IllegalChoice, match=reason):
        after(evolve(BASE, **fields), purchase)


def test_buying_takes_the_xp_and_no_more_than_there_is():
    sheet, left = buy("strength", BASE, BOOK, 15)
    assert (sheet.dots("strength"), left) == (4, 0)
    with pytest.raises(IllegalChoice, match="costs 15 XP, and you have 14"):
        buy("strength", BASE, BOOK, 14)


def test_a_milestone_takes_soul_points_and_opens_one_merit():
    sheet, left = buy("extra-merit", evolve(BASE, soul_points=9), BOOK, 0)
    assert (sheet.soul_points, left) == (5, 0)
    sheet = after(sheet, "vigor")
    assert quote("vitality", sheet, BOOK).refusal
    assert after(sheet, "extra-merit", "vitality").merits == ("lucky", "vigor", "vitality")


def test_at_creation_the_first_merit_and_20_xp_of_the_first_technique_are_free():
    blank = evolve(BASE, merits=(), techniques=())
    prices = ["martial-prowess", "technique:sphere+accurate=1:Orb", "technique:sphere+damaging=1:Orb"]
    assert [quote(purchase, blank, BOOK, creating=True).price for purchase in prices] == [0, 0, 1]
    assert [quote(purchase, BASE, BOOK, creating=True).price for purchase in prices] == [12, 20, 21]
    assert quote("technique:physical+damaging=2:Jab", BASE, BOOK, creating=True).price == 3


@pytest.mark.parametrize(("path", "cap"), [("heroic", 5), ("paragon", 10), ("legendary", 15)])
def test_adept_and_greater_attribute_go_two_past_each_paths_cap(path, cap):
    sheet = evolve(BASE, path=path, attributes={"intelligence": cap})
    raised = after(sheet, "adept:knowledge", "greater-attribute:strength", creating=True)
    assert [dot_cap(stat, sheet, BOOK) for stat in ("knowledge", "strength")] == [cap, cap]
    assert [dot_cap(stat, raised, BOOK) for stat in ("knowledge", "strength", "spot")] == [
        cap + 2,
        cap + 2,
        cap,
    ]


def test_intelligence_5_allows_six_merits_and_a_bad_guy_any_number():
    sheet = after(
        evolve(BASE, attributes={"intelligence": 5}), *["vigor"] * 3, *["vitality"] * 2, creating=True
    )
    assert quote("iron-will", sheet, BOOK, creating=True).refusal == "Intelligence 5 allows 6 merits"
    assert quote("iron-will", evolve(sheet, role="henchman"), BOOK, creating=True).refusal is None


def test_a_variants_powers_are_sold_by_their_own_rules():
    powers = {
        "flare": {"name": "Flare", "xp": 9, "ranks": 2, "needs": {"power_level": 2}},
        "nova": {"name": "Nova", "xp": 20, "after": ["flare"]},
        "molt": {"name": "Molt", "xp": 5, "races": ["arcosian"]},
    }
    rules = load_ruleset("book", packs=[{"powers": powers}])
    assert [bool(quote(f"power:{key}", BASE, rules).refusal) for key in powers] == [True] * 3
    sheet = after(BASE, "power-level", "power:flare", "power:flare", "power:nova", library=rules)
    assert sheet.powers == ("flare", "flare", "nova")
    assert quote("power:flare", sheet, rules).refusal == "Flare stops at rank 2"


def test_everything_that_the_catalogue_allows_changes_the_sheet_and_leaves_it_legal():
    sheet = evolve(BASE, soul_points=10, **OPENED, **GOLDEN)
    offers = [offer for offer in catalogue(sheet, BOOK) if not offer.refusal]
    assert len({offer.id for offer in offers}) == len(offers)
    assert len({offer.kind for offer in offers}) == 9
    for offer in offers:
        bought = after(sheet, offer.id)
        assert bought != sheet
        assert problems(bought, BOOK) == []


@pytest.mark.parametrize(
    ("purchase", "change"),
    [
        ("stamina", Change("Life", 32, 40)),
        ("power-level", Change("Influx", 8, 12)),
        ("super-saiyan", Change("as Super Saiyan, Influx", 8, 13)),
        ("sustain-de-cost:ozaru", Change("Ozaru sustain", 5, 4)),
        ("technique:physical+damaging=2:Jab", Change("Jab Damage Value bonus", 4, 5)),
        ("lower-rate:dexterity", Change("success face of physical attack dice", 8, 7)),
    ],
)
def test_a_preview_leads_with_what_matters_most(purchase, change):
    assert preview(quote(purchase, BASE, BOOK), BASE, BOOK)[0] == change


def test_fusion_keeps_the_better_of_each_rating_and_adds_two_levels_once():
    host = Sheet(
        name="Moss", race="namekian", attributes={"strength": 4, "stamina": 2}, skills={"finesse": 2}
    )
    dots = {"strength": 2, "stamina": 3, "power": 7}
    partner = evolve(
        host,
        name="Whelk",
        power_level=3,
        path="paragon",
        attributes=dots,
        skills={"stealth": 3},
        merits=("lucky",),
    )
    fused = fuse(host, partner, BOOK)
    assert [fused.dots(stat) for stat in ("strength", "stamina", "power", "finesse", "stealth")] == [
        4,
        3,
        5,
        2,
        3,
    ]
    assert (fused.name, fused.power_level, fused.merits) == ("Moss", 5, ("lucky",))
    assert fusion_refusal(fused, partner, BOOK) == "Moss has already fused with Whelk"
    with pytest.raises(IllegalChoice, match="Garrett is no Namekian"):
        fuse(host, BASE, BOOK)


@pytest.mark.parametrize(
    ("rules", "changes", "purchase", "refusal"),
    [
        (["arena"], GOLDEN, "speedy-transformation:super-saiyan", "can do no more"),
        (["book", ["power-levels"]], {"skills": {"willpower": 2}}, "super-saiyan", "with a tail"),
        (
            ["book", ["power-levels"]],
            {**GOLDEN, "tail": False},
            "fatigue-block:super-saiyan",
            "can do no more",
        ),
        (["book"], {"forms": ("hidden-power",)}, "fatigue-block:mythical-hero", "can do no more"),
        (["book"], {"soul_points": 10}, "lower-rate:flight", "never roll Flight"),
        (["book"], {"soul_points": 10}, "lower-critical:flight", "never roll Flight"),
        (
            ["book"],
            {"attributes": {}, "merits": ("lucky", "zeal")},
            "extra-merit",
            "allows 2 merits",
        ),
    ],
)
def test_what_could_have_no_effect_is_not_sold(rules, changes, purchase, refusal):
    assert refusal in quote(purchase, evolve(BASE, **changes), load_ruleset(*rules), 100).refusal


@pytest.mark.parametrize("rules", [["arena"], ["book", ["power-levels"]]])
def test_a_milestone_for_flight_is_sold_where_flight_is_rolled(rules):
    assert not quote("lower-rate:flight", evolve(BASE, soul_points=10), load_ruleset(*rules)).refusal


def test_a_level_bought_counts_for_hidden_power_that_a_file_gave():
    before = evolve(BASE, forms=("hidden-power",))
    after = buy("power-level", before, BOOK, 15).sheet
    assert resting_profile(after, BOOK).stats.influx - resting_profile(before, BOOK).stats.influx == 4 + 4


def test_a_new_form_is_named_once_among_its_gains():
    changes = preview(quote("super-saiyan", BASE, BOOK), BASE, BOOK)
    assert len(changes) > 1 and sum("Super Saiyan" in change.name for change in changes) == 1


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (("Life", 40, 50), "Life +10"),
        (("damage taken", 0, -30), "damage taken -30"),
        (("Ki", 4, 6), "Ki 4 to 6"),
    ],
)
def test_a_change_is_told_as_a_gain_where_its_figures_would_mislead(change, told):
    assert str(Change(*change)) == told
