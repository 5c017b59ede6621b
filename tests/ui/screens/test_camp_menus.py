"""Following the hints through a camp, and what its rows say."""

import pytest

from game.campaign import matchup
from game.campaign.events import SkillTested
from game.campaign.records import Terms
from game.campaign.start import roster_hero, start_campaign
from game.fighters.innate import resting_profile
from game.fighters.sheet import Sheet, Technique
from game.fighters.stat_names import Stat
from game.play.session import Session
from game.rules.dice import Pool, ScriptedDice, SeededDice
from game.rules.ruleset import load_ruleset
from game.ui.campaign_text import chronicle, epilogue
from game.ui.fullscreen.controller import key_of
from game.ui.screens.campaign import CampaignScreen
from game.ui.screens.sheet import card
from game.ui.sheet_text import sheet_lines
from game.ui.text import cells, unstyled
from tests.support.campaigns import in_camp
from tests.support.sitting import Sitting

SAGA = load_ruleset("saga")


def sit(campaign, script):
    def whole(sitting):
        while not sitting.at(CampaignScreen):
            yield ""
        yield from script(sitting)

    campaign.events = []
    return Sitting(whole, lambda app: CampaignScreen(app, Session.of_campaign(campaign)))


def first_camp():
    terms = Terms(difficulty="easy", seed="kettle")
    return start_campaign(terms, roster_hero("tamsin", terms, SAGA), SAGA)


def test_hints_lead_through_the_shop_and_out_again():
    campaign = in_camp("saga", zeni=2000)
    campaign.days = 0
    bought = []

    def script(sitting):
        yield from ["h", ""]
        for _ in range(5):
            if "The shop" in sitting.heading:
                advice, had = sitting.last.camp.advice()[1], campaign.hero.sheet.gear
                yield ""
                gained = [key for key in campaign.hero.sheet.gear if key not in had]
                assert gained == [advice.name] * (advice.verb == "buy")
                bought.extend(gained)
        assert sitting.at(CampaignScreen)

    sit(campaign, script)
    assert bought


def test_enter_in_a_shop_with_nothing_to_advise_sells_nothing():
    campaign = first_camp()
    gear = campaign.hero.sheet.gear

    def script(sitting):
        yield from ["shop", ""]
        assert sitting.at(CampaignScreen)
        yield from ["shop", "1", "h"]
        assert "Hint: " in sitting.said
        yield ""
        assert sitting.at(CampaignScreen)

    sit(campaign, script)
    assert campaign.hero.sheet.gear == gear


def test_a_dear_row_is_described_but_its_refusal_is_short():
    def script(sitting):
        yield "shop"
        assert "120 Zeni, too dear. 3 more physical" in sitting.said
        yield "buy artisan weapon"
        assert sitting.said == "120 Zeni, too dear. >"

    sit(first_camp(), script)


def test_offers_that_have_gone_keep_their_numbers_and_say_why():
    campaign = in_camp("saga")

    def labels():
        items = sit(campaign, lambda sitting: []).last.menu().items
        return [(unstyled(item.label), item.refusal) for item in items[1:5]]

    campaign.mentor = ""
    assert labels()[2:] == [("Mentor", "gone until the next camp"), ("Train…", None)]
    campaign.days = 0
    assert labels()[:3] == [(label, "no days are left") for label in ("Offer", "Offer", "Mentor")]


def test_no_pool_is_shown_below_nothing():
    sheet = Sheet(name="Bo", size=1, gear=("heavy-weighted-gi",))
    assert resting_profile(sheet, SAGA).stats[Stat.PHYSICAL_ATTACK] < 0
    assert "attack 0 dice" in unstyled(card(sheet, SAGA)[1])
    assert "Physical  attack 0 " in "".join(sheet_lines(sheet, SAGA))


def test_the_verdict_follows_from_the_turns_beside_it(monkeypatch):
    campaign = first_camp()
    monkeypatch.setattr(matchup, "matchup", lambda run, sheet: matchup.Matchup(61, 10, 80, 10))
    (note,) = matchup.comparison(campaign)
    assert note.topic == "Close" and "you need 8 turns" in note.text and "they 7" in note.text


def test_every_row_of_a_full_camp_has_a_key_of_its_own():
    items = sit(in_camp("saga"), lambda sitting: []).last.menu().items
    keys = [key_of(item, n) for n, item in enumerate(items)]
    assert len(set(filter(None, keys))) == len(items) > 10


def test_the_record_of_a_hero_who_never_trained_counts_no_training():
    assert "Power Level 1." in epilogue(in_camp("saga"))


def test_growth_says_from_what_and_which_way(monkeypatch):
    campaign = in_camp("saga")
    pairs = iter([matchup.Matchup(90, 20, 90, 27), matchup.Matchup(90, 24, 90, 25)])
    monkeypatch.setattr(matchup, "matchup", lambda run, sheet: next(pairs))
    assert matchup.growth(campaign).endswith(
        "your combo has risen from 20 to 24 damage, and their combo has fallen from 27 to 25 damage."
    )


@pytest.mark.parametrize(
    ("typed", "heading"),
    [(["lesson"], "A private lesson"), (["rest"], "Rest"), (["spar"], "Sparring"), (["1", "y"], "Semifinal")],
)
def test_news_is_headed_by_what_was_done_and_not_by_the_sleep_after_it(typed, heading):
    assert sit(in_camp("saga", zeni=500, wounds=40), lambda sitting: typed).last.title == heading


def test_a_second_enter_in_the_shop_buys_the_same_again():
    campaign = in_camp("saga", zeni=2000)
    sit(campaign, lambda sitting: ["shop", "buy senzu essence capsule", ""])
    assert campaign.hero.sheet.gear == ("senzu-essence",) * 2


def test_medicine_that_is_banned_in_the_ring_still_says_what_it_does():
    said = sit(in_camp("saga", zeni=2000), lambda sitting: ["shop"]).said
    assert "Restores 5 Ki. Banned in the ring" in said


def test_a_roll_in_camp_crosses_the_1_that_cancels_as_a_fight_does():
    throw = ScriptedDice(SeededDice(0), {"search": [9, 6, 1]}).throw("search", Pool(3))
    told = chronicle(SkillTested("Search", Pool(3), throw, 1), SAGA)
    assert told == ["Search: 9* 6 1x = 0 against DC 1: failed."]


def test_a_sheet_wraps_a_wide_name_by_its_cells():
    sheet = Sheet(name="Bo", techniques=(Technique(name="龍" * 30, kind="beam"),))
    assert max(map(cells, sheet_lines(sheet, SAGA, 78))) <= 78
