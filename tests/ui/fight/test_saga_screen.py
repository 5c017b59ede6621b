import re

import pytest

from game.combat.model import events as ev
from game.combat.model.combatant import Bleed
from game.combat.model.questions import DecisionKind
from game.rules.decisions import Choice
from game.rules.ruleset import load_ruleset
from game.storage.saves.settings import Settings, load_settings
from game.ui.app import App
from game.ui.fight.recap import recap
from game.ui.fight.saga.lessons import teach
from game.ui.fight.saga.outgoing import other_knockouts
from game.ui.screens.fight import FightScreen
from game.ui.screens.help import HelpScreen
from game.ui.text import unstyled
from tests.support.mat import technique
from tests.support.ringside import Ringside, fight_of
from tests.support.sitting import Sitting
from tests.support.terminal import Terminal

SAGA = load_ruleset("saga")
STRONG = {"dexterity": 15, "finesse": 15, "strength": 15, "path": "legendary"}
LANCE = {"techniques": [technique("sphere", "Lance")]}


def saga(*fighters, **options):
    return Ringside(*fighters, rules=SAGA, **options)


def threatened(kind, bo=None, **options):
    """It is Bo's turn, and Aya has wound up a technique at him."""
    aya = {"techniques": [technique(kind, "Trick")]}
    return saga(aya, {**LANCE, **(bo or {})}, **options).type("wind up trick")


def rows(ring):
    return [unstyled(item.label) for item in ring.screen.menu().items if not item.inline]


def test_a_main_choice_ends_the_turn_and_a_combo_is_one_line_with_its_dice_a_key_away():
    ring = saga(STRONG, {})
    life = ring.bout["Bo"].life
    ring.type("combo")
    assert ring.bout.decider.name == "Bo"
    (told,) = [text for text in ring.log.splitlines() if "combo" in text]
    assert re.search(rf"\b{life - ring.bout['Bo'].life}\b", told)
    assert "*" not in ring.log
    assert re.search(r"Aya: damage \d", ring.type("d").body(height=60))


@pytest.mark.parametrize("plain", [False, True])
def test_a_wind_up_is_named_last_before_the_menu(plain):
    *_, threat, answers = threatened("physical").body(plain=plain).splitlines()
    assert re.search(r"! Aya aims Trick \(physical\) at you: about \d+ damage", threat)
    assert re.search(r"Good: [^.]*brace.*Bad: [^.]*unbreakable", answers)


def test_choices_are_named_as_answers_only_under_a_threat():
    assert rows(saga(LANCE, {}))[1:3] == ["Brace", "Wind up Lance"]
    names = [re.sub(r" <?\d+%", "", each) for each in rows(threatened("sphere", STRONG))]
    assert names[:4] == ["Break it: Combo", "Brace", "Meet it: Lance", "Dodge"]
    assert rows(threatened("physical", STRONG))[0] == "Race it: Combo"


def test_take_is_what_the_answer_really_costs():
    """Against the mean of many bouts in which the answer is given."""
    shown = int(threatened("sphere").columns("Brace")[2])
    lost = []
    for seed in range(60):
        ring = threatened("sphere", seed=seed, settings={"orders": {"rush": "never"}})
        ring.type("brace")
        lost.append(ring.bout["Bo"].max_life - ring.bout["Bo"].life)
    assert sum(lost) / len(lost) == pytest.approx(shown, rel=0.15)


def test_a_form_is_listed_with_what_opens_it():
    assert "opens at" in saga({}, {}).item("Transform").refusal
    assert saga({"life": 30}, {}).item("Transform").refusal is None


def test_urgent_things_join_the_list_only_when_they_apply_and_it_stays_short():
    many = {"techniques": [technique("sphere", f"Shot {n}") for n in range(6)]}
    calm, pressed = saga(many, {}), saga({**many, "conditions": ["prone"], "ki": 0}, {})
    assert len(rows(calm)) == 7 >= len(rows(pressed))
    assert "Stand up" in rows(pressed)
    assert "Surge" in rows(saga({**many, "ki": 0}, {}))
    assert not {"Stand up", "Surge"} & set(rows(calm))


def test_bleeding_that_will_be_the_end_is_announced_and_can_be_treated():
    ring = saga({}, {"life": 5})
    ring.bout["Bo"].bleeds = (Bleed("Gash", 3, 1, 5),)
    ring.type("brace")
    assert "Bleeding (3) will finish you, and no Soul Point stops it" in ring.body()
    assert "Treat Gash" in rows(ring)


def test_every_legal_choice_is_on_some_menu():
    ring = threatened("beam", {"life": 40, "flight": 1, "gear": ["senzu-bean"]})
    asking = ring.screen.asking
    for choice in asking.view.options():
        asking.point_at(choice)
        item = asking.menu().items[ring.screen.cursor]
        assert any(words.startswith((str(choice), choice.verb)) for words in item.words), choice


def test_in_a_crowd_the_menu_turns_to_whoever_is_aiming_at_you():
    ring = saga({**LANCE, "at": (9, 3)}, LANCE, {}).type("wind up lance cy", "wind up lance aya")
    assert ring.screen.asking.choices.target.name == "Aya"
    assert "! Aya aims Lance (sphere) at you" in ring.body()
    assert "Bo aims" not in ring.body()


def test_a_clash_shows_its_score_and_each_effort_against_each():
    ring = threatened("beam").type("meet it")
    assert "Clash: Aya 0, Bo 0" in ring.body()
    hold, pour, rush = ([int(c[:-1]) for c in ring.columns(name)[:3]] for name in ("Hold", "Pour", "Rush"))
    assert pour[0] > hold[0] and rush[1] > pour[1] and hold[2] > rush[2]
    ring.type("pour", "hold")
    assert re.search(r"Aya pours in Ki.* Beat to (Aya|Bo)\. 1-0", ring.log)


def test_a_combo_that_cannot_finish_you_asks_nothing():
    ring = saga({}, {"soul_points": 2}).type("barrage")
    assert ring.bout["Bo"].life < ring.bout["Bo"].max_life
    assert ring.bout.question.kind == DecisionKind.TURN


def test_a_soul_point_is_offered_before_a_knockout_whatever_the_orders():
    never = {"orders": {"soul-point": "never", "rush": "never"}}
    ring = saga(STRONG, {"life": 1, "soul_points": 2}, settings=never).type("combo")
    assert ring.labels[ring.screen.cursor] == "Spend a Soul Point"


def test_a_soul_point_is_offered_before_a_blow_that_throws_you_out_of_the_ring():
    aya, bo = {**STRONG, "at": (1, 3)}, {"at": (0, 3), "soul_points": 2, "stamina": 15, "path": "legendary"}
    ring = saga(aya, bo, ring=True, settings={"orders": {"rush": "never"}}).type("combo with knockback")
    assert ring.bout.question.kind == DecisionKind.DAMAGE
    assert ring.bout.attacks[-1].damage < ring.bout["Bo"].devastated
    assert ring.type("n").bout["Bo"].fell == "ring-out"


def test_the_coach_says_one_thing_at_a_decision_and_remembers_it():
    ring = saga(LANCE, {})
    assert ring.log.count("Coach:") == 1
    assert load_settings().taught == ("combo",)
    again = saga(LANCE, {}, settings={"taught": ("combo",)})
    assert "Coach: Wind up" in again.log and "Coach: A turn" not in again.log


def test_the_whole_short_list_fits_80_by_24():
    aya = {"techniques": [technique("sphere", f"Shot {n}") for n in range(6)]}
    with Terminal(fight_of(aya, {}, rules=SAGA), (80, 24)) as terminal:
        text = "\n".join(terminal.screen.display)
    assert all(words in text for words in ("7 Transform", "e End turn", "Bo has shown no technique yet"))


def test_a_screen_opened_in_the_middle_of_a_clash_takes_it_up():
    ring = threatened("beam").type("meet it", "pour", "hold")
    reopened = FightScreen(ring.app, ring.session)
    assert unstyled(reopened.menu().title) == "Aya · This beat"
    assert any("Beat to" in unstyled(each) for each in reopened.feed.lines)


def test_what_the_figures_leave_out_is_said_under_the_menu():
    ring = threatened("sphere")
    for answer in ("Brace", "Dodge", "Meet it", rows(ring)[0]):
        assert "Only announced attacks" in unstyled(ring.item(answer).details()[1])
    assert "Only announced attacks" in saga({"life": 5}, {}).detail("Brace")
    assert "Only announced attacks" not in saga({}, {}).detail("Brace")
    assert "they do nothing about it" in saga(LANCE, {}).detail("Wind up")


def test_a_form_that_takes_rushes_says_so_in_its_row():
    price = SAGA.dials.form_rushes
    ring = saga({}, {})
    ring.bout["Bo"].rushes = price
    assert f"for {price} Rushes" in ring.type("brace").columns("Transform")
    assert "open now" in saga({"life": 30}, {}).columns("Transform")


def test_the_coach_does_not_offer_a_form_to_a_fighter_who_is_in_one():
    taught = {"taught": ("combo", "wind-up", "rush")}
    aya = {"life": 30, "forms": ["mythical-hero"], "race": "earthling"}
    ring = saga(aya, {}, settings=taught)
    assert "Your form is open" in ring.log
    ring.type("transform mythical hero", "brace", "brace")
    assert "transform" in {each.verb for each in ring.bout.options()}
    assert teach(App(SAGA, settings=Settings(**taught)), ring.bout) == []


def test_labels_can_be_read_at_40_columns():
    aya = {"techniques": [technique("beam", "Trick")]}
    steps = [
        ("wind up trick", ["Wind up Trick", "Deal", "KO foe"]),
        ("meet it", ["Brace", "%: Lance", "Dodge", "Take", "KO you"]),
        ("hold", ["Pour in Ki", "Break away", "hold", "Rush"]),
    ]
    with Terminal(fight_of(aya, LANCE, rules=SAGA, humans=2), (40, 24)) as terminal:
        for typed, shown in steps:
            menu = "\n".join(terminal.screen.display).rpartition("\n─")[2]
            assert [each for each in shown if each not in menu] == []
            terminal.command(typed)


def test_in_the_plain_mode_the_first_threat_is_within_a_screen_of_the_prompt():
    aya = {"techniques": [technique("beam", "Trick")]}
    text = Sitting([], lambda app: FightScreen(app, saga(aya, LANCE).type("wind up trick").session)).text
    assert len(text[text.rindex("! Aya aims") :].splitlines()) <= 22


def test_enter_defends_against_a_combo_that_could_finish_you():
    ring = saga({}, {"life": 10}).type("combo")
    assert ring.bout.question.kind == DecisionKind.DEFEND
    assert ring.labels[ring.screen.cursor].startswith("Dragon Rush")


@pytest.mark.parametrize("kind", ["physical", "sphere", "blast", "beam"])
def test_a_wind_up_shows_the_answers_that_its_target_will_be_shown(kind):
    ring = saga({"techniques": [technique(kind, "Trick")]}, LANCE)
    foretold = unstyled(ring.item("Wind up").details()[1]).removeprefix("Their answers: ")
    shown = ring.type("wind up trick").body().splitlines()[-1]
    assert sorted(foretold.rstrip(".").split(", ")) == sorted(re.findall(r"(?<=[:,] )[^,.]+", shown))


def test_poor_odds_in_a_clash_are_put_down_to_the_head_start():
    assert "head start" in threatened("physical").detail("Meet it")
    assert "head start" not in threatened("beam").detail("Meet it")


def test_a_knockout_that_is_not_by_damage_says_so():
    aya, bo = {**STRONG, "at": (1, 3)}, {"at": (0, 3), "stamina": 15, "path": "legendary"}
    view = saga(aya, bo, ring=True).bout
    assert "ring-out" in other_knockouts(view, Choice("flurry", "", "Bo", ("knockback",)))
    assert other_knockouts(view, Choice("flurry", "", "Bo")) == ""


@pytest.mark.parametrize(("kind", "listed"), [("sphere", True), ("blast", False), ("explosion", False)])
def test_a_dodge_is_listed_only_if_it_can_work(kind, listed):
    assert any(each.startswith("Dodge") for each in rows(threatened(kind))) == listed


def test_a_threat_is_one_line_that_names_the_style_which_decides_its_answer():
    blow = technique("physical", "Final Courtesy", lunging=1)
    ring = saga({"name": "Ines Vantablade", "techniques": [blow]}, {"life": 60}).type("wind up final")
    threat, _, follow_up = ring.body().splitlines()[-3:]
    assert "follows it, which KO you does not count" in follow_up
    assert re.search(r"! Ines Vantablade aims Final Courtesy \(lunging\) at you: about \d+, KO \d+%", threat)


def test_the_coach_counts_a_barrage_as_a_way_to_break_a_wind_up():
    sniper = {"precision": 15, "accuracy": 15, "power": 15, "strength": 1, "path": "legendary"}
    ring = threatened("beam", sniper)
    assert re.fullmatch(r"Break it \d+%: Barrage", rows(ring)[0])
    assert "Try Break it" in ring.log


def test_the_coach_explains_dragon_rushes_once_one_has_been_gained():
    ring, app = saga({}, {}), App(SAGA, settings=Settings(taught=("combo",)))
    assert teach(app, ring.bout) == []
    ring.bout["Aya"].rushes += 1
    assert "Dragon Rushes add dice" in teach(app, ring.bout)[0]


def test_help_says_what_the_keys_of_a_fight_do():
    said = "\n".join(map(unstyled, HelpScreen(saga({}, {}).screen).lines()))
    assert re.search(r"^w +with: add modifiers", said, re.M) and re.search(r"^f +field: the map", said, re.M)
    assert "…" not in said


def test_a_condition_over_the_menu_is_said_to_be_the_foes():
    assert "Foe: Worn out. Deals" in saga({}, {"conditions": ["worn-out"]}).body()


def test_doing_nothing_lists_no_reaction_that_these_rules_lack():
    ring = saga(STRONG, {"life": 5, "soul_points": 2}, settings={"orders": {"rush": "never"}}).type("combo")
    assert "Spend a Soul Point" in ring.labels
    assert "Enervate" not in ring.detail("Do nothing")


def test_the_recap_of_a_crowd_is_in_sentences():
    assert (
        unstyled(recap([ev.Arrived(name, (0, 0)) for name in ("Bo", "Cy")], "Aya"))
        == "Meanwhile: Bo and Cy arrived."
    )
