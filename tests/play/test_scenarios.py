import pytest

from game.play.scenario_export import scenario_text
from game.play.scenarios import ScenarioFailed, check, run_steps
from game.play.tips import Tips
from game.rules.decisions import Choice
from game.storage.scenarios.files import built_in_scenarios, parse_scenario, read_scenario
from tests.support.hand_written import step, twins

MISS = "dice = { attack = [2, 2] }"
TECHNIQUE = 'power_level = 3\ntechniques = [{ name = "Sun Dart", kind = "sphere" }]'


def failures(text):
    return run_steps(parse_scenario(text)).failures


def test_a_wrong_expectation_says_what_was_found_and_stops_the_run():
    steps = step("Aya", "strike Bo", f"{MISS}\nexpect = {{ 'Aya.ki' = 30, 'Bo.life' = 48, Bo.prone = true }}")
    assert failures(twins(steps + step("Bo", "end"))) == [
        "step 1 (Aya: strike Bo): Aya.ki is 34, not 30",
        "step 1 (Aya: strike Bo): Bo.prone is false, not true",
    ]


@pytest.mark.parametrize(
    ("dice", "complaint"),
    [
        ("attack = [2]", "attack: 1 given, but 2 thrown"),
        ("attack = [2, 2, 2]", "attack: 3 given, but 2 thrown"),
        ("attack = [2, 2], soak = [2]", "soak: 1 given, but 0 thrown"),
        ("attack = []", "attack: 0 given, but 2 thrown"),
    ],
)
def test_faces_must_be_used_exactly_on_the_last_step_too(dice, complaint):
    (failure,) = failures(twins(step("Aya", "strike Bo", f"dice = {{ {dice} }}")))
    assert complaint in failure


def test_a_turn_ends_only_on_end():
    strikes = step("Aya", "strike Bo", MISS) * 4
    assert failures(twins(strikes + step("Bo", "end"))) == [
        "step 5 (Bo: end): refused: it is Aya who is to decide, not Bo; a turn ends only on `end`"
    ]


def test_a_step_runs_on_through_the_change_of_turn_and_round():
    # Bo starts Bloodied, so his turn opens with a steadfast check, which belongs to Aya's `end`.
    first = step("Aya", "end", "dice.steadfast = [2, 2, 2, 2]\nexpect = { turn = 'Bo', 'Bo.steady' = false }")
    second = step("Bo", "end", "expect = { round = 2, turn = 'Aya', 'Aya.actions_left' = 4 }")
    assert check(twins(first + second, bo="life = 36")).round == 2


def test_the_first_steps_dice_cover_the_rolls_before_it():
    dice = "dice = { initiative = [2, 9], steadfast = [8, 8, 2, 2], surge = [2] }"
    bout = check(twins(step("Bo", "surge", dice), bo="life = 36", order=()))
    assert bout.order == (1, 0)


def test_a_reaction_is_declined_unless_the_next_step_answers_it():
    blast = step("Aya", "blast Bo", "dice.attack = [2, 2, 2, 2]\nexpect = { asked = 'turn', 'Bo.ki' = 36 }")
    assert check(twins(blast))["Bo"].counters_left == 1


@pytest.mark.parametrize("answer", ["counter", "counter Aya", "Counter-attack"])
def test_an_answered_reaction_takes_the_dice_that_follow_it(answer):
    blast = step("Aya", "blast Bo", "expect = { asked = 'counter', turn = 'Bo' }")
    counter = step("Bo", answer, "dice.attack = [2, 2,  2, 2, 2, 2]\nexpect = { 'Bo.ki' = 34, turn = 'Aya' }")
    assert check(twins(blast + counter))["Bo"].counters_left == 0


def test_earlier_reactions_are_declined_on_the_way_to_the_one_answered():
    blast = step("Aya", "blast Bo", "expect.asked = 'defend'")
    assert check(twins(blast + step("Bo", "dragon rush defence")))["Bo"].rushes == 0


def test_a_refused_step_changes_nothing_and_an_allowed_one_fails():
    assert check(twins(step("Aya", "strike Bo", "refused = true"), bo="at = [5, 0]"))["Aya"].ki == 36
    assert "but it is allowed" in failures(twins(step("Aya", "strike Bo", "refused = true")))[0]


@pytest.mark.parametrize("do", ["transform super-saiyan", "juggle", "counter", "use Nothing Bo"])
def test_what_a_fighter_does_not_have_is_refused(do):
    assert check(twins(step("Aya", do, "refused = true")))["Aya"].actions_left == 4


def test_a_refused_reaction_does_not_hold_the_attack_up():
    blast = step("Aya", "blast Bo", "dice.attack = [2, 2, 2, 2]")
    assert check(twins(blast + step("Bo", "deflect", "refused = true"))).decision.who == "Aya"


def test_a_reaction_said_to_be_refused_fails_if_it_is_open():
    steps = step("Aya", "blast Bo") + step("Bo", "counter", "refused = true")
    assert "but it is allowed" in failures(twins(steps))[0]


def test_the_answer_after_a_refused_one_still_meets_the_attack():
    steps = step("Aya", "blast Bo") + step("Bo", "deflect", "refused = true") + step("Bo", "rush soak")
    assert check(twins(steps))["Bo"].rushes == 0


def test_an_illegal_answer_is_failed_with_its_own_reason():
    (failure,) = failures(
        twins(step("Aya", "blast Bo", "dice.attack = [2, 2, 2, 2]") + step("Bo", "deflect"))
    )
    assert "needs the Full Defensive stance" in failure


def test_the_end_of_a_bout_can_be_expected():
    dice = "dice = { attack = [8, 2], damage = [8, 2, 2, 2], soak = [2] }"
    expect = "expect = { winner = 'aya', ending = 'knockout', over = true, 'Bo.defeated' = true }"
    steps = step("Aya", "strike Bo", f"{dice}\n{expect}") + step("Aya", "end")
    assert failures(twins(steps, bo="at = [1, 0]\nlife = 1")) == [
        "step 2 (Aya: end): refused: the bout is over"
    ]


@pytest.mark.parametrize(
    ("field", "right", "wrong"),
    [
        ("position", "[0, 0]", "[0, 1]"),
        ("stance", "'Battle'", "'all-out offensive'"),
        ("form", "'none'", "'Super Saiyan'"),
        ("conditions", "['Deafened']", "[]"),
        ("deafened", "true", "false"),
        ("fatigue", "2", "0"),
        ("STR", "3", "2"),
        ("Energy Attack", "{ at_least = 5 }", "{ at_most = 1 }"),
        ("dragon_rushes", "1", "0"),
        ("tally:surges", "0", "1"),
    ],
)
def test_expect_reaches(field, right, wrong):
    def expecting(value):
        return twins(f"[expect]\n'aya.{field}' = {value}", aya="fatigue = 2\nconditions = 'deafened'")

    check(expecting(right))
    with pytest.raises(ScenarioFailed, match=r"at the end: Aya\."):
        check(expecting(wrong))


@pytest.mark.parametrize(
    ("typed", "choice"),
    [
        ("stance all-out-offensive", Choice("stance", "all-out")),
        ("Stance Full Defensive", Choice("stance", "full-defensive")),
        ("stance full defense stance", Choice("stance", "full-defensive")),
        ('transform "Super Saiyan"', Choice("transform", "super-saiyan")),
        ("transform into SSJ", Choice("transform", "super-saiyan")),
        ("charge", Choice("charge")),
        ("charge blast", Choice("charge")),
        ("charge sun dart", Choice("charge", "Sun Dart")),
        ('fire "Sun Dart" at Bo', Choice("use", "Sun Dart", "Bo")),
        ("punch Bo with Knock Back and haste", Choice("strike", "", "Bo", ("knockback", "haste"))),
        ("use Senzu Bean", Choice("item", "senzu-bean")),
        ("move to [2, 3]", Choice("move", "2,3")),
        ("end turn", Choice("end")),
    ],
)
def test_a_choice_in_other_words(typed, choice):
    bout = check(twins(aya=f"{TECHNIQUE}\nforms = 'super-saiyan'\ngear = 'senzu-bean'"))
    assert bout.read(typed) == choice


def test_a_bare_charge_goes_on_with_the_attack_being_charged():
    steps = step("Aya", "charge Sun Dart") + step("Aya", "end") + step("Bo", "end") + step("Aya", "charge")
    aya = check(twins(steps, aya=TECHNIQUE))["Aya"]
    assert (aya.charging, aya.charges) == ("Sun Dart", 2)


def test_players_take_over_when_the_steps_run_out():
    assert check(twins(step("Aya", "end"))).outcome is None
    assert check(twins(step("Aya", "end"), "round_limit = 2", "player = 'random'")).outcome is not None
    waiting = check(twins(step("Aya", "end"), aya="player = 'human'", bo="player = 'random'"))
    assert waiting.decision.who == "Aya"


def test_surviving_the_goals_rounds_wins():
    bout = check(twins((step("Aya", "end") + step("Bo", "end")) * 2, "goal = { team = 'Bo', survive = 2 }"))
    assert (bout.outcome.winners, bout.outcome.how) == (("Bo",), "goal")


def test_a_tip_waits_for_its_moment_and_is_given_once():
    tips = """
        [[tips]]
        text = "Now."
        [[tips]]
        text = "Tired."
        when = { "Aya.ki" = { at_most = 34 } }
        [[tips]]
        text = "Later."
        round = 2
    """
    coach = Tips(parse_scenario(twins(tips)).tips)
    assert coach.lines(check(twins())) == ["Now."]
    assert coach.lines(check(twins(step("Aya", "strike Bo", MISS)))) == ["Tired."]
    assert coach.lines(check(twins(step("Aya", "end") + step("Bo", "end")))) == ["Later."]


MELEE = """
    rules = { base = "arena", dials = { round_limit = 3 } }
    content.merits.knack = { name = "Knack", xp = 1, modifiers = { attack = 2 } }
    weather = ["storm", "gale"]
    terrain = ["forest", "coarse"]
    ambush = "Mob"
    fighters = [
        { roster = "rime", xp = 150, player = "random", merits = ["knack", "lucky"], soul_points = 2 },
        { roster = "dock-rats", team = "Mob", player = "random" },
        { roster = "floe", name = 'Flo "Ice" Jr.', player = "random", ki = 5, arrives = 2 },
    ]
"""


@pytest.mark.parametrize("seed", range(4))
def test_an_exported_bout_plays_again_event_for_event(seed):
    fought = run_steps(parse_scenario(MELEE), seed)
    fought.play_on()
    again = run_steps(parse_scenario(scenario_text(fought.recorder.replay())))
    assert again.failures == []
    assert again.events == fought.events


def test_an_export_keeps_scripted_dice_and_a_decline_that_could_be_misread():
    steps = (
        step("Aya", "hold approach")
        + step("Aya", "end")
        + step("Bo", "approach Aya")
        + step("Aya", "decline")
    )
    steps += (
        step("Bo", "blast Aya")
        + step("Aya", "decline")
        + step("Aya", "decline", "dice.attack = [9, 2, 2, 2]")
    )
    fought = run_steps(parse_scenario(twins(steps, bo="at = [3, 0]")))
    again = run_steps(parse_scenario(scenario_text(fought.recorder.replay())))
    assert fought.failures == again.failures == []
    assert again.events == fought.events


def test_the_tutorial_comes_first_and_in_order():
    listed = built_in_scenarios()
    assert [each.lesson for each in listed[:7]] == [1, 2, 3, 4, 5, 6, 0]
    assert len(listed) >= 8


@pytest.mark.parametrize("listing", built_in_scenarios(), ids=lambda each: each.id)
def test_a_built_in_scenario_has_its_words_and_passes_its_steps(listing):
    scenario = read_scenario(listing.path)
    assert scenario.summary
    assert run_steps(scenario).failures == []
