"""Life never comes back without a word."""

import re

import pytest

from game.campaign.activities.onward import MOVE_ON
from game.campaign.healing import NIGHT, heal_naturally
from game.combat.fighter.meters import defeat
from game.play.session import Session
from game.ui.app import App
from game.ui.screens.campaign import CampaignScreen
from game.ui.text import unstyled
from tests.support.campaigns import Quitter, do, in_camp
from tests.ui.screens.test_camp_menus import sit


def result_of(campaign, share, won):
    """What the result says of the fight under way, if it ends with that share of the hero's Life left."""
    screen = CampaignScreen(App(campaign.rules), Session.of_campaign(campaign))
    bout, events = campaign.bout, []
    me = bout[campaign.hero.name]
    me.life = int(me.max_life * share)
    for fighter in bout.enemies(me) if won else [me]:
        defeat(bout, fighter, "knockout", me if won else None)
    while campaign.bout is bout:
        events += campaign.apply(Quitter(lambda fighter: won and fighter is me).choose(bout))
    if not campaign.refusal(MOVE_ON):
        events += campaign.apply(MOVE_ON)
    screen._pages.clear()
    screen._conclude(bout, events)
    return " ".join(map(unstyled, screen._pages[0].told))


def ambushed():
    campaign = in_camp("saga")
    campaign.menace = 9
    do(campaign, "fight")
    do(campaign, "fight")
    return campaign


@pytest.mark.parametrize(("share", "patched"), [(0, True), (0.7, False)])
def test_an_ambush_says_what_is_patched_up_and_how_the_rest_heals(share, patched):
    campaign = ambushed()
    said = result_of(campaign, share, won=bool(share))
    assert ("You are patched up" in said) is patched
    wounds = campaign.hero.wounds
    heal_naturally(campaign, NIGHT)
    assert f"A night's sleep restores {wounds - campaign.hero.wounds}%" in said


def test_no_sleep_is_promised_with_no_day_left():
    campaign = ambushed()
    campaign.days = 0
    assert "sleep" not in result_of(campaign, 0.7, won=True)


@pytest.mark.parametrize("won", [True, False])
def test_the_doctors_are_named_if_there_is_another_bout(won):
    campaign = in_camp("saga")
    do(campaign, "fight")
    assert ("The doctors restore your Life" in result_of(campaign, 0.5, won)) is won


def test_fighting_early_says_what_the_unused_days_heal():
    campaign = in_camp("saga", wounds=50)

    def script(sitting):
        yield "1"
        promised = int(re.search(r"from 50% to (\d+)%", sitting.said)[1])
        yield "y"
        assert promised == 100 - campaign.hero.wounds > 50

    sit(campaign, script)
