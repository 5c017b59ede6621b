"""Shares a bracket of AIs out between processes. Every bout has its own seed, so the result is the same."""

from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import Pool
from signal import SIG_IGN, SIGINT, signal
from typing import Any, NamedTuple

from attrs import evolve

from game.brackets.bracket import Match
from game.play.quick_brackets import QuickBracket, advance, fight
from game.rules.ruleset import Ruleset


class _Result(NamedTuple):
    winner: str
    warnings: list[str]


_field: list[tuple[QuickBracket, Ruleset]] = []


def _start_worker(bracket: QuickBracket, rules: Ruleset) -> None:
    """The field is sent once, so the engine's caches last. Ctrl-C is the parent's to handle."""
    signal(SIGINT, SIG_IGN)
    _field.append((bracket, rules))


def _one_bout(match: Match) -> _Result:
    bracket, rules = _field[-1]
    warnings: list[str] = []
    return _Result(fight(bracket, match, rules, warnings), warnings)


def _one_run(run: int) -> _Result:
    bracket, rules = _field[-1]
    warnings: list[str] = []
    again = evolve(bracket, seed=f"{bracket.seed}/run/{run}")
    return _Result(advance(again, rules, warnings).draw.champion, warnings)


@contextmanager
def _mapper(bracket: QuickBracket, rules: Ruleset, jobs: int) -> Iterator[Any]:
    if jobs > 1:
        with Pool(jobs, _start_worker, (bracket, rules)) as pool:
            yield pool.imap
        return
    _field.append((bracket, rules))
    try:
        yield map
    finally:
        _field.pop()


def finish(bracket: QuickBracket, rules: Ruleset, jobs: int, warnings: set[str]) -> QuickBracket:
    """Fights every bout, as many at a time as are ready."""
    draw = bracket.draw
    with _mapper(bracket, rules, min(jobs, len(draw.entrants) // 2)) as each:
        while ready := draw.ready:
            for match, result in zip(ready, each(_one_bout, ready), strict=True):
                draw = draw.record(match.number, result.winner)
                warnings.update(result.warnings)
    return evolve(bracket, draw=draw)


def titles(
    bracket: QuickBracket, rules: Ruleset, runs: range, jobs: int, warnings: set[str]
) -> Iterator[str]:
    """The champion of each run: the same fighters and the same draw, with other dice."""
    with _mapper(bracket, rules, min(jobs, len(runs))) as each:
        for result in each(_one_run, runs):
            warnings.update(result.warnings)
            yield result.winner
