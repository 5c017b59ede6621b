"""Going on to the next bout, and to the champion's wish."""

from collections.abc import Iterable

from game.campaign.activity import Activity, Card
from game.campaign.death_warning import death_warning
from game.campaign.kinds.registry import KINDS
from game.campaign.machine import fire
from game.campaign.organiser import Organiser
from game.campaign.run import Run
from game.campaign.states import State, Trigger
from game.campaign.tables import WISHES
from game.fighters.advancement import POWER_LEVEL_XP
from game.rules.decisions import Choice
from game.rules.plurals import counted


class Enter(Activity):
    verb = "fight"

    def card(self, run: Run, choice: Choice) -> Card:
        hero, fixture, warning = run.hero, run.upcoming, death_warning(run)
        unused = [
            *[counted(run.days, "day")] * bool(run.days),
            *[counted(hero.fitness, "Fitness Point")] * bool(hero.fitness),
            *[f"{hero.xp} XP"] * (hero.xp >= POWER_LEVEL_XP),
        ]
        cautions = [
            *["A Death Attack would defeat you outright."]
            * bool(warning and warning.next_bout and warning.kills),
            *["Still hurt."] * bool(hero.wounds or hero.injuries),
            *[f"Unused: {', '.join(unused)}."] * bool(unused),
        ]
        summary = f"Against {', '.join(fixture.foes)}."
        return Card(f"Fight: {fixture.title}", "Onward", summary, warning=" ".join(cautions))

    def perform(self, run: Run, choice: Choice) -> None:
        fire(run, Trigger.FIGHT)


MOVE_ON = Choice("continue")


class FightOtherBouts(Activity):
    """The only choice in its state, so a session makes it without asking."""

    verb = MOVE_ON.verb
    state = State.ELSEWHERE

    def card(self, run: Run, choice: Choice) -> Card:
        return Card("Continue", "Onward", "The other bouts are fought.")

    def perform(self, run: Run, choice: Choice) -> None:
        KINDS[run.terms.kind].advance(Organiser(run), run.official[-1].winners)
        fire(run, Trigger.MOVE_ON)


class MakeWish(Activity):
    verb = "wish"
    state = State.WISH

    def candidates(self, run: Run) -> Iterable[Choice]:
        return [Choice(self.verb, key) for key in run.rules[WISHES]]

    def card(self, run: Run, choice: Choice) -> Card:
        wish = run.rules[WISHES][choice.name]
        return Card(wish.name, "Wish", wish.summary)

    def perform(self, run: Run, choice: Choice) -> None:
        run.wish = choice.name
        fire(run, Trigger.WISH)
