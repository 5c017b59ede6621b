"""Many duels between two fighters, shared out between processes."""

from collections import Counter
from collections.abc import Generator

from attrs import Factory, define, frozen

from game.combat.model.setup import duel
from game.combat.rounds.autoplay import answers_in, streams
from game.combat.rounds.start import start_bout
from game.fighters.sheet import Sheet
from game.play.feel import Feel, follow
from game.play.seats import player_called
from game.play.workers import Workers
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed

_LARGEST_BATCH = 50
_BATCHES_A_JOB = 16


@frozen
class Matchup:
    fighters: tuple[Sheet, Sheet]
    """With different names."""
    players: tuple[str, str]
    rules: Ruleset
    seed: Seed


@define
class Totals:
    """Only counts, so its size does not grow with the runs and its sum does not depend on their order."""

    runs: int = 0
    decisions: int = 0
    wins: Counter[str] = Factory(Counter)
    rounds: Counter[int] = Factory(Counter)
    endings: Counter[str] = Factory(Counter)
    first_forfeit: tuple[int, str, str] | None = None
    """The number of the bout, what went wrong, and any traceback."""
    feel: Feel = Factory(Feel)

    def add(self, other: "Totals") -> None:
        self.runs += other.runs
        self.decisions += other.decisions
        self.wins += other.wins
        self.rounds += other.rounds
        self.endings += other.endings
        self.feel.add(other.feel)
        self.first_forfeit = min(filter(None, (self.first_forfeit, other.first_forfeit)), default=None)

    def rounds_at(self, percent: int) -> int:
        """The fewest rounds within which this share of the bouts had ended."""
        ended = 0
        for length in sorted(self.rounds):
            ended += self.rounds[length]
            if 100 * ended >= percent * self.runs:
                return length
        return 0


def fight(matchup: Matchup, numbers: range) -> Totals:
    """Each bout's dice come from the seed and its number. Odd numbers swap the corners."""
    fighters, tally = matchup.fighters, Totals()
    corners = duel(*fighters), duel(*reversed(fighters))
    players = {sheet.name: player_called(key) for sheet, key in zip(fighters, matchup.players, strict=True)}
    for number in numbers:
        dice, thinking = streams(f"{matchup.seed}/{number}")
        bout = start_bout(corners[number % 2], matchup.rules, dice, is_simulated=True)
        answers = list(follow(bout, answers_in(bout, players, thinking), tally.feel))
        outcome = bout.outcome
        assert outcome is not None
        fault = next((answer for answer in answers if answer.complaint), None)
        tally.runs += 1
        tally.decisions += len(answers)
        tally.wins.update(outcome.winners)
        tally.rounds[outcome.rounds] += 1
        tally.endings["forfeit" if fault else outcome.how] += 1
        if fault and not tally.first_forfeit:
            tally.first_forfeit = number + 1, fault.complaint, fault.trace
    return tally


def simulate(matchup: Matchup, runs: int, jobs: int = 1) -> Generator[Totals, None, None]:
    """Yields the tally of each batch as it is finished."""
    size = max(1, min(_LARGEST_BATCH, runs // (jobs * _BATCHES_A_JOB)))
    batches = (range(start, min(runs, start + size)) for start in range(0, runs, size))
    with Workers(matchup, min(jobs, runs)) as workers:
        yield from workers.map(fight, batches)
