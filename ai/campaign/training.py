"""The drills that pay the most Fitness Points on average."""

from game.campaign.activities.training import (
    INTENSITIES,
    MOST_DRILLS,
    Train,
    book_dc,
    intensities_of,
    training_pool,
)
from game.campaign.campaign import Campaign
from game.rules.decisions import Advice, Choice
from game.rules.dice import Pool
from game.rules.odds import at_least


def pushed(pool: Pool, passed: int, pot: int, intensity: int) -> float:
    """The pot that one more drill leads to, played on well. The dice lost to 1s are left out."""
    grown = pot + intensity
    further = [pushed(pool, passed + 1, grown, each) for each in INTENSITIES if passed + 1 < MOST_DRILLS]
    return at_least(pool, intensity + passed) * max([grown, *further])


def fitness_from(view: Campaign, choice: Choice) -> float:
    pool, plan = training_pool(view), intensities_of(choice)
    if view.rules.dials.push_your_luck:
        return pushed(pool, 0, 0, plan[0])
    return at_least(pool, book_dc(plan)) * sum(plan)


def best_plan(view: Campaign) -> Advice:
    best = max(Train().candidates(view), key=lambda choice: fitness_from(view, choice))
    pays = f"about {fitness_from(view, best):.1f} Fitness Points"
    return Advice(best, f"With {training_pool(view).dice} dice this pays the most: {pays}.")


def best_drill(view: Campaign) -> Advice:
    workout = view.workouts[-1]
    pool, pot = training_pool(view, workout.dice_lost), workout.fitness
    worth, intensity = max((pushed(pool, len(workout.drills), pot, each), each) for each in INTENSITIES)
    if worth <= pot:
        return Advice(Choice("bank"), f"Pushing on is worth about {worth:.1f}, and the pot holds {pot}.")
    return Advice(
        Choice("drill", str(intensity)), f"Pushing on is worth about {worth:.1f}, against {pot} now."
    )
