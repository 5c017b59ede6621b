"""Bosses, their servants and rivals' memories, in a saga campaign."""

import pytest

from game.campaign.rivals import squad_of
from game.fighters.playbooks import HABITS
from game.rules.errors import UserError
from tests.support.campaigns import begin, do, fight


def briefed(campaign):
    return " ".join(map(str, campaign.briefing()))


@pytest.mark.parametrize("rules", ["saga", "arena"])
def test_the_villain_can_be_chosen(rules):
    assert begin(rules, villain="orrery").villain == "King Orrery"


def test_arena_never_draws_the_new_villains_unasked():
    drawn = {begin("arena", seed=seed).villain for seed in range(12)}
    assert drawn == {"Lord Verglas", "Mother Blight", "The Auditor", "Warlord Harrow"}


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({"villain": "aya"}, "unknown villain 'aya'"),
        ({"villain": "harrow", "kind": "royale", "free_for_all": True}, "has no villain"),
    ],
)
def test_a_villain_who_cannot_be_is_refused(terms, message):
    with pytest.raises(UserError, match=message):
        begin("saga", **terms)


def test_the_villains_henchman_is_next_in_the_draw_and_its_squad_comes_first(favour):
    favour(lambda fighter: fighter.sheet.role != "hero")
    campaign = begin("saga", villain="sallow", difficulty="easy")
    fight(campaign)
    assert campaign.upcoming.foes == ("Little Wick",)
    assert squad_of(campaign, 12).name == "The Moth Court"


def at_the_boss():
    campaign = begin("saga", kind="royale", villain="harrow")
    fight(campaign), fight(campaign)
    return campaign


def test_a_royale_ends_alone_with_the_boss_whose_phases_and_weaknesses_scouting_finds():
    campaign = at_the_boss()
    assert (campaign.upcoming.foes, campaign.upcoming.intruder) == (("Warlord Harrow",), None)
    assert "Can you hold back?" in briefed(campaign) and "Overjoyed" not in briefed(campaign)
    campaign.scouted = {"Warlord Harrow": ("knowledge", "search", "listen")}
    for words in ("Overjoyed, at 30% Life", "Brace against the Haymaker", "Techniques give him no Relish"):
        assert words in briefed(campaign)


@pytest.mark.parametrize(("rules", "remembers"), [("saga", True), ("arena", False)])
def test_a_rival_who_placed_lower_comes_back_with_a_score_to_settle(rules, remembers):
    campaign = begin(rules, kind="royale", entrants=16)
    first = set(campaign.upcoming.foes)
    fight(campaign)
    campaign.fixture = type(campaign.fixture)(title="Again", foes=tuple(sorted(first))[:1])
    rival = campaign.rivals[campaign.upcoming.foes[0]].sheet
    assert ("Rematch" in briefed(campaign)) == remembers
    do(campaign, "fight")
    assert campaign.bout[rival.name].has("score-to-settle") == remembers


def test_a_rivals_habit_is_hidden_until_it_is_listened_for():
    campaign = begin("saga")
    name = campaign.upcoming.foes[0]
    habit = campaign.rules[HABITS][campaign.rivals[name].sheet.habit]
    assert habit.summary not in briefed(campaign) and not campaign.known_sheet(name).habit
    campaign.scouted = {name: ("listen",)}
    assert habit.summary in briefed(campaign)
