"""Going on to the next bout, and to the champion's wish."""

from collections.abc import Iterable

from game.campaign.activities.encounters import waylay
from game.campaign.activity import Activity, Card, counted
from game.campaign.death_warning import death_warning
from game.campaign.events import CampaignEnded, StoryTold
from game.campaign.fights import begin_fight, entrants_of
from game.campaign.records import FightKind
from game.campaign.run import Run
from game.campaign.tables import WISHES
from game.fighters.advancement import POWER_LEVEL_XP
from game.rules.decisions import Choice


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
        if run.menace:
            waylay(run)
            return
        fixture = run.upcoming
        foes = [*entrants_of(run, fixture.foes), *filter(None, [fixture.intruder])]
        run.days = 0
        run.go("fight")
        begin_fight(run, FightKind.BOUT, fixture.title, foes, fixture.stage)


class MakeWish(Activity):
    verb = "wish"
    state = "wish"

    def candidates(self, run: Run) -> Iterable[Choice]:
        return [Choice(self.verb, key) for key in run.rules[WISHES]]

    def card(self, run: Run, choice: Choice) -> Card:
        wish = run.rules[WISHES][choice.name]
        return Card(wish.name, "Wish", wish.summary)

    def perform(self, run: Run, choice: Choice) -> None:
        run.wish = choice.name
        granted = run.rules[WISHES][choice.name].granted.replace("{hero}", run.hero.name)
        run.events += [StoryTold("wish", granted), CampaignEnded(True, run.hero.name)]
        run.go("wish")
