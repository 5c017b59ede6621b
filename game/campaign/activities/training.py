"""Training drills (p.97): as the book has them, or pushed one at a time."""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement

from attrs import evolve

from game.campaign.activity import Activity, Card, Chance
from game.campaign.events import TrainingEnded
from game.campaign.healing import NIGHT, heal_naturally
from game.campaign.machine import fire
from game.campaign.records import Drill
from game.campaign.run import Run
from game.campaign.states import State, Trigger
from game.campaign.tables import DRILLS
from game.fighters.innate import resting_profile
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.dice import Pool, Throw
from game.rules.odds import at_least
from game.rules.plurals import counted

MOST_DRILLS = 5
INTENSITIES = (1, 2, 3)
_HIGHEST_LISTED_DC = 7
_WOUNDS_PER_DIE = 25


def training_pool(run: Run, dice_lost: int = 0) -> Pool:
    """A die fewer for each injury, and for each quarter of Life missing."""
    hero = run.hero
    pool = resting_profile(hero.sheet, run.rules).pool(Stat.TRAINING)
    dice = pool.dice - len(hero.injuries) - hero.wounds // _WOUNDS_PER_DIE - dice_lost
    return pool._replace(dice=max(1, dice), cancel=not run.rules.dials.push_your_luck)


def intensities_of(choice: Choice) -> list[int]:
    return [int(figure) for figure in choice.name.split("+")]


def book_dc(intensities: Sequence[int]) -> int:
    """For every roll of the day: the number of conditions plus all their intensities."""
    return len(intensities) + sum(intensities)


def _choice(verb: str, intensities: Iterable[int]) -> Choice:
    return Choice(verb, "+".join(map(str, intensities)))


def _drill(run: Run, intensity: int, dc: int) -> Throw:
    """Throw one drill, and add it to the day's workout."""
    workout, conditions = run.workouts[-1], list(run.rules[DRILLS].values())
    condition = conditions[(len(run.workouts) - 1 + len(workout.drills)) % len(conditions)]
    pool = training_pool(run, workout.dice_lost)
    throw = run.test("training", f"{condition.name}, intensity {intensity}", pool, dc)
    drill = Drill(
        condition=condition.id, intensity=intensity, dice=pool.dice, dc=dc, successes=throw.successes
    )
    _revise(run, drills=(*workout.drills, drill), fitness=workout.fitness + intensity * drill.passed)
    return throw


def _revise(run: Run, **changes: object) -> None:
    run.workouts = (*run.workouts[:-1], evolve(run.workouts[-1], **changes))  # type: ignore[arg-type]


def _push(run: Run, intensity: int) -> None:
    """Each drill is one harder than the last, its 1s leave the pool, and a failure loses the pot."""
    throw = _drill(run, intensity, intensity + len(run.workouts[-1].drills))
    workout = run.workouts[-1]
    _revise(run, dice_lost=workout.dice_lost + throw.faces.count(1))
    if not workout.drills[-1].passed:
        _revise(run, fitness=0)
        _stop(run, forfeited=workout.fitness)
    elif len(workout.drills) == MOST_DRILLS:
        _stop(run)


def _stop(run: Run, forfeited: int = 0) -> None:
    """Each roll with no successes at all costs a day of training."""
    workout = run.workouts[-1]
    run.barred = sum(not drill.successes for drill in workout.drills)
    run.change(fitness=run.hero.fitness + workout.fitness)
    run.events.append(TrainingEnded(workout.fitness, forfeited, min(run.barred, run.days)))
    heal_naturally(run, NIGHT)
    fire(run, Trigger.STOP)


def _odds(pool: Pool, dc: int, label: str = "pass") -> tuple[Chance, ...]:
    return Chance(label, at_least(pool, dc)), Chance("strain", 1 - at_least(pool, 1))


class Train(Activity):
    verb = "train"
    takes_a_day = True

    def candidates(self, run: Run) -> Iterable[Choice]:
        counts = (1,) if run.rules.dials.push_your_luck else range(1, MOST_DRILLS + 1)
        plans = (plan[::-1] for count in counts for plan in combinations_with_replacement(INTENSITIES, count))
        return [_choice(self.verb, plan) for plan in plans if book_dc(plan) <= _HIGHEST_LISTED_DC]

    def spelled(self, run: Run, words: str) -> Choice | None:
        is_plan = re.fullmatch(r"[0-9]([ ,+]+[0-9]){0,20}", words)
        return _choice(self.verb, map(int, re.findall("[0-9]", words))) if is_plan else None

    def refusal(self, run: Run, choice: Choice) -> str | None:
        plan = intensities_of(choice)
        if run.barred:
            return f"strained: no training for {counted(run.barred, 'day')}"
        if not set(plan) <= set(INTENSITIES):
            return "an intensity is 1, 2 or 3"
        if run.rules.dials.push_your_luck and len(plan) > 1:
            return "drills are chosen one at a time"
        return f"a day holds at most {MOST_DRILLS} conditions" if len(plan) > MOST_DRILLS else None

    def card(self, run: Run, choice: Choice) -> Card:
        plan, pool = intensities_of(choice), training_pool(run)
        strain = "A roll with no successes strains you: no training for a day."
        if run.rules.dials.push_your_luck:
            summary = (
                f"{pool.dice} dice against DC {plan[0]}, for {counted(plan[0], 'Fitness Point')}. "
                f"Then bank the pot, or risk it on a harder drill. {strain}"
            )
            return Card(f"Train at intensity {plan[0]}", "Days", summary, "1 day", _odds(pool, plan[0]))
        dc = book_dc(plan)
        summary = (
            f"{counted(len(plan), 'roll')} of {pool.dice} dice against DC {dc}. Each pass pays its "
            f"intensity in Fitness Points: {at_least(pool, dc) * sum(plan):.2f} on average. {strain}"
        )
        odds = _odds(pool, dc, "pass each" if len(plan) > 1 else "pass")
        return Card(f"Train at intensity {' + '.join(map(str, plan))}", "Days", summary, "1 day", odds)

    def perform(self, run: Run, choice: Choice) -> None:
        plan = intensities_of(choice)
        fire(run, Trigger.TRAIN)
        if run.rules.dials.push_your_luck:
            _push(run, plan[0])
            return
        for intensity in plan:
            _drill(run, intensity, book_dc(plan))
        _stop(run)


class Bank(Activity):
    verb = "bank"
    state = State.DRILL

    def card(self, run: Run, choice: Choice) -> Card:
        pot = counted(run.workouts[-1].fitness, "Fitness Point")
        return Card(f"Bank {pot}", "Drill", "Stop for the day, and keep the pot.")

    def perform(self, run: Run, choice: Choice) -> None:
        _stop(run)


class Push(Activity):
    verb = "drill"
    state = State.DRILL

    def candidates(self, run: Run) -> Iterable[Choice]:
        return [_choice(self.verb, [intensity]) for intensity in INTENSITIES]

    def card(self, run: Run, choice: Choice) -> Card:
        workout, intensity = run.workouts[-1], int(choice.name)
        pool, dc = training_pool(run, workout.dice_lost), intensity + len(workout.drills)
        summary = (
            f"{pool.dice} dice against DC {dc}. A pass makes the pot {workout.fitness + intensity}; "
            "a failure empties it. Dice that show 1 are out for the day."
        )
        return Card(f"Push on at intensity {intensity}", "Drill", summary, "risks the pot", _odds(pool, dc))

    def perform(self, run: Run, choice: Choice) -> None:
        _push(run, int(choice.name))
