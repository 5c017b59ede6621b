import pytest
from attrs import evolve

from game.campaign.death_warning import DeathWarning, death_warning
from game.campaign.events import DeathForetold
from game.campaign.records import Rival, Terms
from game.campaign.results import champion_sheet, result
from game.campaign.start import own_hero, starting_xp, worth
from game.fighters.creation import starting_soul_points
from game.fighters.legality import problems
from game.fighters.roster import characters, roster_sheet
from game.fighters.xp_worth import bonus_xp_of
from game.rules.decisions import Choice
from game.rules.errors import UserError
from game.rules.ruleset import load_ruleset
from tests.support.campaigns import ATHLETE, begin, do, fight, in_camp, of_type, settle

BOOK = load_ruleset("book")


def rivals_only(fighter):
    return fighter.sheet.role != "villain"


def waylaid(menace=6, **hero):
    camp = in_camp(**hero)
    camp.menace = menace
    do(camp, "fight")
    assert camp.state == "waylaid"
    return camp


def test_four_wins_take_the_title_through_the_books_paths_and_grants():
    camp = begin(entrants=16)
    stages = []
    while camp.state == "camp":
        stages.append((camp.fixture.title, camp.hero.sheet.path, camp.hero.xp))
        fight(camp)
    assert stages == [
        ("Preliminary", "heroic", 0),
        ("Quarterfinal", "paragon", 50),
        ("Semifinal", "legendary", 100),
        ("Final", "legendary", 150),
    ]
    do(camp, "wish feast")
    record = result(camp)
    assert (camp.state, camp.decision, camp.hero.xp, len(camp.history)) == ("champion", None, 150, 15)
    assert record["won"] and record["bouts"][-1]["opponents"] == [{"name": camp.villain, "role": "villain"}]
    assert champion_sheet(camp).soul_points is None
    assert not [problem for rival in camp.rivals.values() for problem in problems(rival.sheet, BOOK)]


@pytest.mark.parametrize("seed", range(4))
def test_the_villain_starts_in_the_other_half(seed):
    camp = begin(seed=seed)
    first_round = [match.fighters for match in camp.bracket.ready]
    assert camp.villain in first_round[0] and "Bo" in first_round[2] + first_round[3]
    assert camp.rivals[camp.fixture.foes[0]].sheet.role == "hero"


def test_after_a_loss_the_rest_is_still_fought():
    camp = begin()
    fight(camp, won=False)
    assert (camp.state, camp.champion, len(camp.history)) == ("defeated", camp.villain, 7)
    assert not result(camp)["won"] and camp.refusal(Choice("fight")) == "the campaign is over"


@pytest.mark.parametrize("won", [True, False])
def test_a_villain_knocked_out_of_the_draw_comes_for_the_champion(favour, won):
    favour(rivals_only)
    camp = begin()
    for _ in range(3):
        fight(camp)
    assert (camp.bracket.champion, camp.fixture.foes, camp.days) == ("Bo", (camp.villain,), 1)
    assert camp.rivals[camp.villain].sheet.power_level == camp.opposition.villain_level
    fight(camp, won)
    assert camp.champion == ("Bo" if won else camp.villain)


def test_the_losers_bracket_is_a_way_back_to_the_title():
    camp = begin(losers=True)
    fight(camp, won=False)
    assert (camp.state, camp.hero.xp, camp.days) == ("camp", 0, 1)
    while camp.state == "camp":
        fight(camp)
    assert [each.title for each in camp.official][-2:] == ["Grand final", "Grand final reset"]
    assert (camp.champion, camp.hero.xp) == ("Bo", 100)


def test_a_second_loss_ends_it():
    camp = begin(losers=True)
    fight(camp, won=False)
    fight(camp, won=False)
    assert camp.state == "defeated"


def test_goons_come_on_the_first_night_after_a_win_and_pay_their_menace():
    camp = begin()
    do(camp, "fight")
    settle(camp)
    do(camp, "scout", knowledge=[5, 5], search=[5, 5], listen=[5, 5])
    do(camp, "fight")
    squad = camp.setup.entrants[1].sheet
    assert camp.setup.stage.ambush == squad.name
    settle(camp)
    assert (camp.state, camp.hero.xp) == ("camp", 50 + squad.menace)
    assert result(camp)["bouts"][1]["opponents"] == [{"name": squad.name, "role": "goons"}]


def test_losing_an_ambush_costs_half_the_purse_and_leaves_wounds():
    camp = waylaid(zeni=101)
    do(camp, "fight")
    camp.bout["Bo"].life = 1
    settle(camp, won=False)
    assert (camp.state, camp.hero.zeni, camp.hero.wounds, camp.hero.xp) == ("camp", 51, 50, 0)


def test_goons_can_be_bribed_at_a_protectors_cost():
    camp = waylaid(zeni=120, sheet=evolve(ATHLETE, soul="protector"))
    assert camp.describe(Choice("bribe")).warning
    do(camp, "bribe")
    assert (camp.state, camp.hero.zeni, camp.hero.sheet.soul_points, camp.menace) == ("camp", 0, 1, 0)


@pytest.mark.parametrize(("face", "state"), [(8, "camp"), (7, "ambush")])
def test_stealth_slips_away_from_goons(face, state):
    camp = waylaid(menace=5)
    do(camp, "sneak", sneak=[face])
    assert camp.state == state


def test_the_death_attack_warning_follows_the_books_three_tiers():
    for level in range(1, 21):
        for mine in range(1, 21):
            warning = DeathWarning("V", level, mine, True)
            assert warning.kills == (level >= 2 * mine + 1)
            assert (mine >= warning.blunted_at) == (level < 2 * mine + 1 and level - mine < 3)


def test_the_hero_is_warned_from_the_start_and_advice_buys_the_levels_in_time():
    camp = begin(difficulty="hard")
    (foretold,) = of_type(camp.events, DeathForetold)
    assert f"Reach Power Level {(camp.opposition.villain_level + 1) // 2}" in foretold.warning
    for _ in range(2):
        fight(camp)
    assert "outright" in camp.describe(Choice("fight")).warning
    do(camp, "advice")
    assert not death_warning(camp) or not death_warning(camp).kills


@pytest.mark.parametrize(("race", "state"), [("namekian", "fusion"), ("arcosian", "camp")])
def test_a_beaten_namekian_offers_fusion_to_another(race, state):
    camp = begin(sheet=evolve(ATHLETE, race=race))
    (foe,) = camp.fixture.foes
    partner = evolve(ATHLETE, name=foe, race="namekian", power_level=3, attributes={"strength": 4})
    camp.rivals = {**camp.rivals, foe: Rival(partner)}
    fight(camp)
    assert camp.state == state
    if state == "fusion":
        do(camp, "fuse")
        sheet = camp.hero.sheet
        assert (sheet.power_level, sheet.dots("strength"), sheet.dots("stamina")) == (5, 4, 3)
        assert camp.days == camp.opposition.days - 1


@pytest.mark.parametrize(
    ("kind", "difficulty", "xp"),
    [("tournament", "easy", 70), ("tournament", "hard", 50), ("royale", "standard", 210)],
)
def test_the_difficultys_xp_adds_to_the_campaigns(kind, difficulty, xp):
    assert starting_xp(Terms(kind=kind, difficulty=difficulty), BOOK) == xp


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({"kind": "league"}, "unknown campaign"),
        ({"difficulty": "hardd"}, "did you mean 'hard'"),
        ({"entrants": 12}, "8 or 16"),
        ({"kind": "royale", "losers": True}, "only a tournament"),
        ({"free_for_all": True}, "only a royale"),
    ],
)
def test_bad_terms_are_named(terms, message):
    with pytest.raises(UserError, match=message):
        begin(**terms)


@pytest.mark.parametrize(
    ("sheet", "message"),
    [({"role": "villain"}, "only a hero"), ({"attributes": {"strength": 9}}, "Strength 9")],
)
def test_an_illegal_fighter_cannot_enter(sheet, message):
    with pytest.raises(UserError, match=message):
        own_hero(evolve(ATHLETE, **sheet), Terms(), BOOK)


def test_a_fighter_from_a_file_keeps_the_xp_and_zeni_that_it_has_not_used():
    hero = own_hero(evolve(ATHLETE, power_level=3, gear=("weighted-gi",)), Terms(), BOOK)
    assert (hero.xp, hero.zeni) == (60 + 10 - 2 * 15, 300 - 70)


def test_gear_milestones_and_soul_points_beyond_a_new_heros_are_paid_for_or_raise_the_field():
    first = starting_soul_points(ATHLETE, BOOK)
    rich = evolve(
        ATHLETE, gear=("weighted-gi",) * 10, soul_points=first + 3, milestones=("lower-rate:dexterity",)
    )
    # 400 Zeni too much, and Soul Points at 5 XP: three held, and four for each of the Milestone's tiers.
    extra = 40 + 5 * (3 + 4 * BOOK.rows("milestones")["lower-rate"]["tier"])
    assert worth(rich, Terms(), BOOK) == worth(ATHLETE, Terms(), BOOK) + extra
    assert own_hero(rich, Terms(), BOOK).xp == 0
    assert begin(sheet=rich).head_start == bonus_xp_of(ATHLETE, BOOK) + extra - 60 > 0


@pytest.mark.parametrize("name", ["book", "arena", "saga"])
def test_no_roster_hero_has_anything_beyond_a_new_heros(name):
    rules = load_ruleset(name)
    for hero in characters(rules, "hero"):
        assert sum(rules.rows("gear")[key]["zeni"] for key in hero.gear) <= 300
        assert (hero.soul_points, hero.milestones) == (None, ())


def test_a_past_champion_meets_a_field_to_match():
    camp = begin(sheet=evolve(roster_sheet("aya", 250, BOOK), name="lord verglas"))
    assert bonus_xp_of(camp.rivals[camp.fixture.foes[0]].sheet, BOOK) > 120
    assert "Lord Verglas" not in camp.rivals


@pytest.mark.parametrize(
    ("pack", "message"),
    [
        ({"difficulties": {"standard": {"crowd_player": "veteren"}}}, "did you mean 'veteran'"),
        ({"difficulties": {"standard": {"against": {"tournament": {"days": 0}}}}}, "at least one day"),
        ({"circuits": {"tournament": {"purses": []}}}, "at least one purse"),
        ({"souls": {"wild": {"deed": "swifft"}}}, "did you mean 'swift'"),
    ],
)
def test_a_packs_mistakes_are_found_before_the_first_bout(pack, message):
    with pytest.raises(UserError, match=message):
        begin(load_ruleset("book", packs=[pack]))


def test_a_name_with_braces_stays_text_in_the_story():
    camp = begin(sheet=evolve(ATHLETE, name="{villain}"))
    assert "{villain}" in camp.events[0].text
