import re

import pytest

from game.combat.engine.snapshot import snapshot
from game.combat.model.combatant import Bleed
from game.combat.model.events import Attacked
from game.rules.amendments import VARIANTS
from game.rules.ruleset import load_ruleset
from game.ui.fight.orders import order_items
from game.ui.screens.pause import PauseScreen
from game.ui.text import cells, unstyled
from tests.support.mat import BOOK, technique
from tests.support.ringside import Ringside, crowd, fight_of
from tests.support.sitting import Sitting

FAR = {"at": (8, 3)}
SURE = {"dexterity": 15, "finesse": 15, "strength": 15, "path": "legendary"}


def test_rows_keep_their_places_and_say_why_they_cannot_be_picked():
    near, far = Ringside(), Ringside({"ki": 3}, FAR)
    assert near.labels == far.labels
    assert far.item("Strike").refusal == "out of reach: close in first (a)"
    assert far.type("2").notice == "Needs 4 Ki, and 3 is left."
    assert far.type("t").item("Blitz").refusal == "needs the All-Out stance"


def test_one_key_closes_in_and_then_selects_the_strike():
    ring = Ringside({"finesse": 5, "strength": 5, "accuracy": 0}, {"at": (6, 3)})
    assert ring.labels[ring.screen.cursor] == "Close in"
    ring.type("a")
    assert ring.bout["Aya"].in_melee_with(ring.bout["Bo"])
    assert ring.labels[ring.screen.cursor] == "Strike"


@pytest.mark.parametrize("variants", [(), *((key,) for key in BOOK[VARIANTS])], ids=str)
def test_every_legal_choice_is_on_some_menu(variants):
    fighter = {"techniques": [technique("sphere"), technique("aura", "Glow")], "accumulation": 2, "flight": 1}
    ring = Ringside({**fighter, "gear": ["senzu-bean"]}, {}, rules=load_ruleset("arena", variants))
    ring.stack.do(ring.screen.shown)
    asking = ring.screen.asking
    for choice in asking.view.options():
        asking.point_at(choice)
        item = asking.menu().items[ring.screen.cursor]
        assert any(words.startswith((str(choice), choice.verb)) for words in item.words), choice
        assert not item.refusal, choice


def test_looking_around_costs_nothing():
    ring = Ringside()
    before = snapshot(ring.bout), ring.bout.dice.position
    for key in "mnptwlfsior":
        ring.type(key)
        ring.stack.back()
        assert ring.stack.top is ring.screen
    ring.type("h")
    assert (snapshot(ring.bout), ring.bout.dice.position) == before
    assert "Hint: " in ring.log


def test_a_hint_selects_what_it_advises():
    ring = Ringside({}, FAR)
    advice = ring.session.hint()
    ring.type("h")
    ring.stack.pick(ring.screen.menu().items[ring.screen.cursor])
    assert ring.session.replay().steps[1].choice == str(advice.choice)


def test_escape_closes_a_submenu_before_it_pauses():
    ring = Ringside().type("p")
    ring.stack.back()
    assert "Strike" in ring.labels
    ring.stack.back()
    assert isinstance(ring.stack.top, PauseScreen)


def test_a_spent_turn_ends_by_itself():
    ring = Ringside({}, FAR).type("blast", "blast", "blast")
    assert ring.bout.decision.who == "Aya"
    assert ring.type("blast").bout.decision.who == "Bo"


def test_the_target_cycles_and_typed_choices_follow_it():
    ring = Ringside({}, FAR, {"at": (10, 3)}).type("tab")
    assert "Cy" in unstyled(ring.screen.menu().title)
    ring.type("blast with haste", "target bo", "2")
    made = [step.choice for step in ring.session.replay().steps if step.who == "Aya"]
    assert made == ["blast Cy with haste", "blast Bo"]


def test_a_square_can_be_picked_and_a_bad_one_is_refused():
    ring = Ringside({}, FAR).type("m", "to a square")
    for text, complaint in (("north", "column and a row"), ("40,2", "off the field"), ("8 3", "taken")):
        ring.stack.do(lambda text=text: ring.stack.top.entry().submit(text))
        assert complaint in ring.notice
    ring.stack.do(lambda: ring.stack.top.entry().submit("(4, 5)"))
    assert ring.bout["Aya"].square == (4, 5)
    assert ring.stack.top is ring.screen


def test_surrender_asks_first():
    ring = Ringside().type("t", "surrender")
    assert ring.bout.outcome is None
    assert ring.type("y").bout.outcome.winners == ("Bo",)


@pytest.mark.parametrize(("order", "counters", "asked"), [(None, 1, 0), ("never", 0, 0), ("ask", 0, 1)])
def test_a_counter_follows_its_standing_order(order, counters, asked):
    ring = Ringside(settings={"orders": {"counter": order} if order else {}}).type("blast")
    assert ring.bout["Bo"].countered == counters
    assert (ring.bout.decision.kind == "counter") == asked


def test_a_dragon_rush_is_offered_only_when_the_blow_is_dangerous():
    assert Ringside({}, FAR).type("blast").bout.decision.kind == "turn"
    ring = Ringside({}, {**FAR, "life": 2}).type("blast")
    assert ring.bout.decision.kind == "defend"
    assert "Aya's Ki blast is coming." in ring.log
    assert ring.labels[ring.screen.cursor] == "Do nothing"


def test_the_last_soul_point_is_never_spent_unasked():
    orders = {"orders": {"soul-point": "always", "rush": "never"}}
    assert Ringside(SURE, {"soul_points": 2}, settings=orders).type("strike").bout["Bo"].soul_points == 1
    ring = Ringside(SURE, {"soul_points": 1}, settings=orders).type("strike")
    assert ring.bout["Bo"].soul_points == 1
    assert "Demonic" in ring.detail("Soul Point")
    assert "Demonic" in ring.columns("Soul Point")[-1]


def test_orders_turn_through_every_setting():
    app, seen = Ringside().app, []
    for _ in range(4):
        item = next(item for item in order_items(app) if item.label == "Counter")
        seen += item.columns
        item.act()
    assert seen == ["always", "never", "ask", "ask when it matters"]


def test_a_deadly_villain_is_announced_once_and_marked():
    ring = Ringside({"power_level": 1}, {"role": "villain", "power_level": 3}, humans=1).type("strike")
    assert ring.log.count("has Death Attack") == 1
    assert "! Death Attack kills" in ring.body()
    assert "Death Attack" not in Ringside({}, {"role": "villain"}, humans=1).body()


def test_a_charge_is_public_and_an_unused_technique_is_not():
    foe = {**FAR, "accumulation": 3, "techniques": [technique("beam", "Seen"), technique("sphere", "Secret")]}
    ring = Ringside({}, foe).type("end", "charge seen")
    assert "! Charging Seen ●○○" in ring.body()
    assert "Secret" not in ring.body(140, 28)
    assert "Secret" not in ring.type("f", "Bo").body()


def test_rising_stakes_are_announced():
    ring = Ringside(rules="arena")
    while ring.bout.stakes == 100:
        assert "Damage" not in unstyled(ring.screen.status())
        ring.type("end")
    assert f"Damage +{ring.bout.stakes - 100}%" in unstyled(ring.screen.status())


def test_coaching_goes_into_the_log():
    assert "Coach: Hit Bo." in Ringside(coach=lambda bout: [f"Hit {bout.fighters[1].name}."]).log


def test_more_coaching_than_a_small_log_shows_waits_for_the_next_decision():
    tips = [["one " * 50, "two " * 50]]
    ring = Ringside(coach=lambda bout: tips.pop() if tips else [])
    assert "two" not in ring.log
    assert "two" in ring.type("strike").log


def test_an_enemy_turn_comes_a_line_at_a_time_until_it_is_skipped():
    ring = Ringside(humans=1, settings={"animation": False, "line_speed": "normal"})
    ring.stack.type("end")
    counts = []
    while len(counts) < 2:
        if work := ring.screen.work():
            work.done(work.run())
        else:
            counts.append(len(ring.screen.feed.lines))
            assert not ring.screen.menu().items
            ring.screen.timer().fire()
    assert counts[1] == counts[0] + 1
    ring.settle()
    assert ring.bout.decision.who == "Aya"


def test_a_variant_can_show_a_status_and_a_gauge_with_no_code():
    keys = {key: f"tug:{key}" for key in ("left", "right", "left_power", "right_power", "centre", "length")}
    pack = {
        "statuses": {"wall": {"text": "Wall {value} against {@wall-at}", "alert": True}},
        "gauges": {"tug": {"name": "Tug", **keys}},
    }
    ring = Ringside(rules=load_ruleset("book", packs=[pack]))
    ring.bout["Bo"].tally |= {"wall": 15, "wall-at": 0}
    ring.bout.tally |= dict(zip(keys.values(), (0, 1, 26, 25, 9, 10), strict=True))
    gauge = next(row for row in ring.type("strike").body().splitlines() if "Tug" in row)
    assert gauge.startswith(" A 26 ═")
    assert 0.8 < gauge.partition("✦")[0].count("═") / gauge.count("═") < 0.95
    assert "! Wall 15 against Aya" in ring.body()
    assert "they meet 9 from Aya and 1 from Bo" in ring.body(plain=True)


@pytest.mark.parametrize("count", [2, 8, 32])
def test_the_panels_fit_any_window_with_the_widest_names(count):
    ring = Ringside(*crowd(count, "龍" * 38 + "{}"), settings={"four_zeroes": True}).type("blast")
    for width in (40, 63, 80, 100, 112, 119, 140, 250):
        for height in (3, 13, 14, 22, 60):
            rows = ring.body(width, height).split("\n")
            assert len(rows) == height
            assert max(map(cells, rows)) <= width, (width, height)


def test_the_plain_mode_has_the_same_fight():
    lines = ["? 1", "preview strike with knockback", "back", "w", "1", "haste", "1", "t", "surrender", "y"]
    text = " ".join(Sitting(lines, first=fight_of()).text.split())
    assert "Aya: Life 160/160, Ki 60/60" in text
    assert "Attack 2 dice = Dexterity 2 + Finesse 2 - Defense 2" in text
    assert "7 Ki, 44% to hit" in text
    assert "(5 Ki, Haste)" in text
    assert "Victory to Bo" in text


def test_enter_does_not_throw_away_a_bout_that_a_soul_point_would_save():
    ring = Ringside(SURE, {"soul_points": 2, "life": 2}, settings={"orders": {"rush": "never"}})
    ring.type("strike")
    assert "Soul Point" in ring.labels[ring.screen.cursor]
    assert ring.columns("Do nothing")[-1] == "this would finish you"


def test_a_form_is_pointed_out_once():
    ring = Ringside({"race": "saiyan", "forms": ["super-saiyan"], "power_level": 3}, FAR)
    assert ring.type("end", "end").log.count("You can become Super Saiyan") == 1


def test_a_short_log_keeps_only_the_latest_dice():
    ring = Ringside().type("strike", "strike")
    assert ring.log.count("    attack ") == 2
    assert ring.body(height=19).count("    attack ") == 1
    assert ring.body(height=30).count("    attack ") == 2


def test_a_crowded_round_is_summed_up():
    ring = Ringside(
        {"stamina": 15, "endurance": 15, "path": "legendary"},
        {"finesse": 5, "dexterity": 5},
        {"at": (9, 6)},
        humans=1,
        foe="veteran",
    ).type("end")
    while not ring.screen.asking.on_turn:
        ring.type("n")
    lost = ring.bout["Aya"].max_life - ring.bout["Aya"].life
    told = ring.log.rpartition("Meanwhile: ")[2]
    assert lost and sum(map(int, re.findall(r"hit you for (\d+)", told))) == lost


def test_nobody_takes_another_fighters_initial():
    ring = Ringside(*({"name": name, "at": None} for name in ("Tamsin", "Tally", "Aya")))
    assert ring.screen.board.marks == ["T", "t", "A"]


def test_a_hoard_of_dragon_rushes_is_pointed_out():
    ring = Ringside({}, FAR)
    assert "Dragon Rushes" not in ring.type("end").log
    ring.bout["Aya"].rushes = 3
    assert "You have 3 Dragon Rushes" in ring.type("end").log


@pytest.mark.parametrize(("bleeding", "asked"), [(0, False), (39, True)])
def test_a_small_blow_matters_when_bleeding_will_do_the_rest(bleeding, asked):
    sturdy = {"soul_points": 2, "stamina": 15, "endurance": 15, "path": "legendary", "life": 40}
    ring = Ringside({**SURE, "strength": 1}, sturdy, settings={"orders": {"rush": "never"}}, rules="arena")
    ring.bout["Bo"].bleeds = (Bleed("a cut", bleeding, 1, 3),)
    assert (ring.type("strike").bout.decision.kind == "damage") == asked


def test_a_counter_takes_modifiers_from_the_menu():
    ring = Ringside(settings={"orders": {"counter": "ask"}}).type("blast", "w", "1", "rush-attack")
    ring.stack.type("1")
    counter = next(e for e in ring.session.events if isinstance(e, Attacked) and e.how == "counter")
    assert counter.extras == ("rush-attack",)
