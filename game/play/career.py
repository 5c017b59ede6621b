"""What a person's earlier runs bring to the next: rungs, feats, past heroes and a fresh deal."""

from collections.abc import Iterator, Sequence
from datetime import date

from attrs import evolve, frozen

from game.campaign.offers import deck
from game.campaign.records import Legend, Terms
from game.campaign.start import LADDER_FOOT
from game.campaign.tables import FEATS, RUNGS, Feat
from game.fighters.roster import characters
from game.rules.dice import SeededDice
from game.rules.library import Library
from game.rules.seeds import any_seed
from game.storage.saves.history import DUEL, Played, read_history

_USUAL_OFFERS = 14
"""About as many events as one run is dealt."""
_TRIES = 30


@frozen
class Career:
    runs: Sequence[Played]
    """A person's own campaigns, newest first."""

    @classmethod
    def of(cls, history: Sequence[Played]) -> "Career":
        return cls([each for each in history if each.kind != DUEL and not each.player])

    @classmethod
    def read(cls) -> "Career":
        return cls.of(read_history())

    def highest_rung(self, library: Library) -> int:
        """That is open. A title on Standard or Hard opens the first, and one on a rung the next."""
        won = [each.rung + 1 for each in self.runs if each.won and each.difficulty in (LADDER_FOOT, "hard")]
        return min(len(library[RUNGS]), max(won, default=0))

    def feats(self, library: Library) -> list[Feat]:
        return [feat for feat in library[FEATS].values() if any(_shows(run, feat) for run in self.runs)]

    def legends(self) -> list[Legend]:
        """The latest champion and the latest to fall, and then the ones before them."""
        over = [each for each in self.runs if each.finished]
        places = {
            id(run): [other.won for other in over[:n]].count(run.won) for n, run in enumerate(over[:20])
        }
        return [
            Legend(run.sheet, _story(run))
            for run in sorted(over[:20], key=lambda run: (places[id(run)], not run.won))
            if run.sheet
        ]

    def fresh_seed(self, library: Library) -> int:
        """Of a few that are drawn, the one that would deal the fewest of the last run's events."""
        seen = set(self.runs[0].offers) if self.runs else set()
        seeds = [any_seed() for _ in range(_TRIES if seen else 1)]
        return min(seeds, key=lambda seed: len(seen.intersection(deck(seed, library)[:_USUAL_OFFERS])))

    def next_terms(self, terms: Terms, library: Library) -> Terms:
        return evolve(terms, seed=self.fresh_seed(library), reunion=True)

    def records(self) -> Iterator[str]:
        titles = [each for each in self.runs if each.won]
        yield f"Runs {len(self.runs)}, titles {len(titles)}"
        if rung := max((each.rung for each in titles), default=0):
            yield f"Highest rung won: {rung}"
        if (best := max(self.runs, key=lambda each: each.blow, default=None)) and best.blow:
            yield f"Greatest blow: {best.hero}'s {best.best}"


def _shows(run: Played, feat: Feat) -> bool:
    return (
        (run.won or not feat.won)
        and feat.kind in ("", run.kind)
        and feat.villain in ("", run.villain)
        and all(getattr(run, key) >= getattr(feat, key) for key in ("wins", "rung", "blow", "lessons"))
    )


def _story(run: Played) -> str:
    when = run.saved[:10]
    if run.won:
        return f"Your own champion of {when}, back to defend the title."
    return f"Your own hero of {when}, back to put it right. {run.ended}."


def daily(terms: Terms, library: Library, day: date) -> tuple[Terms, str]:
    """The same for everyone on that date, with the roster id of the day's hero."""
    heroes = characters(library, "hero")
    hero = heroes[SeededDice(f"{day}/daily").pick(len(heroes))]
    return evolve(terms, seed=day.isoformat(), reunion=False), hero.id
