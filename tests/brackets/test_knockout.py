import random
from collections import Counter

import pytest

from game.brackets.bracket import Bracket
from game.brackets.knockout import seeding

FIELDS = range(2, 65)


def field(count, double=False):
    return Bracket(tuple(f"{seed:04}" for seed in range(1, count + 1)), "double" if double else "single")


def favourite(match):
    return min(match.fighters)


def test_the_standard_seeding():
    assert seeding(16) == [1, 16, 8, 9, 4, 13, 5, 12, 2, 15, 7, 10, 3, 14, 6, 11]


def test_single_elimination_takes_one_bout_fewer_than_the_field():
    pick = random.Random(1).choice
    for count in FIELDS:
        done = field(count).played(lambda match: pick(match.fighters))
        assert len(done.matches) == count - 1
        assert sorted([*done.eliminated, done.champion]) == list(done.entrants)


def test_in_double_elimination_all_but_the_champion_lose_twice():
    pick = random.Random(2).choice
    resets = 0
    for count in FIELDS:
        done = field(count, double=True).played(lambda match: pick(match.fighters))
        losses = Counter(match.loser for match in done.matches)
        reset = done.title(done.matches[-1]) == "Grand final reset"
        assert losses.pop(done.champion, 0) <= 1 and len(done.matches) == 2 * count - 2 + reset
        assert list(losses.values()) == [2] * (count - 1)
        assert sorted(done.eliminated) == sorted(losses)
        resets += reset
    assert 0 < resets < len(FIELDS)


@pytest.mark.parametrize("double", [False, True])
def test_if_favourites_win_the_top_seeds_are_the_last_ones_in(double):
    for count in FIELDS:
        done = field(count, double).played(favourite)
        out = {match.loser: (match.side, match.round) for match in done.matches}
        left = list(done.entrants)
        for stage in dict.fromkeys(out[name] for name in done.eliminated):
            left = [name for name in left if out.get(name) != stage]
            assert left == list(done.entrants[: len(left)])
        assert left == [done.champion] == ["0001"]


def test_byes_go_to_the_top_seeds_who_start_in_round_two():
    for count in FIELDS:
        byes = (1 << (count - 1).bit_length()) - count
        first = {m.fighters[n]: m.round for m in reversed(field(count).matches) for n in (0, 1)}
        assert [first[name] for name in field(count).entrants] == [2] * byes + [1] * (count - byes)


def test_every_side_counts_its_rounds_from_one():
    for count in FIELDS:
        for side in ("winners", "losers", "final"):
            rounds = sorted({m.round for m in field(count, double=True).matches if m.side == side})
            assert rounds == list(range(1, len(rounds) + 1))


@pytest.mark.parametrize("count", [8, 16, 32, 64])
def test_crossed_drops_allow_no_rematch_in_the_first_losers_rounds(count):
    pick = random.Random(3).choice
    for _ in range(10):
        done = field(count, double=True).played(lambda match: pick(match.fighters))
        early = [m for m in done.matches if m.round <= {"winners": 2, "losers": 2, "final": 0}[m.side]]
        assert len({frozenset(match.fighters) for match in early}) == len(early)


def test_the_reset_is_fought_only_if_the_unbeaten_finalist_loses():
    opened = Bracket(("Aya", "Bo"), "double").record(1, "Aya")
    assert opened.record(2, "Aya").champion == "Aya"
    level = opened.record(2, "Bo")
    assert level.champion == "" and level.eliminated == []
    assert [level.title(match) for match in level.ready] == ["Grand final reset"]
    assert level.record(3, "Aya").champion == "Aya"


@pytest.mark.parametrize(("number", "winner"), [(1, "0001"), (2, "0001"), (3, "0001")])
def test_a_result_needs_an_unfought_bout_and_one_of_its_two_fighters(number, winner):
    with pytest.raises(ValueError, match="cannot win"):
        field(4).record(1, "0001").record(number, winner)


def test_titles():
    single, double = field(16), field(8, double=True)
    assert list(dict.fromkeys(map(single.title, single.matches))) == [
        "Preliminary",
        "Quarterfinal",
        "Semifinal",
        "Final",
    ]
    large = field(32, double=True)
    assert {"Winners' last 16", "Losers' stage 2"} <= set(map(large.title, large.matches))
    assert [double.title(match) for match in double.matches[-3:]] == [
        "Winners' final",
        "Losers' final",
        "Grand final",
    ]
