"""What comes looking for the hero: the villain's goons, and an offer of fusion."""

from game.campaign.activity import Activity, Card, Chance
from game.campaign.events import Fused
from game.campaign.machine import fire
from game.campaign.openings import AMBUSH_ROUNDS
from game.campaign.rewards import pay
from game.campaign.rivals import squad_of
from game.campaign.run import Run
from game.campaign.souls import Conduct, soul_of
from game.campaign.states import State, Trigger
from game.campaign.story import tell
from game.fighters.changes import changes_between
from game.fighters.fusion import fuse
from game.fighters.innate import resting_profile
from game.fighters.sheet import Sheet
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.dice import Pool
from game.rules.odds import at_least

_MENACE_PER_DC = 6


def _evade(run: Run, moment: str) -> None:
    tell(run, moment, squad=squad_of(run, run.menace).name)
    fire(run, Trigger.EVADE)


def _shame(run: Run) -> str:
    return "Your Z-Soul would lose a point." if soul_of(run).lapse == Conduct.SHIRKS else ""


class Stand(Activity):
    verb = "fight"
    state = State.WAYLAID

    def card(self, run: Run, choice: Choice) -> Card:
        summary = (
            f"In open country, for up to {AMBUSH_ROUNDS} rounds. Unless you spot them, they strike first."
        )
        return Card("Stand and fight", "Ambush", summary)

    def perform(self, run: Run, choice: Choice) -> None:
        fire(run, Trigger.FIGHT)


class Sneak(Activity):
    verb = "sneak"
    state = State.WAYLAID

    def terms(self, run: Run) -> tuple[Pool, int]:
        return resting_profile(run.hero.sheet, run.rules).pool(Stat.SNEAK), 1 + run.menace // _MENACE_PER_DC

    def card(self, run: Run, choice: Choice) -> Card:
        pool, dc = self.terms(run)
        summary = f"Dexterity + Stealth: {pool.dice} dice against DC {dc}. Fail, and you fight them anyway."
        odds = (Chance("escape", at_least(pool, dc)),)
        return Card("Slip away", "Ambush", summary, odds=odds, warning=_shame(run))

    def perform(self, run: Run, choice: Choice) -> None:
        pool, dc = self.terms(run)
        if run.test("sneak", "Stealth", pool, dc).successes >= dc:
            _evade(run, "slipped-away")
        else:
            fire(run, Trigger.FIGHT)


class Bribe(Activity):
    verb = "bribe"
    state = State.WAYLAID

    def price(self, run: Run) -> int:
        return run.menace * run.rules.dials.bribe_zeni

    def refusal(self, run: Run, choice: Choice) -> str | None:
        price = self.price(run)
        return f"they want {price} Zeni, and you have {run.hero.zeni}" if price > run.hero.zeni else None

    def card(self, run: Run, choice: Choice) -> Card:
        cost = f"{self.price(run)} Zeni"
        return Card("Pay them off", "Ambush", "No fight, no wounds and no XP.", cost, warning=_shame(run))

    def perform(self, run: Run, choice: Choice) -> None:
        pay(run, -self.price(run), "The bribe")
        _evade(run, "bribed")


class Fuse(Activity):
    verb = "fuse"
    state = State.FUSION
    takes_a_day = True

    def fused(self, run: Run) -> Sheet:
        return fuse(run.hero.sheet, run.rivals[run.suitor].sheet, run.rules)

    def card(self, run: Run, choice: Choice) -> Card:
        summary = "Keep the better of every rating, and gain two Power Levels. It can be done only once."
        return Card(f"Fuse with {run.suitor}", "Fusion", summary, "1 day")

    def changes(self, run: Run, choice: Choice) -> list[str]:
        return [str(change) for change in changes_between(run.hero.sheet, self.fused(run), run.rules)]

    def perform(self, run: Run, choice: Choice) -> None:
        tell(run, "fused", partner=run.suitor)
        run.events.append(Fused(run.suitor, tuple(self.changes(run, choice))))
        run.change(sheet=self.fused(run))
        fire(run, Trigger.ANSWER)


class Refuse(Activity):
    verb = "refuse"
    state = State.FUSION

    def card(self, run: Run, choice: Choice) -> Card:
        return Card("Stay yourself", "Fusion", "Keep the day. A stronger partner may yet offer.")

    def perform(self, run: Run, choice: Choice) -> None:
        tell(run, "fusion-refused", partner=run.suitor)
        fire(run, Trigger.ANSWER)
