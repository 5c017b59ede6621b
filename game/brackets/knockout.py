"""A knockout draw: who meets whom, with byes for the top seeds and, if wanted, a losers' bracket."""

from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen

from game.brackets.bracket import BRACKET_FORMATS, DOUBLE, SINGLE, Bracket, Feed, Match, Side, Source


@frozen
class Knockout:
    double: bool

    def match(self, bracket: Bracket, number: int) -> Match | None:
        plan = _plan(len(bracket.entrants), self.double)
        if not 1 <= number <= len(plan):
            return None
        if _is_reset(plan[number - 1]):
            # It is fought only if the unbeaten finalist loses the grand final.
            final = bracket.match(number - 1)
            if not final.winner or final.winner != final.fighters[1]:
                return None
        return plan[number - 1]

    def champion(self, bracket: Bracket) -> str:
        return bracket.matches[-1].winner

    def eliminated(self, bracket: Bracket) -> list[str]:
        matches = bracket.matches
        drops = {feed for match in matches for feed in match.feeds}
        return [m.loser for m in matches if m.winner and Feed(Source.LOSER, m.number) not in drops]

    def title(self, bracket: Bracket, match: Match) -> str:
        """`Last 16`, `Semifinal`, `Losers' stage 2` and so on. The word "round" is kept for a bout's own."""
        if match.side is Side.FINAL:
            return "Grand final reset" if _is_reset(match) else "Grand final"
        last = max(m.round for m in _plan(len(bracket.entrants), self.double) if m.side is match.side)
        names = ("final", "semifinal", "quarterfinal")[: 3 if match.side is Side.WINNERS else 1]
        to_go = last - match.round
        if to_go < len(names):
            name = names[to_go]
        elif match.side is Side.LOSERS:
            name = f"stage {match.round}"
        else:
            name = "preliminary" if match.round == 1 else f"last {2 ** (to_go + 1)}"
        return (f"{match.side}' {name}" if self.double else name).capitalize()


BRACKET_FORMATS.add(SINGLE, Knockout(double=False))
BRACKET_FORMATS.add(DOUBLE, Knockout(double=True))


def _is_reset(match: Match) -> bool:
    return match.side is Side.FINAL and match.round == 2


def seeding(count: int) -> list[int]:
    """Seeds from the top of the draw to the bottom: 1, 8, 4, 5, 2, 7, 3, 6. One past `count` is a bye."""
    order = [1]
    while len(order) < count:
        order = [seed for top in order for seed in (top, 2 * len(order) + 1 - top)]
    return order


_Line = Sequence[Feed | None]


@lru_cache(maxsize=8)
def _plan(count: int, double: bool) -> tuple[Match, ...]:
    matches: list[Match] = []
    rounds = dict.fromkeys(Side, 0)

    def play(side: Side, firsts: _Line, seconds: _Line) -> tuple[_Line, _Line]:
        """One round's winners and losers. Whoever has no opponent walks through."""
        pairs = list(zip(firsts, seconds, strict=True))
        rounds[side] += any(map(all, pairs))
        winners: list[Feed | None] = []
        losers: list[Feed | None] = []
        for first, second in pairs:
            if first and second:
                matches.append(Match(len(matches) + 1, side, rounds[side], (first, second)))
            winners.append(Feed(Source.WINNER, len(matches)) if first and second else first or second)
            losers.append(Feed(Source.LOSER, len(matches)) if first and second else None)
        return winners, losers

    draw = [Feed(Source.SEED, seed) if seed <= count else None for seed in seeding(count)]
    upper, lower = play(Side.WINNERS, draw[::2], draw[1::2])
    while len(upper) > 1:
        if double:
            lower, _ = play(Side.LOSERS, lower[::2], lower[1::2])
        upper, dropped = play(Side.WINNERS, upper[::2], upper[1::2])
        if double:
            lower, _ = play(Side.LOSERS, _crossed(dropped, rounds[Side.WINNERS]), lower)
    if double:
        play(Side.FINAL, *play(Side.FINAL, upper, lower))
    return tuple(matches)


def _crossed(dropped: _Line, from_round: int) -> _Line:
    """Send each round's losers to another part of the draw, away from those they have already met."""
    count = len(dropped)
    # In turn: reversed, reversed within each half, halves swapped, and straight.
    mask = (count - 1, max(0, count // 2 - 1), count // 2, 0)[(from_round - 2) % 4]
    return [dropped[index ^ mask] for index in range(count)]
