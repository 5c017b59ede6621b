"""The players choose legally wherever they find themselves, and know only what a player could."""

from collections import Counter

import pytest
from attrs import evolve

from ai.evaluation import attack_odds
from ai.evaluation.budget import Blow, Onslaught, Stroke, frontier, pace
from ai.players.master import Master
from ai.players.random_player import RandomPlayer
from ai.players.rehearsal import SteadyDice
from ai.players.rookie import Rookie
from ai.players.veteran import Veteran
from game.combat.attack.forecast import forecast
from game.combat.engine.hooks import AIMING
from game.combat.engine.snapshot import snapshot
from game.combat.model.attack import Attack
from game.combat.model.setup import duel
from game.combat.rounds.autoplay import play_out, streams
from game.combat.rounds.start import start_bout
from game.fighters.roster import roster_sheet
from game.rules.decisions import Choice
from game.rules.dice import Pool, SeededDice
from game.rules.odds import at_least, mean
from game.rules.parts import Part
from game.rules.ruleset import Ruleset, load_ruleset
from tests.support.chaos import random_play, wild_setup
from tests.support.mat import Mat, technique
from tests.support.saga import SAGA

ARENA, BOOK = load_ruleset("arena"), load_ruleset("book")
ADVISERS = [Rookie(), Veteran(), Master(positions=6)]


def assert_sound(player, bout):
    view = bout.view(SeededDice(1))
    choice, reason = player.advise(view)
    assert bout.refusal(choice) is None
    assert reason.endswith(".") and "\n" not in reason


@pytest.mark.parametrize("rules", [ARENA, BOOK, SAGA], ids=["arena", "book", "saga"])
def test_every_choice_is_legal_wherever_random_play_leads(rules):
    kinds = Counter()
    for seed in range(6):
        for step, (bout, _) in zip(
            range(120), random_play(wild_setup(seed, rules), rules, seed), strict=False
        ):
            kinds[bout.decision.kind] += 1
            for player in ADVISERS if step % 40 == 0 else ADVISERS[:2]:
                assert_sound(player, bout)
    assert {"turn", "defend", "damage", "counter"} <= set(kinds)


def _enraged(mat):
    mat.aya.forced_target = 2
    return mat


def _grappled(mat):
    return mat.play("end", "grapple Aya with haste", grapple=[8] + [5] * 39).play("end", "end")


STRAITS = {
    "no Ki": lambda: Mat({"ki": 0}, {}, {}),
    "no Damage Value left": lambda: Mat(
        {"conditions": ["internal-trauma"], "ki": 28, "techniques": [technique("blast", backblast=-1)]},
        {},
        {},
    ),
    "prone": lambda: Mat({"conditions": ["prone"]}, {}, {}),
    "helpless": lambda: Mat({"conditions": ["helpless"]}, {}, {}),
    "crippled": lambda: Mat({"conditions": ["shattered-legs", "head-crack"], "life": 1}, {"at": (9, 3)}, {}),
    "enraged at an ally": lambda: _enraged(
        Mat({"conditions": ["enraged"], "team": "red"}, {}, {"team": "red"})
    ),
    "grappled": lambda: _grappled(Mat({}, {}, {})),
    "holding": lambda: _grappled(Mat({}, {}, {})).play("end"),
}


@pytest.mark.parametrize("strait", STRAITS)
@pytest.mark.parametrize("player", ADVISERS, ids=lambda player: type(player).__name__)
def test_a_fighter_in_trouble_gets_legally_to_the_end_of_its_turn(player, strait):
    bout = STRAITS[strait]().bout
    turn = bout.turn
    for _ in range(30):
        assert_sound(player, bout)
        bout.apply(player.choose(bout.view(SeededDice(1))))
        if bout.turn != turn:
            return
    pytest.fail("the turn does not end")


@pytest.mark.parametrize("player", [Veteran(), Master(positions=30)], ids=["veteran", "master"])
def test_hidden_facts_and_future_dice_change_no_choice(player):
    aya, bo = roster_sheet("aya", 50, ARENA), roster_sheet("torrin", 50, ARENA)
    secret = evolve(
        bo,
        techniques=(technique("beam", "Secret", damaging=8),),
        forms=(*bo.forms, "super-saiyan"),
        gear=(*bo.gear, "senzu-essence"),
    )
    setups = [
        evolve(each, stage=evolve(each.stage, order=(aya.name,)))
        for each in (duel(aya, bo), duel(aya, secret))
    ]
    plain, armed = (start_bout(setup, ARENA, SeededDice(3)) for setup in setups)
    asked = 0
    while plain.decision and plain.round < 3:
        choice = plain.read("decline" if plain.decision.optional else "end")
        if plain.decision.who == aya.name:
            other_future = armed.clone()
            other_future.dice = SeededDice("another future")
            choice = player.choose(plain.view(SeededDice(asked)))
            assert player.choose(other_future.view(SeededDice(asked))) == choice
            asked += 1
        plain.apply(choice)
        armed.apply(choice)
    assert asked >= 6


@pytest.mark.parametrize("player", ADVISERS, ids=lambda player: type(player).__name__)
def test_thinking_changes_nothing(player):
    setup = duel(roster_sheet("aya", 200, ARENA), roster_sheet("torrin", 200, ARENA))
    bout = start_bout(setup, ARENA, streams(1)[0])
    for _ in range(12):
        before = snapshot(bout)
        choice = player.choose(bout.view(SeededDice(1)))
        assert snapshot(bout) == before
        bout.apply(choice)


def test_remembered_odds_are_the_forecasts_own():
    """If an attack came to depend on what the memory leaves out, play would vary with --jobs."""
    compared = 0
    for seed in range(20, 32):
        for _, (bout, _) in zip(range(100), random_play(wild_setup(seed, ARENA), ARENA, seed), strict=False):
            for choice in bout.options()[:6]:
                if seen := forecast(bout, choice):
                    attack = bout.action_for(choice).attack(bout, bout.decider, choice)
                    known = attack_odds.gauge(bout, bout.decider, bout.fighters[attack.at], attack)
                    rounding = 2 * known.scale * known.hit * (bout.stakes > 100)
                    assert known.hit == seen.odds.hit and abs(known.mean - seen.odds.mean) <= rounding
                    compared += 1
    assert compared > 500


@pytest.mark.parametrize(("better", "worse"), [(Rookie, RandomPlayer), (Veteran, RandomPlayer)])
def test_a_thinking_player_beats_chance(better, worse):
    sheet = roster_sheet("aya", 50, ARENA)
    setup = duel(sheet, sheet)
    first, second = (entrant.sheet.name for entrant in setup.entrants)
    bouts = [play_out(setup, ARENA, seed, {first: better(), second: worse()}) for seed in range(10)]
    assert sum(bout.outcome.winners == (first,) for bout in bouts) >= 8


def test_a_turn_is_planned_round_influx_and_worn_defense():
    jab = Blow(ki=2, actions=1, hit=0.5, worth=(3.0, 3.0))
    haymaker = Blow(ki=8, actions=1, hit=0.5, worth=(10.0, 14.0))
    # The jab goes first, and half the time makes the haymaker worth 14.
    assert Onslaught((jab, haymaker)).worth(actions=2, ki=10) == 3 + (10 + 14) / 2
    assert Onslaught((jab, haymaker)).worth(actions=3, ki=7) == 9


def test_ki_is_priced_by_the_turns_lost_to_refresh():
    # One turn of 20 damage for 10 Ki, then a Refresh of 10: 10 damage a turn, and 1 for each more Ki.
    strokes = (Stroke(damage=10, ki=5, melee=True),)
    turns = frontier(strokes, actions=2, influx=10, refresh=10)
    assert pace(turns, ki=0) == (10, 1)
    assert pace(turns, ki=12) == (20, 0)


def test_steady_dice_keep_the_mean_and_the_chance_of_a_hit():
    pool, dice = Pool(7), SteadyDice(0.5)
    throws = [dice.throw("attack", pool).successes for _ in range(4000)]
    assert sum(throws) / 4000 == pytest.approx(mean(pool), abs=0.06)
    assert sum(map(bool, throws)) / 4000 == pytest.approx(at_least(pool, 1), abs=0.03)


@pytest.mark.parametrize(
    "reads",
    [
        lambda bout, me: me.ki,
        lambda bout, me: me.count("surges"),
        lambda bout, me: len(bout.fallen),
        lambda bout, me: sum(each.ki for each in bout.fighters),
    ],
)
def test_a_new_rule_may_read_anything_without_making_the_memory_stale(reads, monkeypatch):
    def new_rule(bout, me, draft):
        draft.dice.append(Part("a new rule", reads(bout, me) % 5))

    monkeypatch.setattr(AIMING, "hooks", {**AIMING.hooks, "new-rule": new_rule})
    mat = Mat(rules=Ruleset("custom", {"custom": {"name": "Custom", "hooks": ["new-rule"]}}))
    strike, hits = Choice("strike", "", "Bo"), set()
    for n in range(3):
        mat.aya.ki, mat.aya.tally["surges"], mat.bout.fallen = 50 + n, n, (0,) * n
        known = attack_odds.gauge(mat.bout, mat.aya, mat.bo, Attack(0, 1, strike))
        assert known.hit == forecast(mat.bout, strike).odds.hit
        hits.add(known.hit)
    assert len(hits) == 3
