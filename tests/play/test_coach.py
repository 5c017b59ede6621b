from collections import Counter

import pytest

from game.play.coach.luck import luck_by_step
from game.play.coach.moments import Moment, Verdict, judged
from game.play.coach.record import Record
from game.play.coach.review import review
from game.play.coach.trials import Spread, TrialDice
from game.play.seats import player_called
from game.rules.decisions import DECLINE, Advice, Choice
from game.rules.dice import ScriptedDice
from tests.support.ringside import crowd, session_of

STRIKE, END = Choice("strike", target="Bo"), Choice("end")


class LifeCounter:
    """A judge whose figures can be worked out by hand: a point of Life is half a point of chance."""

    def chance_to_win(self, bout, me):
        if bout.outcome:
            return float(me.name in bout.outcome.winners)
        return 0.5 + sum(each.life * (1 if each is me else -1) for each in bout.fighters) / 200

    def advise(self, view):
        return player_called("veteran").advise(view)


@pytest.fixture
def by_life(monkeypatch):
    monkeypatch.setattr("game.play.coach.record.player_called", lambda key: LifeCounter())


def replay_of(*choices, fighters=(), **faces):
    """Every reaction is declined."""
    session = session_of(*fighters, humans=32)
    session.bout.dice = ScriptedDice(session.bout.dice, faces)
    for choice in choices:
        session.apply(choice)
        while session.decision and session.decision.optional:
            session.apply(DECLINE)
    return session.replay()


def test_between_them_trials_see_every_face_of_a_die_equally():
    spread = Spread("any", 30)
    thrown = [TrialDice(spread, trial).faces("attack", 3) for trial in range(30)]
    assert [set(Counter(die).values()) for die in zip(*thrown, strict=True)] == [{3}] * 3
    assert any(len(set(faces)) > 1 for faces in thrown)


def test_paired_trials_throw_alike_whatever_else_they_have_thrown():
    spread = Spread("any", 8)
    one, other = TrialDice(spread, 5), TrialDice(spread, 5)
    one.faces("soak", 4)
    assert one.faces("attack", 6)[:2] == other.faces("attack", 2)
    assert one.faces("attack", 5) == other.faces("attack", 5)


def test_the_same_choice_is_the_same_play_whether_it_hits_or_misses(by_life):
    hit = review(replay_of(STRIKE, attack=[9, 9, 9, 9], damage=[9] * 9))
    miss = review(replay_of(STRIKE, attack=[2, 2, 2, 2]))
    assert hit.luck > 0.05 and miss.luck < 0 < miss.play
    assert hit.play == pytest.approx(miss.play)


def test_a_surrender_is_all_play_and_a_clear_mistake():
    found = review(replay_of(Choice("surrender")))
    assert (found.luck, found.play) == (0, -found.turns[0].chance)
    assert [(each.choice.verb, each.verdict) for each in found.moments] == [("surrender", Verdict.WORSE)]


def test_luck_averages_nothing(by_life):
    lucks = []
    for seed in range(60):
        session = session_of(seed=seed, humans=0, foe="rookie", round_limit=9)
        for _ in range(6):
            session.apply(session.think())
        lucks.append(sum(luck_by_step(Record(session.replay()), 20).values()))
    assert abs(sum(lucks)) < 0.4 * sum(map(abs, lucks))


def test_passing_up_a_knockout_is_named_with_what_would_have_won(by_life):
    replay = replay_of(END, fighters=({"life": 20, "finesse": 9}, {"life": 1}))
    (moment,) = review(replay).moments
    assert (moment.choice, moment.verdict, moment.advice.choice.target) == (END, Verdict.WORSE, "Bo")


def test_of_two_choices_that_come_to_the_same_neither_is_blamed():
    """Bo and Cy are alike, and so is where they stand."""
    replay = replay_of(STRIKE, fighters=({"at": (4, 3)}, {"at": (3, 3)}, {"at": (5, 3)}))
    other = Advice(Choice("strike", target="Cy"), "")
    assert judged(Record(replay), Moment(0, 1, STRIKE, other, 0, 0)).verdict is Verdict.CLOSE


@pytest.mark.parametrize(("gain", "margin"), [(-0.2, 0.21), (-0.015, 0.0)])
def test_a_gap_within_the_noise_is_no_verdict(gain, margin):
    assert Moment(0, 1, END, Advice(STRIKE, ""), 0, 0, gain, margin).verdict is Verdict.CLOSE


def test_a_review_ends_when_its_fighter_is_out():
    replay = replay_of(Choice("surrender"), END, END, fighters=crowd(3))
    assert [turn.step for turn in review(replay).turns] == [0, 1]
    assert review(replay).turns[-1].chance == 0
    assert review(replay, "fighter 2").turns[-1].step == len(replay.steps) - 1


def test_advice_that_only_prepares_comes_with_what_it_prepares_for(by_life):
    (moment,) = review(replay_of(Choice("surrender"), fighters=({"conditions": ("prone",)}, {}))).moments
    assert moment.advice.choice == Choice("stand")
    assert moment.sequel not in (None, END)
