"""Events, mentors, the ladder and other starts."""

import pytest
from attrs import evolve

from game.campaign.activities.visits import obstacle
from game.campaign.events import StoryTold
from game.campaign.matchup import matchup
from game.campaign.offer_tables import EVENTS, MENTORS
from game.campaign.offers import deck
from game.campaign.outcomes import befall
from game.campaign.records import Legend, Terms
from game.campaign.start import hero_of_start, roster_hero, start_campaign
from game.campaign.tables import FEATS, RUNGS, STARTS
from game.fighters.builder import Build
from game.fighters.legality import problems
from game.fighters.sheet import Sheet, Technique
from game.rules.decisions import Choice
from game.rules.errors import UserError
from game.rules.ruleset import load_ruleset
from tests.support.campaigns import ATHLETE, begin, do, fight, in_camp, of_type

SAGA = load_ruleset("saga")
EVERYTHING = {**SAGA[EVENTS], **SAGA[MENTORS]}


def offered(key, **hero):
    camp = in_camp("saga", **hero)
    camp.offers = (key,)
    do(camp, f"visit {key}")
    return camp


def aya(**terms):
    agreed = Terms(entrants=8, **terms)
    return start_campaign(agreed, roster_hero(hero_of_start(agreed, SAGA) or "aya", agreed, SAGA), SAGA)


def test_there_is_enough_to_go_round_and_each_is_a_choice():
    dealt = [each for each in SAGA[EVENTS].values() if not each.follows]
    assert len(dealt) >= 30 and len(SAGA[MENTORS]) >= 6 and sum(each.has_sequel for each in dealt) >= 8
    assert all(len(each.ways) >= 2 for each in EVERYTHING.values())
    sequels = {way.then.later for each in dealt for way in each.ways.values()} - {""}
    assert sequels == {key for key, each in SAGA[EVENTS].items() if each.follows}


def test_every_outcome_leaves_a_legal_hero_and_a_bout_that_starts():
    start = aya(kind="royale")
    for event in EVERYTHING.values():
        ways = [way for way in event.ways.values() if "beyond you" not in (obstacle(start, way) or "")]
        for outcome in (each for way in ways for each in (way.then, way.otherwise)):
            camp = start.clone()
            befall(camp, outcome, event.name)
            assert not problems(camp.hero.sheet, SAGA), event.id
            assert "{" not in "".join(each.text for each in of_type(camp.events, StoryTold))
            assert camp.briefing()


@pytest.mark.parametrize("rules", ["book", "arena"])
def test_other_rules_have_no_offers_and_keep_their_prices(rules):
    camp = in_camp(rules, fitness=1)
    assert not {"visit", "lesson"} & {offer.choice.verb for offer in camp.menu()}
    do(camp, "convert xp")
    assert camp.hero.xp == 5


def test_each_day_the_older_offer_goes_and_the_seeds_next_comes():
    camp = in_camp("saga", zeni=500)
    first, second, third = deck(camp.terms.seed, SAGA)[:3]
    assert camp.offers == (first, second) and camp.mentor
    do(camp, "lesson")
    assert (camp.offers, camp.hero.xp, camp.hero.zeni, camp.days) == ((second, third), 35, 380, 2)


def test_looking_is_free_and_the_card_gives_the_exact_odds():
    camp = offered("pilgrims-stair")
    # Stamina 3 + Athletics 2, for two successes at 8 or more. One 10 rolls again.
    misses = 0.7**5 + 5 * 0.7**4 * (0.2 + 0.1 * 0.7)
    assert camp.describe(Choice("choose", "run")).odds[0].chance == pytest.approx(1 - misses)
    do(camp, "leave")
    assert (camp.state, camp.days, camp.offers) == ("camp", 3, ("pilgrims-stair",))


@pytest.mark.parametrize(
    ("faces", "xp", "is_hurt"), [([8, 9, 1, 1, 5], 45, False), ([8, 5, 5, 5, 5], 15, True)]
)
def test_a_test_decides_between_two_outcomes_and_takes_the_day(faces, xp, is_hurt):
    camp = offered("pilgrims-stair")
    do(camp, "choose run", event=faces)
    assert (camp.hero.xp, bool(camp.hero.wounds), camp.days) == (xp, is_hurt, 2)
    assert "pilgrims-stair" not in camp.offers


def test_a_debt_calls_at_the_next_camp_takes_no_day_and_cannot_be_walked_away_from():
    camp = offered("moneylender")
    do(camp, "choose borrow")
    assert (camp.state, camp.hero.zeni) == ("camp", 350)
    fight(camp)
    assert (camp.state, camp.prompt) == ("offer", "The Collector") and camp.refusal(Choice("leave"))
    do(camp, "choose pay")
    assert (camp.hero.zeni, camp.days) == (350 + 150 - 400, 3)


def test_nothing_with_a_sequel_is_dealt_in_the_last_camp():
    for seed in range(6):
        camp = begin("saga", seed=seed)
        fight(camp), fight(camp)
        assert camp.offers and not any(SAGA[EVENTS][key].has_sequel for key in camp.offers)


def test_a_boon_lasts_one_bout_and_a_gift_the_run():
    camp = in_camp("saga")
    camp.boons, camp.gifts = ("fired-up",), ("leather-skin",)
    fight(camp), fight(camp)
    held = [each.setup.entrants[0].conditions for each in camp.official[1:]]
    assert held == [("leather-skin", "fired-up"), ("leather-skin",)]


def test_a_mentor_teaches_for_a_fee_and_makes_room_for_the_technique():
    known = tuple(Technique(name=name, kind="physical") for name in ("One", "Two"))
    camp = in_camp("saga", sheet=evolve(ATHLETE, techniques=known), zeni=180)
    camp.mentor = "doorman"
    do(camp, "visit doorman"), do(camp, "choose fee")
    sheet = camp.hero.sheet
    assert (sheet.techniques[2].name, sheet.dots("intelligence"), camp.hero.zeni) == ("Not Tonight", 3, 0)
    assert (camp.lessons, camp.mentor) == (1, "")


def test_a_form_is_won_during_a_saga_tournament():
    camp = aya(difficulty="easy")
    camp.change(xp=100)
    assert "super-saiyan" not in camp.hero.sheet.forms
    assert "won a bout" in camp.refusal(Choice("learn", "super-saiyan"))
    fight(camp)
    assert camp.refusal(Choice("learn", "super-saiyan")) is None


def test_the_camp_tells_an_underdog_from_a_favourite():
    camp = aya()
    assert "Favourite" in [note.topic for note in camp.briefing()]
    fight(camp)
    camp.change(sheet=Sheet(name="Aya", soul="proud", soul_points=1))
    assert "Underdog" in [note.topic for note in camp.briefing()]


def test_the_top_rung_has_every_handicap():
    low, top = aya(), aya(rung=10)
    assert len(SAGA[RUNGS]) == 10 and top.hero.sheet.soul_points == low.hero.sheet.soul_points - 1
    fight(low), fight(top)
    assert (low.hero.zeni - top.hero.zeni, low.days - top.days) == (50, 1)
    hero, foe = top.official[0].setup.entrants
    assert hero.conditions == ("old-wounds",) and {"home-crowd", "studied"} <= set(foe.conditions)


@pytest.mark.parametrize(
    ("terms", "message"),
    [({"rung": 11}, "1 to 10"), ({"rung": 1, "difficulty": "easy"}, "stands on Standard")],
)
def test_a_rung_that_is_not_there_is_refused(terms, message):
    with pytest.raises(UserError, match=message):
        aya(**terms)


@pytest.mark.parametrize("key", SAGA[STARTS])
def test_every_start_has_a_feat_and_begins_a_run(key):
    camp = aya(start=key)
    assert key in {feat.opens for feat in SAGA[FEATS].values()}
    assert (camp.hero.sheet.role, camp.hero.sheet.playbook) == ("hero", "")
    assert camp.hero.name not in camp.rivals
    fight(camp)
    assert camp.mentor == (SAGA[STARTS][key].mentor or camp.mentor)


@pytest.mark.parametrize(("reunion", "rules"), [(True, "saga"), (False, "saga"), (True, "arena")])
def test_a_past_hero_returns_with_a_rivals_xp_unless_the_seed_was_given(reunion, rules):
    giant = Sheet(name="Old Me", race="saiyan", style="brawler", attributes={"strength": 15})
    legends = [Legend(evolve(giant, name="BO"), "A namesake."), Legend(giant, "Back again.")]
    camp = start_campaign(Terms(reunion=reunion), Build(ATHLETE, 0, 0), load_ruleset(rules), legends)
    assert camp.legends == ({"Old Me": "Back again."} if reunion and rules == "saga" else {})
    assert sorted(camp.seeds) == sorted([*camp.rivals, "Bo"]) and len(camp.seeds) == 16
    assert all(camp.rivals[name].sheet.dots("strength") <= 5 for name in camp.legends)


def test_the_older_offer_goes_even_if_the_newer_was_taken():
    camp = in_camp("saga")
    camp.offers = ("smith", "night-shift")
    do(camp, "visit night-shift"), do(camp, "choose haul")
    assert len(camp.offers) == 2 and not {"smith", "night-shift"} & set(camp.offers)


def test_a_past_hero_with_a_squads_name_stays_away():
    legend = Legend(evolve(ATHLETE, name="The Dock Rats"), "")
    assert not start_campaign(Terms(reunion=True), Build(ATHLETE, 0, 0), SAGA, [legend]).legends


def test_the_camps_verdict_allows_for_what_the_days_left_will_heal():
    camp = aya()
    fight(camp)
    whole = matchup(camp, camp.hero.sheet).life
    camp.change(wounds=10)
    told = list(camp.events)
    # Three days unused heal 90 Life, which is more than a tenth.
    assert (camp.days, matchup(camp, camp.hero.sheet).life) == (3, whole)
    assert (camp.hero.wounds, camp.events) == (10, told)
    camp.days = 0
    assert matchup(camp, camp.hero.sheet).life == pytest.approx(0.9 * whole, abs=1)
