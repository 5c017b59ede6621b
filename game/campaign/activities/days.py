"""The other uses of a day: sparring, scouting and rest."""

from collections.abc import Iterable
from itertools import product
from math import fsum, prod

from game.campaign.activity import Activity, Card, Chance
from game.campaign.events import Mended, Scouted
from game.campaign.healing import NIGHT, heal_naturally
from game.campaign.machine import fire
from game.campaign.openings import SPARRING_ROUNDS, sparring_partner
from game.campaign.rewards import sparring_xp
from game.campaign.run import Run
from game.campaign.scouting import FINDS_TO_PREPARE, SCOUTING_DC, SKILLS, finding, scouting_pool
from game.campaign.states import Trigger
from game.campaign.story import tell
from game.combat.model.condition_names import Condition
from game.combat.model.tables import CONDITIONS
from game.rules.decisions import Choice
from game.rules.odds import at_least


class Spar(Activity):
    verb = "spar"
    takes_a_day = True

    def candidates(self, run: Run) -> Iterable[Choice]:
        partner = sparring_partner(run)
        return [Choice(self.verb, target=partner)] if partner else []

    def refusal(self, run: Run, choice: Choice) -> str | None:
        return "you have sparred since the last bout" if run.sparred else None

    def card(self, run: Run, choice: Choice) -> Card:
        least, most = (sparring_xp(run, each) for each in run.difficulty.session_xp)
        summary = (
            f"{SPARRING_ROUNDS} rounds for {least} XP, or {most} if you win. Lost Life, injuries and wear "
            "stay with you until they heal or you repair."
        )
        warning = "No day would be left to rest." if run.days == 1 else ""
        return Card(f"Spar with {choice.target}", "Days", summary, "1 day", warning=warning)

    def perform(self, run: Run, choice: Choice) -> None:
        fire(run, Trigger.SPAR)


class Scout(Activity):
    verb = "scout"
    takes_a_day = True

    def candidates(self, run: Run) -> Iterable[Choice]:
        return [Choice(self.verb, target=name) for name in run.upcoming.foes]

    def refusal(self, run: Run, choice: Choice) -> str | None:
        return None if _untried(run, choice.target) else "nothing is left to find out"

    def card(self, run: Run, choice: Choice) -> Card:
        chances = {s: at_least(scouting_pool(run, s), SCOUTING_DC) for s in _untried(run, choice.target)}
        wanted = FINDS_TO_PREPARE - (len(SKILLS) - len(chances))
        ways = product(*(((1, chance), (0, 1 - chance)) for chance in chances.values()))
        ready = fsum(
            prod(p for _, p in way) for way in ways if max(1, sum(found for found, _ in way)) >= wanted
        )
        if chances:
            chances[next(iter(chances))] += prod(1 - chance for chance in chances.values())
        boon = run.rules[CONDITIONS][Condition.PREPARED]
        summary = (
            "Knowledge finds techniques, Search forms and gear, Listen habits and any ambush. "
            f"A day always finds one. With two you are {boon.name}: {boon.summary}"
        )
        odds = (Chance("prepared", ready), *(Chance(SKILLS[s], chance) for s, chance in chances.items()))
        return Card(f"Scout {choice.target}", "Days", summary, "1 day", odds, shelf="scouting")

    def perform(self, run: Run, choice: Choice) -> None:
        name, untried = choice.target, _untried(run, choice.target)
        found = [
            skill
            for skill in untried
            if run.test(skill, skill.title(), scouting_pool(run, skill), SCOUTING_DC).successes >= SCOUTING_DC
        ] or untried[:1]
        run.scouted = {**run.scouted, name: (*run.scouted.get(name, ()), *found)}
        run.events.append(Scouted(name, tuple(str(finding(run, name, skill)) for skill in found)))
        heal_naturally(run, NIGHT)


def _untried(run: Run, name: str) -> list[str]:
    return [skill for skill in SKILLS if skill not in run.scouted.get(name, ())]


class Rest(Activity):
    verb = "rest"
    takes_a_day = True

    def refusal(self, run: Run, choice: Choice) -> str | None:
        return None if run.hero.wounds or run.hero.injuries else "you are unhurt"

    def card(self, run: Run, choice: Choice) -> Card:
        return Card("Rest", "Days", "Restores all your Life, and mends your injuries.", "1 day")

    def changes(self, run: Run, choice: Choice) -> list[str]:
        life = [f"Life {100 - run.hero.wounds}% to 100%"] * bool(run.hero.wounds)
        return life + [f"{run.rules[CONDITIONS][key].name} mends" for key in run.hero.injuries]

    def perform(self, run: Run, choice: Choice) -> None:
        tell(run, "rest")
        run.events.append(Mended("Rest", run.hero.wounds, run.hero.injuries))
        run.change(wounds=0, injuries=())
