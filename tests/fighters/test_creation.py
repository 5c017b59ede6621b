import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.fighters.creation import Draft, starting_soul_points
from game.fighters.legality import problems
from game.fighters.sheet import ATTRIBUTES, SKILLS, Sheet
from game.fighters.xp_worth import bonus_xp_of
from game.rules.errors import IllegalChoice
from game.rules.ruleset import load_ruleset

BOOK = load_ruleset("book")
ATTRIBUTE_PICKS = (
    "physical strength strength stamina stamina protection endurance reflex reflex "
    "energy manipulation power mental perception"
)
SKILL_PICKS = (
    "physical finesse finesse finesse athletics athletics athletics stealth "
    "protection defy defy barrier barrier resilience resilience "
    "energy flight flight empower empower accuracy mental sense spot listen search"
)
TO_SKILLS = f"saiyan 3 tail {ATTRIBUTE_PICKS} strength"
TO_MERIT = f"{TO_SKILLS} {SKILL_PICKS} standard heroic"


def drafted(picks, **given):
    draft = Draft.begin("Aya", BOOK, **given)
    for pick in picks.split():
        draft = draft.choose(pick)
    return draft


def test_a_saiyan_by_the_books_steps():
    draft = drafted(f"{TO_MERIT} fortitude technique:sphere+damaging=1:Orb")
    sheet = draft.sheet
    assert draft.step is None
    assert [sheet.dots(stat) for stat in ("strength", "athletics", "threat")] == [4, 4, 1]
    assert sum(map(sheet.dots, ATTRIBUTES)) == 12 + 10 + 1
    assert sum(map(sheet.dots, SKILLS)) == 22 + 2
    assert draft.xp == 8 + 10 - 1
    assert draft.choose("vigor").xp == 7
    assert problems(sheet, BOOK) == []


@pytest.mark.parametrize(
    ("race", "xp"),
    [
        ("earthling", 18),
        ("saiyan", 8),
        ("half-saiyan", 8),
        ("arcosian", 10),
        ("namekian", 12),
        ("android", 8),
    ],
)
def test_racial_difficulty_and_bonus_xp_add_up(race, xp):
    assert drafted(race, difficulty="easy", bonus_xp=50).xp == xp + 20 + 50


def test_a_given_difficulty_and_path_are_not_asked_for():
    draft = drafted(f"{TO_SKILLS} {SKILL_PICKS}", difficulty="hard", path="legendary")
    assert (draft.step.key, draft.sheet.path) == ("merit", "legendary")


@pytest.mark.parametrize(
    ("picks", "step"),
    [
        ("android", "model"),
        ("android bio-engineered", "trait"),
        ("half-saiyan", "trait"),
        ("namekian 5", "attribute-tree"),
    ],
)
def test_each_race_has_its_own_steps(picks, step):
    assert drafted(picks).step.key == step


@pytest.mark.parametrize(
    ("picks", "reason"),
    [
        ("earthling 4", "unknown size"),
        ("half-saiyan unyielding", "unknown trait"),
        ("earthling 3 physical strength strength strength", "free dots stop at 3"),
        ("earthling 3 physical power", "unknown attribute"),
        (f"saiyan 3 tail {ATTRIBUTE_PICKS} power", "unknown racial attribute"),
        (f"{TO_SKILLS} energy flight flight flight", "Manipulation 2 holds"),
        (f"{TO_MERIT} tactician", "needs Intelligence 4"),
        (f"{TO_MERIT} lucky beam", "needs Manipulation 4"),
        (f"{TO_MERIT} lucky technique:physical+damaging=4:Big", "costs 20 XP, and you have 18"),
    ],
)
def test_an_illegal_pick_is_refused(picks, reason):
    with pytest.raises(IllegalChoice, match=reason):
        drafted(picks)


def test_a_skill_tree_without_room_warns_and_moves_on():
    draft = drafted(TO_SKILLS)
    assert "2 of the dots would be lost" in next(
        pick.summary for pick in draft.step.picks if pick.key == "mental"
    )
    assert drafted(f"{TO_SKILLS} mental knowledge listen search sense spot").step.key == "skill-tree"


def test_the_free_technique_can_wait_for_the_manipulation_that_it_needs():
    draft = drafted(f"{TO_MERIT} lucky later manipulation manipulation technique:beam:Ray", bonus_xp=11)
    assert (draft.sheet.techniques[0].kind, draft.xp) == ("beam", 0)


def test_undo_steps_back_one_pick_as_far_as_the_start():
    assert drafted("android cybernetic-organism").sheet.power_level == 2
    assert drafted("android cybernetic-organism").undo() == drafted("android")
    assert drafted("android").undo().undo() == drafted("")


def test_a_synthetic_soul_starts_with_one_point_instead_of_two():
    assert starting_soul_points(Sheet(name="A"), BOOK) == 2
    assert starting_soul_points(Sheet(name="A", race="android", model="bio-engineered"), BOOK) == 1


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(st.randoms(use_true_random=True))
def test_any_legal_picks_end_in_a_legal_sheet_that_cost_nothing(random):
    draft = drafted("")
    while step := draft.step:
        draft = draft.choose(random.choice([pick.key for pick in step.picks if not pick.refusal]))
    assert problems(draft.sheet, BOOK) == []
    assert bonus_xp_of(draft.sheet, BOOK) == 0


def test_a_sheet_is_worth_the_xp_spent_on_it_beyond_the_races_own():
    picks = "strength power-level super-saiyan sustain-de-cost:super-saiyan tail-training iron-will"
    draft = drafted(f"{TO_MERIT} lucky physical {picks}", bonus_xp=200)
    # The dearer merit counts as the free one.
    assert bonus_xp_of(draft.sheet, BOOK) == 16 + 15 + 45 + 9 + 7 + 5 - 8
