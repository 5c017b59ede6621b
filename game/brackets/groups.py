"""Round-robin groups, whose best go on to a knockout."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import comb
from string import ascii_uppercase

from game.brackets.bracket import (
    BRACKET_FORMATS,
    DOUBLE,
    GROUPS,
    SINGLE,
    Bracket,
    Feed,
    Match,
    Part,
    Source,
    Standing,
    between_seeds,
)
from game.brackets.knockout import by_progress, seeding
from game.brackets.matching import cheapest_pairs
from game.brackets.round_robin import TIE_BREAKS, all_play_all, league_table
from game.brackets.standings import BY_SEED, fixed, placed, ranked

_USUAL_SIZE = 4


class Groups:
    def problems(self, bracket: Bracket) -> Iterator[str]:
        count, smallest = len(bracket.entrants), len(bracket.entrants) // max(1, bracket.groups)
        if bracket.format not in (SINGLE, DOUBLE):
            yield f"groups feed a knockout, so the format is single or double, not {bracket.format}"
        elif smallest < 2:
            yield f"a group needs two entrants, so {count} fill at most {count // 2}, not {bracket.groups}"
        elif bracket.advance > smallest:
            yield f"{bracket.advance} cannot advance from a group of {smallest}"
        elif bracket.groups * bracket.advance < 2:
            yield "at least two must advance to the knockout"
        else:
            yield from _knockout(bracket).problems()

    def describe(self, bracket: Bracket) -> str:
        knockout = _knockout(bracket)
        groups = "one group" if bracket.groups == 1 else f"{bracket.groups} groups"
        return f"{groups}, then {knockout.system.describe(knockout)} for {len(knockout.entrants)}"

    def most_bouts(self, bracket: Bracket) -> int:
        knockout = _knockout(bracket)
        within = sum(comb(len(seeds), 2) for seeds in _members(len(bracket.entrants), bracket.groups))
        return within + knockout.system.most_bouts(knockout)

    def plan(self, bracket: Bracket) -> Sequence[Match]:
        first, knockout = _group_bouts(len(bracket.entrants), bracket.groups), _knockout(bracket)
        places = _qualifying_places(bracket.groups, bracket.advance)

        def moved(feed: Feed) -> Feed:
            if feed.source is Source.SEED:
                return places[feed.number - 1]
            return feed._replace(number=feed.number + len(first))

        def name(feed: Feed) -> str:
            return knockout.entrants[feed.number - 1] if feed.source is Source.SEED else ""

        later = (
            match._replace(
                number=match.number + len(first),
                feeds=(moved(match.feeds[0]), moved(match.feeds[1])),
                fighters=(name(match.feeds[0]), name(match.feeds[1])),
            )
            for match in knockout.system.plan(knockout)
        )
        return [*first, *later]

    def title(self, bracket: Bracket, match: Match) -> str:
        if match.part is Part.GROUP:
            return f"Group {letter(match.group)}, round {match.round}"
        knockout = Bracket(("",) * (bracket.groups * bracket.advance), bracket.format)
        return knockout.title(match)

    def champion(self, bracket: Bracket) -> str:
        return _knockout(bracket).champion

    def standings(self, bracket: Bracket) -> list[Standing]:
        rows = {each.name: (n, each) for n, table in enumerate(tables(bracket), 1) for each in table}
        knockout = _knockout(bracket)
        order = by_progress(knockout) if all(knockout.entrants) else []
        measures = [
            fixed("", {name: -each.place for name, (_, each) in rows.items()}),
            fixed("share won", {name: e.wins / max(1, e.wins + e.losses) for name, (_, e) in rows.items()}),
        ]
        through = dict(order)
        if rest := [name for name in bracket.entrants if name not in through]:
            order += ranked(rest, measures)
        groups = {name: f"{letter(group)}{each.place}" for name, (group, each) in rows.items()}
        return placed(order, bracket.results.values(), {"Group": groups})

    def tie_breaks(self, bracket: Bracket) -> list[str]:
        knockout = _knockout(bracket)
        return [
            *knockout.system.tie_breaks(knockout),
            f"place in the group (by {'; '.join(TIE_BREAKS)})",
            "the share of bouts won",
            BY_SEED,
        ]


BRACKET_FORMATS.add(GROUPS, Groups())


def usual_groups(count: int) -> int:
    return max(1, round(count / _USUAL_SIZE))


def letter(group: int) -> str:
    """A to Z, and then AA."""
    more, last = divmod(group - 1, len(ascii_uppercase))
    return (letter(more) if more else "") + ascii_uppercase[last]


def tables(bracket: Bracket) -> list[list[Standing]]:
    """Each group's own standings."""
    results: list[list[tuple[str, str]]] = [[] for _ in range(bracket.groups)]
    for match in _group_bouts(len(bracket.entrants), bracket.groups):
        if match.number in bracket.results:
            results[match.group - 1].append(bracket.results[match.number])
    return [
        league_table([bracket.entrants[seed - 1] for seed in seeds], within)
        for seeds, within in zip(_members(len(bracket.entrants), bracket.groups), results, strict=True)
    ]


def _knockout(bracket: Bracket) -> Bracket:
    """As a bracket of its own. Its entrants have no names until every group is finished."""
    before = len(_group_bouts(len(bracket.entrants), bracket.groups))
    names = ("",) * (bracket.groups * bracket.advance)
    if len(bracket.results) >= before:
        final, places = tables(bracket), _qualifying_places(bracket.groups, bracket.advance)
        names = tuple(final[feed.number - 1][feed.place - 1].name for feed in places)
    results = {number - before: result for number, result in bracket.results.items() if number > before}
    return Bracket(names, bracket.format, results, bracket.third_place)


def _members(count: int, groups: int) -> list[list[int]]:
    """Seeds are dealt there and back: with two groups, 1, 4, 5, 8 and 2, 3, 6, 7."""
    members: list[list[int]] = [[] for _ in range(groups)]
    for index in range(count):
        lap, step = divmod(index, groups)
        members[-1 - step if lap % 2 else step].append(index + 1)
    return members


@lru_cache(maxsize=4)
def _group_bouts(count: int, groups: int) -> tuple[Match, ...]:
    bouts = sorted(
        (round, group, pair)
        for group, seeds in enumerate(_members(count, groups), 1)
        for round, pair in all_play_all(seeds)
    )
    return tuple(between_seeds(n, round, pair, group) for n, (round, group, pair) in enumerate(bouts, 1))


@lru_cache(maxsize=4)
def _qualifying_places(groups: int, advance: int) -> tuple[Feed, ...]:
    """By seed in the knockout: the winners, then the runners-up, each far from the rest of its group."""
    line = {seed: index for index, seed in enumerate(seeding(groups * advance))}
    depth = len(line).bit_length()
    places = [Feed(Source.GROUP, group, 1) for group in range(1, groups + 1)]
    for place in range(2, advance + 1):
        costs = dict.fromkeys(
            ((slot, groups + group) for slot in range(groups) for group in range(groups)), 0
        )
        for seed, mate in enumerate(places, 1):
            for slot in range(groups):
                meet_in_round = (line[seed] ^ line[len(places) + slot + 1]).bit_length()
                costs[slot, groups + mate.number - 1] += 4 ** (depth - meet_in_round)
        pairs = cheapest_pairs(2 * groups, costs)
        places += [Feed(Source.GROUP, group - groups + 1, place) for _, group in pairs]
    return tuple(places)
