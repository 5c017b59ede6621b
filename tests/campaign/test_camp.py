"""Scouting, sparring, rest, the shop, and spending XP."""

import pytest
from attrs import evolve

from game.campaign.events import XpEarned
from game.campaign.rewards import session_xp
from game.combat.model.tallies import GEAR_CHANGED, REACHED, WEAR
from game.fighters.sheet import Technique
from game.fighters.workshop import technique_id
from game.rules.decisions import Choice
from game.rules.dice import SeededDice
from game.rules.errors import IllegalChoice
from tests.support.campaigns import ATHLETE, begin, do, fight, in_camp, of_type, settle

HIT, MISS = [8, 5], [5, 5]


def owning(*gear, **hero):
    return in_camp(sheet=evolve(ATHLETE, gear=gear), **hero)


def xp_parts(events):
    return dict(part for event in of_type(events, XpEarned) for part in event.parts)


def test_two_finds_show_a_foes_techniques_and_forms_and_prepare_the_hero():
    camp = in_camp()
    (foe,) = camp.fixture.foes
    assert not camp.known_sheet(foe).techniques
    do(camp, "scout", knowledge=HIT, search=HIT, listen=MISS)
    assert camp.known_sheet(foe) == camp.rivals[foe].sheet
    assert camp.rivals[foe].sheet.techniques[0].name in " ".join(map(str, camp.briefing()))
    do(camp, "fight")
    assert camp.setup.entrants[0].scouted == {foe: 2} and camp.bout["Bo"].has("prepared")


def test_a_day_of_scouting_always_finds_one_thing():
    camp = in_camp()
    do(camp, "scout", knowledge=MISS, search=MISS, listen=MISS)
    assert camp.describe(camp.read("scout")).odds[0].chance == pytest.approx(1)
    do(camp, "fight")
    assert list(camp.setup.entrants[0].scouted.values()) == [1] and not camp.bout["Bo"].has("prepared")


def test_a_view_holds_neither_the_seed_nor_what_is_unscouted():
    camp = begin(seed=987654321)
    fight(camp)
    view = camp.view(SeededDice(1))
    secrets = [technique.name for rival in camp.rivals.values() for technique in rival.sheet.techniques]
    assert secrets and not [secret for secret in [*secrets, "987654321"] if secret in repr(view)]


@pytest.mark.parametrize(("won", "xp"), [(True, 24), (False, 18)])
def test_sparring_pays_as_a_standard_session_once_between_bouts(won, xp):
    camp = in_camp()
    do(camp, "spar")
    assert camp.bout["Bo"].soul_points == 0 and not camp.bout["Bo"].sheet.is_demonic
    settle(camp, won)
    assert (camp.hero.xp, camp.days, camp.hero.sheet.soul_points) == (xp, 2, 2)
    assert camp.refusal(camp.read("spar"))


def test_giving_up_a_sparring_bout_pays_nothing():
    camp = in_camp()
    do(camp, "spar")
    while camp.bout:
        do(camp, "decline" if camp.decision.optional else "surrender" if camp.decision.who == "Bo" else "end")
    assert (camp.hero.xp, camp.days) == (0, 2)


def test_wounds_from_sparring_go_into_the_next_bout():
    camp = in_camp()
    do(camp, "spar")
    camp.bout["Bo"].life = 30
    settle(camp)
    camp.days = 0
    do(camp, "fight")
    assert (camp.bout["Bo"].life, camp.bout["Bo"].max_life) == (30, 40)


@pytest.mark.parametrize("day", ["train 1", "scout"])
def test_the_night_after_a_days_work_heals_ten_life_and_no_injury(day):
    camp = in_camp(wounds=50, injuries=("arm-wound",))
    do(camp, day)
    assert (camp.hero.wounds, camp.hero.injuries) == (50 - 100 * 10 // 40, ("arm-wound",))


def test_each_day_left_unused_heals_thirty_life():
    camp = in_camp("arena", wounds=50)
    camp.days = 1
    do(camp, "fight")
    # 40 Life, and 95 of ring stamina on the Paragon path. Wounds are whole percents, so 30 comes to 22%.
    assert (camp.bout["Bo"].life, camp.bout["Bo"].max_life) == (135 - 135 * (50 - 22) // 100, 135)


def test_a_dropped_weapon_is_picked_up_after_the_bout():
    camp = in_camp(sheet=evolve(ATHLETE, gear=("basic-weapon",)))
    do(camp, "spar")
    while camp.bout.decider.name != "Bo":
        do(camp, "end")
    do(camp, "drop basic-weapon")
    settle(camp)
    assert camp.hero.sheet.gear == ("basic-weapon",)


def test_doctors_restore_life_after_an_official_bout_but_injuries_need_rest():
    camp = in_camp(injuries=("arm-wound",), wounds=40)
    fight(camp)
    assert (camp.hero.wounds, camp.hero.injuries) == (0, ("arm-wound",))
    days = camp.days
    do(camp, "rest")
    assert (camp.hero.injuries, camp.days) == ((), days - 1)
    assert camp.refusal(Choice("rest")) == "you are unhurt"


@pytest.mark.parametrize(
    ("item", "wounds", "injuries"),
    [("senzu-bean", 0, ()), ("senzu-essence", 0, ("leg-wound",)), ("power-capsule-s", 40, ("leg-wound",))],
)
def test_medicine_mends_without_a_day(item, wounds, injuries):
    camp = owning(item, wounds=50, injuries=("leg-wound",))
    do(camp, f"take {item}")
    assert (camp.hero.wounds, camp.hero.injuries, camp.hero.sheet.gear, camp.days) == (
        wounds,
        injuries,
        (),
        3,
    )


def test_bought_armor_is_put_on_and_the_old_suit_can_be_worn_again():
    camp = owning("weighted-gi", zeni=260)
    do(camp, "buy A Type Defense Armor")
    assert camp.hero.zeni == 10 and "costs 60 Zeni" in camp.refusal(Choice("buy", "basic-weapon"))
    do(camp, "wear weighted-gi")
    do(camp, "fight")
    assert camp.bout["Bo"].active.worn == ("weighted-gi",)


def test_what_needs_a_storyteller_is_not_sold():
    assert in_camp(zeni=1000).refusal(Choice("buy", "capsule-car"))


def test_an_artificial_construct_is_sold_no_medicine():
    camp = in_camp(sheet=evolve(ATHLETE, race="android", model="artificial-construct"), zeni=500)
    assert camp.refusal(Choice("buy", "senzu-bean")) == "your body cannot use it"


def test_repairs_and_sales_go_by_what_is_left_of_an_item():
    camp = owning("dd-battle-armor", zeni=100, wear={"dd-battle-armor": 8})
    sold = camp.clone()
    do(sold, "sell dd-battle-armor")
    do(camp, "repair dd-battle-armor")
    assert (sold.hero.zeni, sold.hero.wear, sold.hero.sheet.gear) == (100 + 45, {}, ())
    assert (camp.hero.zeni, camp.hero.wear) == (100 - 60, {})


def test_wear_breakage_and_used_items_carry_over():
    camp = owning("dd-battle-armor", "basic-weapon", "senzu-bean", "senzu-bean", wear={"dd-battle-armor": 3})
    do(camp, "fight")
    me = camp.bout["Bo"]
    me.add(WEAR.of("dd-battle-armor"), 2)
    me.set_active(worn=("dd-battle-armor",))
    me.pack = ("senzu-bean",)
    settle(camp)
    assert (camp.hero.sheet.gear, camp.hero.wear) == (
        ("dd-battle-armor", "senzu-bean"),
        {"dd-battle-armor": 5},
    )


@pytest.mark.parametrize(
    ("item", "name", "xp"),
    [
        ("weighted-gi", "Weighted Gi", 2),
        ("weighted-combat-gi", "Weighted Combat Gi", 4),
        ("heavy-weighted-gi", "Heavy Weighted Gi", 5),
    ],
)
def test_weighted_clothing_pays_only_if_worn_throughout(item, name, xp):
    camp = owning(item)
    do(camp, "fight")
    changed = camp.clone()
    changed.bout["Bo"].add(GEAR_CHANGED.of(item))
    assert xp_parts(settle(camp))[name] == xp and name not in xp_parts(settle(changed))


@pytest.mark.parametrize(
    ("race", "fatigue", "xp"), [("saiyan", 4, 11), ("saiyan", 14, 23), ("arcosian", 4, 0)]
)
def test_blood_of_the_warrior_pays_for_ten_fatigue_at_most_and_for_being_wounded(race, fatigue, xp):
    camp = begin(sheet=evolve(ATHLETE, race=race))
    do(camp, "fight")
    camp.bout["Bo"].tally |= {"fatigue-gained": fatigue, REACHED.of("wounded"): 1}
    assert xp_parts(settle(camp)).get("Blood of the Warrior", 0) == xp


@pytest.mark.parametrize(("race", "price"), [("arcosian", 13), ("earthling", 11)])
def test_a_dot_shows_its_price_and_its_effect_and_is_bought(race, price):
    camp = in_camp(sheet=evolve(ATHLETE, race=race), xp=20)
    choice = camp.read("learn Strength")
    assert camp.describe(choice).cost == f"{price} XP" and "physical damage dice 1 to 2" in camp.changes(
        choice
    )
    camp.apply(choice)
    assert (camp.hero.xp, camp.hero.sheet.dots("strength")) == (20 - price, 2)


def test_a_technique_from_the_workshop_is_learned_and_upgraded_as_text():
    camp = in_camp(xp=40)
    design = Technique(name="Tea with Teeth", kind="physical")
    for each in (design, evolve(design, advantages={"accurate": 1})):
        do(camp, str(Choice("learn", technique_id(each))))
    assert camp.hero.sheet.techniques == (each,) and camp.hero.xp == 40 - 10 - 5


@pytest.mark.parametrize(
    "text", ["", "dance", "learn technique:", "learn technique:beam+x:Y", "rest with salt"]
)
def test_nonsense_is_refused_and_changes_nothing(text):
    camp = in_camp(xp=40, wounds=10)
    hero = camp.hero
    with pytest.raises(IllegalChoice):
        do(camp, text)
    assert camp.hero == hero and camp.days == 3


def test_advice_does_what_its_card_says():
    camp = in_camp(xp=60)
    card = camp.describe(Choice("advice"))
    bought = do(camp, "advice")
    assert card.cost == f"{60 - camp.hero.xp} XP" and card.summary == ", ".join(e.label for e in bought) + "."


@pytest.mark.parametrize(
    ("difficulty", "least", "most"),
    [("hard", 10, 12), ("moderate", 12, 18), ("standard", 18, 24), ("easy", 24, 30)],
)
def test_a_session_pays_within_its_game_types_range(difficulty, least, most):
    for won, xp in ((True, most), (False, least)):
        campaign = begin(difficulty=difficulty)
        do(campaign, "fight")
        bout = campaign.bout
        settle(campaign, won)
        assert session_xp(campaign, bout) == xp
