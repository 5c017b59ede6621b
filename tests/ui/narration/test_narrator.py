import re

import pytest
from attrs import fields, frozen

from game.combat.model import events as e
from game.combat.model.setup import duel
from game.combat.rounds.autoplay import streams
from game.combat.rounds.start import start_bout
from game.fighters.roster import ROSTER, roster_sheet
from game.rules.amendments import VARIANTS
from game.rules.decisions import DECLINE, Event
from game.rules.dice import Pool, Throw
from game.rules.library import Library
from game.rules.parts import Part
from game.rules.plugins import load_player
from game.rules.ruleset import load_ruleset
from game.rules.wording_tables import NARRATION
from game.ui.narration import Narrator, Phrasebook
from game.ui.narration.rolls import fallen, sum_of
from game.ui.text import unstyled
from tests.support.mat import BOOK, Mat
from tests.support.saga import SAGA, wound_up


def told(*events, rules=BOOK, detail=False, **options):
    return "\n".join(Narrator(rules, **options).transcript(events, detail))


def test_an_attack_shows_its_dice_in_the_order_that_they_fell():
    events = Mat().play("strike Bo", attack=[4, 10, 9], damage=[8, 1, 9, 3, 8]).events
    lines = told(*events).splitlines()
    assert lines[1].strip() == "attack 4 10* + 9* = 2 · damage 8* 1x 9* 3 8* = 2"
    assert "(2 Ki)" in lines[0]
    assert re.search(r"Bo.*\b6\b", lines[2])
    assert len(lines) == 3


def test_the_full_log_takes_each_pool_apart():
    events = Mat().play("strike Bo", attack=[4, 5]).events
    assert "2 dice = Dexterity 2 + Finesse 2 - Defense 2" in told(*events, detail=True)
    assert "Dexterity" not in told(*events)


def test_dice_stay_on_one_line_when_a_reaction_comes_between_them():
    events = Mat().play("strike Bo", attack=[8, 5], damage=[8, 5, 5, 5]).events
    narrator = Narrator(BOOK)
    lines = [line for event in events for line in narrator.transcript([event])]
    assert "    attack 8* 5 = 1 · damage 8* 5 5 5 = 1" in lines


def test_faces_are_marked_by_the_pools_own_rules():
    roll = e.Rolled("Aya", "attack", Pool(3, rate=7, cancel=False), Throw(1, ((7, 1, 6),)), dc=2)
    assert unstyled(fallen(roll)) == "attack 7* 1 6 = 1, DC 2"
    assert sum_of([Part("Power", 1), Part("Defense", -3), Part("minimum", 3)]) == (
        "Power 1 - Defense 3, raised to the minimum"
    )


def test_upkeep_is_folded_into_the_heading_and_an_unchanged_check_is_left_out():
    check = e.Rolled("Bo", "steadfast", Pool(1), Throw(1, ((8,),)), dc=1)
    turn = [e.TurnBegan("Bo"), e.Recovered("Bo", 0, 4, "Ki flow"), check, e.Steadfast("Bo", True)]
    assert told(*turn) == "▶ Bo's turn · +4 Ki flow"
    assert "steadfast 8*" in told(*turn, detail=True)
    assert "steadfast 8*" in told(*turn[:3], e.Steadfast("Bo", False))


def test_four_zeroes_scale_life_and_ki_but_not_dice():
    events = Mat().play("strike Bo", attack=[8, 5], damage=[8, 5, 5, 5]).events
    text = told(*events, four_zeroes=True)
    assert "(20,000 Ki)" in text
    assert "30,000" in text
    assert "attack 8* 5 = 1" in text


@pytest.mark.parametrize("name", ["{target}", "{0.__class__}", "%s <b>&", "\\1 {"])
def test_a_name_stays_text(name):
    assert f"{name} lets go of Bo." in told(e.Acted(name, "release", target="Bo"))


def test_no_wording_comes_twice_running_and_all_are_used():
    phrases, lines = Phrasebook(BOOK, 5), BOOK[NARRATION]["Attacked.strike"].lines
    drawn = [phrases.draw(lines) for _ in range(60)]
    assert all(drawn[n] != drawn[n + 1] for n in range(59))
    assert set(drawn) == set(lines)


def test_the_roster_speaks_once_at_each_moment():
    lines = BOOK[ROSTER]["aya"].lines
    hurt = e.ThresholdReached("Aya", "injured")
    text = told(e.RoundBegan(1, ("Aya", "Bo")), hurt, hurt, e.Defeated("Aya", "knockout"))
    said = re.findall("“(.*)”", text)
    assert len(said) == 3
    assert all(words in lines[at] for words, at in zip(said, ("entrance", "hurt", "defeat"), strict=True))


@pytest.fixture
def gong(monkeypatch):
    monkeypatch.setattr(Event, "types", dict(Event.types))

    @frozen
    class GongRang(Event):
        who: str
        energy: int
        loud: bool

    return GongRang


def test_a_content_patch_words_a_new_event_and_a_new_verb(gong):
    rows = {
        "GongRang": {"by": "loud", "lines": ["{who} taps it."]},
        "GongRang.true": {"lines": ["{who} rings it with {energy}!"]},
        "Acted.bow.failed": {"lines": ["{who} trips over {target}."]},
    }
    events = gong("Bo", 3, False), gong("Bo", 3, True), e.Acted("Bo", "bow", "", "Cy", False)
    text = told(*events, rules=Library([{"narration": rows}]), four_zeroes=True)
    assert text.split("\n") == ["  Bo taps it.", "  Bo rings it with 30,000!", "  Bo trips over Cy."]


def test_an_event_with_no_wording_is_still_told(gong):
    assert told(gong("Bo", 3, True)).strip() == "GongRang: who Bo, energy 3, loud True"


@pytest.mark.parametrize("variants", [(), *((key,) for key in BOOK[VARIANTS])], ids=str)
def test_every_placeholder_is_a_field_of_its_event(variants):
    rows = load_ruleset("book", variants)[NARRATION]
    checked = 0
    for key, row in rows.items():
        kind = Event.types.get(key.partition(".")[0])
        if kind and not kind.__module__.startswith("game.campaign"):
            known = {each.name for each in fields(kind)} | {"gains"}
            assert {*re.findall(r"\{(\w+)\}", " ".join(row.lines)), row.by or "gains"} <= known, key
            checked += 1
    assert checked > 100


def test_every_combat_event_has_a_wording():
    combat = {name for name, kind in Event.types.items() if kind.__module__ == e.__name__}
    assert combat - set(BOOK[NARRATION]) == {"Rolled", "DieRolled"}


def test_whole_bouts_read_the_same_for_one_seed_and_differently_for_another():
    rules, player, (dice, thinking) = load_ruleset("arena"), load_player("random"), streams(4)
    bout = start_bout(duel(roster_sheet("aya", 50, rules), roster_sheet("tamsin", 50, rules)), rules, dice)
    events = [*bout.events]
    while bout.asking:
        events += bout.apply(player.choose(bout.view(thinking)))
    first, again, other = (told(*events, rules=rules, seed=seed) for seed in (1, 1, 2))
    assert first == again != other
    assert "{" not in first


def test_saga_does_not_take_back_what_it_has_just_said():
    saga, cowed = load_ruleset("saga"), e.ConditionGained("Bo", "cowed")
    undone = cowed, e.ConditionLost("Bo", "cowed"), e.Devastated("Bo", "")
    assert told(*undone, rules=saga) == ""
    assert "Cowed" in told(cowed, rules=saga)
    assert told(e.ConditionLost("Bo", "cowed"), rules=saga) == ""
    assert "no longer Cowed" in told(*undone) and "glances" in told(*undone)


def test_a_wind_up_that_misses_after_a_late_dodge_is_the_attackers_fault():
    thrown = e.Attacked("Aya", "Bo", "wind-up", "Lance", "energy", 0)
    said = told(
        thrown, e.Acted("Bo", "get-clear", succeeded=False), e.Missed("Aya", "Bo"), rules=load_ruleset("saga")
    )
    assert re.search(r"too late\.\s+But ", said)


@pytest.mark.parametrize(("kind", "tears"), [("physical", False), ("blast", False), ("explosion", True)])
@pytest.mark.parametrize("life", [50, 5000])
def test_a_brace_is_told_by_how_much_it_stopped_and_not_by_the_size_of_the_blow(kind, tears, life):
    mat = wound_up(kind).play("guard")
    mat.dice.load({"attack": [9] * 8})
    events = [e.ConditionGained("Bo", "braced"), *mat.bout.apply(mat.bout.read("end"))]
    while mat.bout.question.kind != "turn":
        events += mat.bout.apply(DECLINE)
    narrator = Narrator(SAGA)
    narrator.meet("Bo", life)
    said = " ".join(narrator.transcript(events))
    assert "Bo's brace" in said
    assert ("tears through" in said) == tears


def test_a_late_round_of_saga_says_how_much_harder_blows_land():
    last_calm = SAGA.dials.escalation_round
    assert "harder" not in told(e.RoundBegan(last_calm, ()), rules=SAGA)
    assert f"{2 * SAGA.dials.escalation}% harder" in told(e.RoundBegan(last_calm + 2, ()), rules=SAGA)
    assert "harder" not in told(e.RoundBegan(last_calm + 2, ()), rules=load_ruleset("arena"))


def test_a_second_try_at_a_save_is_told_as_one():
    failed, passed = (e.Acted("Aya", "save", "Wolf Fang", succeeded=each) for each in (False, True))
    assert told(failed, passed).splitlines()[1].strip() == "At the next try, Aya is rid of Wolf Fang."
    assert "next try" not in told(passed)


def test_demise_is_explained():
    assert "calls for a Demise roll. Bo fails it" in told(e.Damaged("Bo", 60, 0, "Demise", "Aya"))


def test_a_squad_with_a_plural_name_agrees_with_its_verb():
    assert "The Dock Rats squad dives" in told(e.Moved("The Dock Rats", (0, 0), (1, 1), False, "take-cover"))
    assert "The Tin Legion dives" in told(e.Moved("The Tin Legion", (0, 0), (1, 1), False, "take-cover"))


def test_a_source_with_a_number_in_it_is_kept_apart_from_its_amount():
    assert sum_of([Part("size 4", 1), Part("5 blows", 11)]) == "1 for size 4 + 11 for 5 blows"


def test_ki_that_an_omen_takes_is_lost_and_not_spent():
    assert "Aya loses 12 Ki to The Settling." in told(e.KiLost("Aya", 12, "The Settling"), rules=SAGA)
