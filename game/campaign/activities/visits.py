"""Looking in on an event or a mentor, and choosing what to do there."""

from collections.abc import Iterable

from game.campaign.activity import Activity, Card, Chance
from game.campaign.events import WayChosen
from game.campaign.healing import NIGHT, heal_naturally
from game.campaign.machine import fire
from game.campaign.offer_tables import EVENTS, Way, happening
from game.campaign.outcomes import attempt, befall, chance_of, in_words, pool_for, sheet_after
from game.campaign.rewards import earn, pay
from game.campaign.run import Run
from game.campaign.states import State, Trigger
from game.campaign.story import filled, tell
from game.fighters.changes import changes_between
from game.fighters.legality import problems
from game.rules.decisions import Choice
from game.rules.parts import Part


class Visit(Activity):
    """Looking is free. The day goes only on doing something."""

    verb = "visit"

    def candidates(self, run: Run) -> Iterable[Choice]:
        return [Choice(self.verb, key) for key in (*run.offers, run.mentor) if key and run.days]

    def card(self, run: Run, choice: Choice) -> Card:
        event = happening(choice.name, run.rules)
        is_leaving = run.days == 1 or choice.name in run.offers[:1]
        stay = "mentor" if choice.name == run.mentor else "today only" if is_leaving else "till tomorrow"
        return Card(event.name, "Offers", filled(run, event.summary), "1 day", shelf=stay)

    def perform(self, run: Run, choice: Choice) -> None:
        run.visiting = choice.name
        fire(run, Trigger.VISIT)


def ways_of(run: Run) -> dict[str, Way]:
    return dict(happening(run.visiting, run.rules).ways)


def obstacle(run: Run, way: Way) -> str | None:
    if way.then.soul + (run.hero.sheet.soul_points or 0) < 0:
        return "you have no Soul Point to lose"
    if way.then.gift and way.then.gift in run.gifts:
        return "you have that gift already"
    is_taught = way.then.form or way.then.technique
    if is_taught and (broken := problems(sheet_after(run, way.then)[0], run.rules)):
        return f"it is beyond you: {broken[0]}"
    return f"costs {way.zeni} Zeni, and you have {run.hero.zeni}" if way.zeni > run.hero.zeni else None


def _has_called(run: Run) -> bool:
    """It has come to the hero, and takes no day."""
    return run.visiting not in (*run.offers, run.mentor)


class Choose(Activity):
    verb = "choose"
    state = State.OFFER

    def spends_a_day(self, run: Run) -> bool:
        return not _has_called(run)

    def candidates(self, run: Run) -> Iterable[Choice]:
        return [Choice(self.verb, key) for key in ways_of(run)]

    def refusal(self, run: Run, choice: Choice) -> str | None:
        return obstacle(run, ways_of(run)[choice.name])

    def card(self, run: Run, choice: Choice) -> Card:
        way = ways_of(run)[choice.name]
        cost = ", ".join(["1 day"] * self.spends_a_day(run) + [f"{way.zeni} Zeni"] * bool(way.zeni))
        chance = chance_of(run, way)
        if way.won_within or not way.test:
            return Card(
                way.name, "Offer", f"Gives {in_words(run, way.then if chance else way.otherwise)}.", cost
            )
        summary = (
            f"{way.tested}: {pool_for(run, way).dice} dice against DC {way.dc}. "
            f"Pass: {in_words(run, way.then)}. Fail: {in_words(run, way.otherwise)}."
        )
        return Card(way.name, "Offer", summary, cost, (Chance("pass", chance),))

    def changes(self, run: Run, choice: Choice) -> list[str]:
        after, _ = sheet_after(run, ways_of(run)[choice.name].then)
        return [str(change) for change in changes_between(run.hero.sheet, after, run.rules)]

    def perform(self, run: Run, choice: Choice) -> None:
        key, way = run.visiting, ways_of(run)[choice.name]
        cause = happening(key, run.rules).name
        run.events.append(WayChosen(cause, way.name))
        pay(run, -way.zeni, cause)
        outcome = attempt(run, way)
        befall(run, outcome, cause)
        heal_naturally(run, NIGHT * self.spends_a_day(run))
        run.lessons += key not in run.rules[EVENTS] and outcome is way.then
        run.offers = tuple(each for each in run.offers if each != key)
        run.mentor = "" if key == run.mentor else run.mentor
        fire(run, Trigger.ANSWER)


class WalkOn(Activity):
    verb = "leave"
    state = State.OFFER

    def candidates(self, run: Run) -> Iterable[Choice]:
        """A caller must be answered, unless no answer is possible."""
        is_stuck = all(obstacle(run, way) for way in ways_of(run).values())
        return [Choice(self.verb)] * (is_stuck or not _has_called(run))

    def card(self, run: Run, choice: Choice) -> Card:
        return Card("Walk on", "Offer", "Keep the day for something else.")

    def perform(self, run: Run, choice: Choice) -> None:
        fire(run, Trigger.ANSWER)


class PrivateLesson(Activity):
    verb = "lesson"
    takes_a_day = True

    def candidates(self, run: Run) -> Iterable[Choice]:
        return [Choice(self.verb)] * bool(run.rules.dials.lesson_xp)

    def refusal(self, run: Run, choice: Choice) -> str | None:
        price, zeni = run.rules.dials.lesson_zeni, run.hero.zeni
        return f"costs {price} Zeni, and you have {zeni}" if price > zeni else None

    def card(self, run: Run, choice: Choice) -> Card:
        dials = run.rules.dials
        summary = f"A sure {dials.lesson_xp} XP, with no roll."
        return Card("Pay for a private lesson", "Days", summary, f"1 day, {dials.lesson_zeni} Zeni")

    def perform(self, run: Run, choice: Choice) -> None:
        tell(run, "lesson")
        pay(run, -run.rules.dials.lesson_zeni, "The fee")
        earn(run, [Part("the lesson", run.rules.dials.lesson_xp)])
        heal_naturally(run, NIGHT)
