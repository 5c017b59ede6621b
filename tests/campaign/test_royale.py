import pytest

from game.campaign.results import result
from tests.support.campaigns import begin, do, fight, settle


def test_the_top_half_of_each_heat_goes_through_to_a_final_with_the_villain():
    camp = begin(kind="royale", entrants=16)
    heats = []
    while camp.state == "camp":
        fixture = camp.fixture
        heats.append((len(fixture.foes) + 1, fixture.stage.survivors, camp.villain in fixture.foes))
        assert not fixture.stage.ring and camp.hero.sheet.path == "legendary"
        fight(camp)
    assert heats == [(8, 4, False), (8, 4, False), (5, 1, True)]
    assert (camp.champion, camp.hero.xp, len(camp.history)) == ("Bo", 2 * 24, 4)


def test_a_squad_counts_as_an_opponent_once_it_has_broken_in():
    camp = begin(kind="royale")
    do(camp, "fight")
    early, squad = camp.clone(), camp.fixture.intruder
    while camp.bout.round < squad.arrives:
        do(camp, "decline" if camp.decision.optional else "end")
    camp.felled = (squad.sheet.name,)
    for each in (early, camp):
        settle(each)
    roles = [[foe["role"] for foe in result(each)["bouts"][0]["opponents"]] for each in (early, camp)]
    assert "goons" not in roles[0] and roles[1][-1] == "goons"
    assert camp.hero.xp - early.hero.xp == squad.sheet.menace


def test_the_royale_goes_on_without_a_beaten_hero():
    camp = begin(kind="royale")
    fight(camp, won=False)
    assert (camp.state, camp.champion) == ("defeated", camp.villain)
    assert [each.title for each in camp.history] == ["First heat", "Second heat", "Final"]


@pytest.mark.parametrize(("entrants", "foes"), [(0, 7), (16, 15)])
def test_the_books_free_for_all_is_one_bout_for_everyone(entrants, foes):
    camp = begin(kind="royale", free_for_all=True, entrants=entrants)
    assert (len(camp.fixture.foes), camp.fixture.intruder, camp.villain) == (foes, None, "")
    fight(camp)
    assert camp.state == "wish"
