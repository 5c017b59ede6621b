"""Which events and mentors are on offer. The order is the seed's, whatever the hero does."""

from game.campaign.offer_tables import EVENTS, MENTORS
from game.campaign.run import Run
from game.rules.dice import SeededDice
from game.rules.library import Library
from game.rules.seeds import Seed


def deck(seed: Seed, library: Library) -> list[str]:
    dice = SeededDice(f"{seed}/events")
    return sorted(
        (key for key, each in library[EVENTS].items() if not each.follows), key=lambda _: dice.chance()
    )


def open_camp(run: Run) -> None:
    """What was owed comes to call, and the last camp's offers have gone."""
    run.callers, run.owed, run.offers, run.mentor = run.callers + run.owed, (), (), ""
    if run.rules.dials.offers and run.days:
        dice, first = run.stream("mentors"), run.start.mentor if run.start else ""
        mentors = sorted(run.rules[MENTORS], key=lambda key: (key != first, dice.chance()))
        run.mentor = next((key for key in mentors if key not in run.dealt), "")
        run.dealt += (run.mentor,) * bool(run.mentor)
        turn_the_day(run)


def turn_the_day(run: Run, leaving: tuple[str, ...] = ()) -> None:
    """New offers take the place of those that are leaving, and of any that was taken."""
    wanted = run.rules.dials.offers * bool(run.days)
    kept = tuple(key for key in run.offers if wanted and key not in leaving)
    is_last_camp = run.grants >= run.most_grants
    fresh = [
        key
        for key in (deck(run.terms.seed, run.rules) if wanted else ())
        if key not in run.dealt and not (is_last_camp and run.rules[EVENTS][key].has_sequel)
    ][: wanted - len(kept)]
    run.offers, run.dealt = (*kept, *fresh), (*run.dealt, *fresh)
