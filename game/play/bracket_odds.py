"""Fights the bouts that title odds are made from: the same fighters and the same draw, with other dice."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain

from attrs import evolve

from game.brackets.bracket import Bracket, Match, between_seeds
from game.brackets.pairing_records import Pairing, Sample
from game.brackets.title_odds import FIRST_RUNS, LARGEST_FIELD, Odds, reusing_pairings, whole_runs
from game.play.bracket_bouts import Field, Fought, fight
from game.play.quick_brackets import QuickBracket
from game.play.workers import Workers


def title_odds(
    bracket: QuickBracket,
    runs: int,
    workers: Workers[Field],
    warnings: list[str],
    on_bout: Callable[[], None],
) -> Odds:
    """The finished `bracket` counts as the first run."""
    draw = evolve(bracket.draw, results={})
    reuses = runs > FIRST_RUNS and len(draw.entrants) <= LARGEST_FIELD
    first = [Sample(match.fighters, match.winner) for match in bracket.draw.matches]

    def heard(fought: Fought) -> tuple[str, float]:
        on_bout()
        return bracket.winner_of(fought.report(warnings)), fought.luck

    def as_run(bouts: list[Fought]) -> Bracket:
        winners, lucks = zip(*map(heard, bouts), strict=True)
        run = draw.played(lambda match: winners[match.number - 1])
        if reuses:
            first.extend(
                Sample(m.fighters, m.winner, luck) for m, luck in zip(run.matches, lucks, strict=True)
            )
        return run

    def more(wanted: Mapping[Pairing, range]) -> Iterator[Sample]:
        bouts = [(pairing, number) for pairing, numbers in wanted.items() for number in numbers]
        for (pairing, _), fought in zip(bouts, workers.map(_rematch, bouts), strict=True):
            yield Sample(pairing, *heard(fought))

    others = workers.map(_run, range(2, (FIRST_RUNS if reuses else runs) + 1))
    odds = whole_runs(chain([bracket.draw], map(as_run, others)))
    return reusing_pairings(draw, first, runs, bracket.seed, more) if reuses else odds


def _run(field: Field, run: int) -> list[Fought]:
    bracket, rules = field
    again = evolve(bracket, seed=f"{bracket.seed}/run/{run}", draw=evolve(bracket.draw, results={}))
    bouts: list[Fought] = []

    def winner_of(match: Match) -> str:
        bouts.append(fight((again, rules), match))
        return again.winner_of(bouts[-1].legs)

    again.draw.played(winner_of)
    return bouts


def _rematch(field: Field, bout: tuple[Pairing, int]) -> Fought:
    (bracket, rules), (pairing, number) = field, bout
    one, other = (bracket.draw.entrants.index(name) + 1 for name in pairing)
    again = evolve(bracket, seed=f"{bracket.seed}/pairing/{one}-{other}/{number}")
    return fight((again, rules), between_seeds(1, 1, (one, other))._replace(fighters=pairing))
