"""A knockout draw: who meets whom, with byes for the top seeds and, if wanted, a losers' bracket."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from attrs import frozen

from game.brackets.bracket import (
    BRACKET_FORMATS,
    DOUBLE,
    SINGLE,
    Bracket,
    Feed,
    Match,
    Part,
    Side,
    Source,
    Standing,
)
from game.brackets.standings import SEED, placed


@frozen
class Knockout:
    double: bool

    def problems(self, bracket: Bracket) -> Iterator[str]:
        if bracket.third_place and len(bracket.entrants) < 4:
            yield "a bout for third place needs two semifinals, and so four in the knockout"

    def describe(self, bracket: Bracket) -> str:
        return f"{'double' if self.double else 'single'} elimination"

    def most_bouts(self, bracket: Bracket) -> int:
        return len(_plan(len(bracket.entrants), self.double, bracket.third_place))

    def plan(self, bracket: Bracket) -> Sequence[Match]:
        plan = _plan(len(bracket.entrants), self.double, bracket.third_place)
        if not self.double:
            return plan
        # The reset is fought only if the unbeaten finalist loses the grand final.
        final, results = plan[-2], bracket.results
        is_needed = final.number in results and results[final.number][1] == results[final.feeds[0].number][0]
        return plan if is_needed else plan[:-1]

    def champion(self, bracket: Bracket) -> str:
        last = len(self.plan(bracket))
        return bracket.results[last][0] if len(bracket.results) == last else ""

    def standings(self, bracket: Bracket) -> list[Standing]:
        return placed(by_progress(bracket), bracket.results.values(), {})

    def tie_breaks(self, bracket: Bracket) -> list[str]:
        return [
            "the stage reached",
            *["the bout for third place"] * bracket.third_place,
            "the conqueror's place",
        ]

    def title(self, bracket: Bracket, match: Match) -> str:
        """`Last 16`, `Semifinal`, `Losers' stage 2` and so on. The word "round" is kept for a bout's own."""
        if match.part is Part.THIRD_PLACE:
            return "Third place"
        if match.side is Side.FINAL:
            return "Grand final reset" if _is_reset(match) else "Grand final"
        last = _last_round(len(bracket.entrants), self.double, match.side)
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


def by_progress(bracket: Bracket) -> list[tuple[str, str]]:
    """Best first, each with the tie-break that put it above the next."""
    out = set(bracket.eliminated)
    *others, last = (name for name in bracket.entrants if name not in out)
    order = [*((name, SEED) for name in others), (last, "")]
    exits = {m.loser: m for m in bracket.matches if m.loser in out and m.part is Part.KNOCKOUT}
    third = {match.winner for match in bracket.matches if match.part is Part.THIRD_PLACE}
    latest_first = sorted(exits.values(), reverse=True)
    for _, stage in groupby(latest_first, lambda match: (match.side, match.round)):
        place = {name: number for number, (name, _) in enumerate(order)}
        bouts = sorted(stage, key=lambda m: (m.loser not in third, place.get(m.winner, len(place))))
        order += [(m.loser, "" if m.loser in third or m is bouts[-1] else "conqueror") for m in bouts]
    return order


def _is_reset(match: Match) -> bool:
    return match.side is Side.FINAL and match.round == 2


def seeding(count: int) -> list[int]:
    """Seeds from the top of the draw to the bottom: 1, 8, 4, 5, 2, 7, 3, 6. One past `count` is a bye."""
    order = [1]
    while len(order) < count:
        order = [seed for top in order for seed in (top, 2 * len(order) + 1 - top)]
    return order


_Line = Sequence[Feed | None]


@lru_cache(maxsize=32)
def _last_round(count: int, double: bool, side: Side) -> int:
    return max(match.round for match in _plan(count, double, False) if match.side is side)


@lru_cache(maxsize=8)
def _plan(count: int, double: bool, third_place: bool) -> tuple[Match, ...]:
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
    elif third_place:
        final = matches.pop()
        one, other = (Feed(Source.LOSER, feed.number) for feed in final.feeds)
        matches.append(Match(final.number, Side.LOSERS, 1, (one, other), part=Part.THIRD_PLACE))
        matches.append(final._replace(number=final.number + 1))
    return tuple(matches)


def _crossed(dropped: _Line, from_round: int) -> _Line:
    """Send each round's losers to another part of the draw, away from those they have already met."""
    count = len(dropped)
    # In turn: reversed, reversed within each half, halves swapped, and straight.
    mask = (count - 1, max(0, count // 2 - 1), count // 2, 0)[(from_round - 2) % 4]
    return [dropped[index ^ mask] for index in range(count)]
