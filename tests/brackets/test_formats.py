import random
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from game.brackets.bracket import Bracket, Part, Side
from game.brackets.groups import letter, tables, usual_groups
from game.play.resume import resume
from game.rules.errors import UserError

SIZES = range(2, 65)
FORMATS = {
    "single": lambda count: {},
    "third place": lambda count: {"third_place": count >= 4},
    "double": lambda count: {"format": "double"},
    "round robin": lambda count: {"format": "round-robin"},
    "swiss": lambda count: {"format": "swiss"},
    "groups": lambda count: {"groups": usual_groups(count)},
    "groups, double": lambda count: {
        "groups": max(1, count // 7),
        "advance": min(3, count),
        "format": "double",
    },
}


def field(count):
    return tuple(f"F{seed}" for seed in range(1, count + 1))


def at_random(count, seed=0, **terms):
    dice = random.Random(f"{count}/{seed}")
    return Bracket(field(count), **terms).played(lambda match: dice.choice(match.fighters))


def scripted(names, wins, **terms):
    """`wins` is such as "AB CA": A beats B, and C beats A. Otherwise the earlier letter wins."""

    def winner(match):
        one, other = sorted(match.fighters)
        return other if other + one in wins.split() else one

    return Bracket(tuple(names), **terms).played(winner)


def order(bracket):
    return [(each.name, each.ahead_on) for each in bracket.standings]


@pytest.mark.parametrize("kind", FORMATS)
def test_every_size_ends_with_full_standings_that_agree_with_its_bouts(kind):
    for count in SIZES:
        bracket = at_random(count, **FORMATS[kind](count))
        bouts, standings = bracket.matches, bracket.standings
        assert not list(bracket.problems()) and not bracket.ready
        assert [match.number for match in bouts] == list(range(1, len(bracket.results) + 1))
        assert 0 <= bracket.system.most_bouts(bracket) - len(bouts) <= (bracket.format == "double")
        assert [each.place for each in standings] == list(range(1, count + 1))
        assert sorted(each.name for each in standings) == sorted(field(count))
        assert standings[0].name == bracket.champion
        wins, losses = Counter(m.winner for m in bouts), Counter(m.loser for m in bouts)
        assert all((e.wins, e.losses) == (wins[e.name], losses[e.name]) for e in standings)
        at_once = Counter((m.part, m.side, m.round, name) for m in bouts for name in m.fighters)
        assert set(at_once.values()) == {1} and all(map(bracket.title, bouts))


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("count", [2, 5, 12])
def test_ready_bouts_may_be_fought_in_any_order_and_nobody_is_champion_early(kind, count):
    whole, dice = at_random(count, **FORMATS[kind](count)), random.Random(1)
    bracket = Bracket(field(count), **FORMATS[kind](count))
    while bracket.ready:
        assert not bracket.champion and len(bracket.standings) == count
        match = dice.choice(bracket.ready)
        bracket = bracket.record(match.number, whole.match(match.number).winner)
    assert bracket == whole


@pytest.mark.parametrize("kind", ["single", "double"])
def test_in_a_knockout_whoever_goes_out_later_stands_higher(kind):
    for count in SIZES:
        bracket = at_random(count, format=kind)
        last = {name: (m.side is Side.FINAL, m.round) for m in bracket.matches for name in m.fighters}
        assert all(last[upper.name] >= last[lower.name] for upper, lower in pairwise(bracket.standings))


def test_those_who_go_out_together_follow_those_who_beat_them():
    # A-H, D-E, B-G and C-F; then D beats A, B beats C, and B beats D.
    assert order(scripted("ABCDEFGH", "DA")) == [
        ("B", ""), ("D", ""), ("C", "conqueror"), ("A", ""),
        ("G", "conqueror"), ("E", "conqueror"), ("F", "conqueror"), ("H", ""),
    ]  # fmt: skip


def test_the_bout_for_third_place_is_between_the_beaten_semifinalists():
    bracket = scripted("ABCD", "", third_place=True)
    assert [(bracket.title(m), m.fighters) for m in bracket.matches[2:]] == [
        ("Third place", ("D", "C")),
        ("Final", ("A", "B")),
    ]
    assert order(bracket) == [(name, "") for name in "ABCD"]
    assert [name for name, _ in order(scripted("ABCD", ""))] == list("ABDC")


def test_in_a_round_robin_everyone_meets_once_and_wins_come_first():
    for count in SIZES:
        bracket = at_random(count, format="round-robin")
        assert sorted(sorted(m.fighters) for m in bracket.matches) == sorted(
            map(sorted, combinations(field(count), 2))
        )
        assert bracket.matches[-1].round == (count if count % 2 else count - 1)
        assert all(upper.wins >= lower.wins for upper, lower in pairwise(bracket.standings))


def test_round_robin_tie_breaks_in_their_order():
    # A and B win two, and C and D one.
    assert order(scripted("ABCD", "BA DB", format="round-robin")) == [
        ("B", "head-to-head"), ("A", ""), ("C", "head-to-head"), ("D", ""),
    ]  # fmt: skip
    assert order(scripted("ABC", "CA", format="round-robin")) == [("A", "seed"), ("B", "seed"), ("C", "")]
    # A wins three. B, C and D win two and beat each other in a circle, but only C has beaten A.
    bracket = scripted("ABCDE", "CA DB EC", format="round-robin")
    assert order(bracket)[1:4] == [("C", "Sonneborn-Berger"), ("B", "seed"), ("D", "")]
    assert [each.figures["Sonneborn-Berger"] for each in bracket.standings] == [5, 5, 3, 3, 2]


def swiss_rounds(bracket):
    """Each round's pairs, in which a bye is a pairing with nobody."""
    for number in range(1, bracket.matches[-1].round + 1):
        pairs = [frozenset(m.fighters) for m in bracket.matches if m.round == number]
        idle = set(bracket.entrants).difference(*pairs)
        assert len(idle) == len(bracket.entrants) % 2
        yield pairs + [frozenset([name, ""]) for name in idle]


def test_a_swiss_of_the_usual_length_repeats_no_pairing_and_no_bye():
    for count in (*SIZES, 65, 128, 201):
        bracket = at_random(count, format="swiss")
        rounds = list(swiss_rounds(bracket))
        assert 2 ** (len(rounds) - 1) < count <= 2 ** len(rounds)
        assert set(Counter(pair for pairs in rounds for pair in pairs).values()) == {1}
        if count == 2 ** len(rounds):
            assert [each.name for each in bracket.standings if not each.losses] == [bracket.champion]


def every_pairing(names):
    if not names:
        yield []
    for other in names[1:]:
        for rest in every_pairing([name for name in names[1:] if name != other]):
            yield [frozenset([names[0], other]), *rest]


@pytest.mark.parametrize("count", range(3, 9))
def test_a_long_swiss_has_as_few_repeats_as_any_pairing_could(count):
    names = [*field(count), *[""] * (count % 2)]
    for seed in range(12):
        met = Counter()
        for pairs in swiss_rounds(at_random(count, seed, format="swiss", rounds=len(names) - 1)):
            assert sum(map(met.__getitem__, pairs)) == min(
                sum(map(met.__getitem__, other)) for other in every_pairing(names)
            )
            met.update(pairs)


def test_a_swiss_pairs_top_half_with_bottom_half_and_the_last_has_the_bye():
    bracket = scripted("ABCDEFGH", "", format="swiss")
    assert ["".join(m.fighters) for m in bracket.matches[:8]] == "AE BF CG DH AC BD EG FH".split()  # noqa: SIM905
    # A-B and C's bye; then A-C and B's.
    assert [(e.name, e.wins, e.figures) for e in scripted("ABC", "", format="swiss").standings] == [
        ("A", 2, {"Byes": 0, "Points": 2, "Buchholz": 2, "Sonneborn-Berger": 2}),
        ("B", 0, {"Byes": 1, "Points": 1, "Buchholz": 2, "Sonneborn-Berger": 0}),
        ("C", 0, {"Byes": 1, "Points": 1, "Buchholz": 2, "Sonneborn-Berger": 0}),
    ]


def test_the_best_of_each_group_go_on_and_are_kept_apart_at_first():
    for count in range(6, 65):
        bracket = at_random(count, groups=usual_groups(count))
        groups = [[each.name for each in table] for table in tables(bracket)]
        assert max(map(len, groups)) - min(map(len, groups)) <= 1
        within = [sorted(m.fighters) for m in bracket.matches if m.part is Part.GROUP]
        assert sorted(within) == sorted(sorted(pair) for names in groups for pair in combinations(names, 2))
        knockout = [m for m in bracket.matches if m.part is Part.KNOCKOUT]
        through = {name for names in groups for name in names[:2]}
        assert {name for m in knockout for name in m.fighters} == through
        assert {each.name for each in bracket.standings[: len(through)]} == through
        assert not any(sorted(m.fighters) in within for m in knockout if m.round == 1)


def test_two_groups_are_dealt_there_and_back_and_cross_over():
    bracket = scripted("ABCDEFGH", "", groups=2)
    assert ["".join(each.name for each in table) for table in tables(bracket)] == ["ADEH", "BCFG"]
    assert [m.fighters for m in bracket.matches[12:]] == [("A", "C"), ("B", "D"), ("A", "B")]
    assert [letter(n) for n in (1, 26, 27, 53)] == ["A", "Z", "AA", "BA"]


@pytest.mark.parametrize(
    ("count", "terms", "told"),
    [
        (3, {"third_place": True}, "two semifinals"),
        (8, {"third_place": True, "format": "double"}, "only single elimination"),
        (8, {"rounds": 2}, "only a Swiss"),
        (4, {"format": "swiss", "rounds": 4}, "all met after 3"),
        (5, {"groups": 3}, "at most 2"),
        (6, {"groups": 2, "advance": 4}, "a group of 3"),
        (6, {"groups": 1, "advance": 1}, "at least two"),
        (8, {"groups": 2, "format": "swiss"}, "single or double"),
    ],
)
def test_terms_that_cannot_be_drawn(count, terms, told):
    (problem,) = Bracket(field(count), **terms).problems()
    assert told in problem


def test_an_unknown_format_is_refused():
    with pytest.raises(UserError, match="did you mean 'double'"):
        Bracket(("Aya", "Bo"), "duble")


def test_a_losers_bracket_saved_in_format_1_still_has_one():
    session = resume(Path(__file__).parents[2] / "saves" / "save-1-bracket.json", keep=False)
    assert Side.LOSERS in {match.side for match in session.bracket.draw.matches}
