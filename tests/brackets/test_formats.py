from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from game.brackets.bracket import BRACKET_FORMATS, Bracket, Feed, Match, Side, Source
from game.play.quick_brackets import advance, enter
from game.play.resume import resume
from game.rules.errors import UserError
from game.rules.ruleset import load_ruleset
from game.storage.entrants import Signup


class RoundRobin:
    def match(self, bracket, number):
        pairs = list(combinations(range(1, len(bracket.entrants) + 1), 2))
        if number > len(pairs):
            return None
        return Match(number, Side.WINNERS, number, tuple(Feed(Source.SEED, n) for n in pairs[number - 1]))

    def title(self, bracket, match):
        return f"Bout {match.number}"

    def champion(self, bracket):
        wins = Counter(match.winner for match in bracket.matches)
        return "" if bracket.ready else wins.most_common(1)[0][0]

    def eliminated(self, bracket):
        return []


def test_a_quick_bracket_is_fought_in_any_registered_format(monkeypatch):
    monkeypatch.setitem(BRACKET_FORMATS, "round-robin", RoundRobin())
    rules = load_ruleset("book")
    draw = advance(enter([Signup(player="rookie")] * 4, rules, 1, 50, format="round-robin"), rules).draw
    assert len({frozenset(match.fighters) for match in draw.matches if match.winner}) == 6
    assert draw.losses(draw.champion) == min(map(draw.losses, draw.entrants))


def test_an_unknown_format_is_refused():
    with pytest.raises(UserError, match="did you mean 'double'"):
        Bracket(("Aya", "Bo"), "duble")


def test_a_losers_bracket_saved_in_format_1_still_has_one():
    session = resume(Path(__file__).parents[2] / "saves" / "save-1-bracket.json", keep=False)
    assert Side.LOSERS in {match.side for match in session.bracket.draw.matches}
