"""What comes looking for the hero: the villain's goons, and an offer of fusion."""

from attrs import evolve

from game.campaign.activity import Activity, Card, Chance
from game.campaign.events import Fused
from game.campaign.fights import begin_fight
from game.campaign.records import FightKind
from game.campaign.rewards import pay
from game.campaign.rivals import squad_of
from game.campaign.run import Run
from game.campaign.souls import Conduct, judge, soul_of
from game.campaign.story import tell
from game.combat.battleground.generation import roll_stage
from game.combat.model.setup import Entrant
from game.fighters.changes import changes_between
from game.fighters.fusion import fuse
from game.fighters.innate import resting_profile
from game.fighters.sheet import Sheet
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.dice import Pool
from game.rules.odds import at_least

_AMBUSH_ROUNDS = 8
_ZENI_PER_MENACE = 20
_MENACE_PER_DC = 6


def waylay(run: Run) -> None:
    tell(run, "waylaid", squad=squad_of(run, run.menace).name)
    run.go("waylay")


def _spring(run: Run) -> None:
    """Whoever has listened about town cannot be surprised."""
    squad = squad_of(run, run.menace)
    warned = any(Stat.LISTEN in run.scouted.get(name, ()) for name in run.upcoming.foes)
    stage = roll_stage(run.stream(f"ambush/{run.wins}"), run.rules)
    stage = evolve(stage, ambush="" if warned else squad.name, round_limit=_AMBUSH_ROUNDS)
    run.menace = 0
    run.go("fight")
    begin_fight(run, FightKind.AMBUSH, "Ambush", [Entrant(sheet=squad)], stage)


def _evade(run: Run, moment: str) -> None:
    tell(run, moment, squad=squad_of(run, run.menace).name)
    judge(run, {Conduct.SHIRKS: True})
    run.menace = 0
    run.go("evade")


def _shame(run: Run) -> str:
    return "Your Z-Soul would lose a point." if soul_of(run).lapse == Conduct.SHIRKS else ""


class Stand(Activity):
    verb = "fight"
    state = "waylaid"

    def card(self, run: Run, choice: Choice) -> Card:
        summary = (
            f"In open country, for up to {_AMBUSH_ROUNDS} rounds. Unless you spot them, they strike first."
        )
        return Card("Stand and fight", "Ambush", summary)

    def perform(self, run: Run, choice: Choice) -> None:
        _spring(run)


class Sneak(Activity):
    verb = "sneak"
    state = "waylaid"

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
            _spring(run)


class Bribe(Activity):
    verb = "bribe"
    state = "waylaid"

    def refusal(self, run: Run, choice: Choice) -> str | None:
        price = run.menace * _ZENI_PER_MENACE
        return f"they want {price} Zeni, and you have {run.hero.zeni}" if price > run.hero.zeni else None

    def card(self, run: Run, choice: Choice) -> Card:
        cost = f"{run.menace * _ZENI_PER_MENACE} Zeni"
        return Card("Pay them off", "Ambush", "No fight, no wounds and no XP.", cost, warning=_shame(run))

    def perform(self, run: Run, choice: Choice) -> None:
        pay(run, -run.menace * _ZENI_PER_MENACE, "The bribe")
        _evade(run, "bribed")


class Fuse(Activity):
    verb = "fuse"
    state = "fusion"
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
        run.suitor = ""
        run.go("answer")


class Refuse(Activity):
    verb = "refuse"
    state = "fusion"

    def card(self, run: Run, choice: Choice) -> Card:
        return Card("Stay yourself", "Fusion", "Keep the day. A stronger partner may yet offer.")

    def perform(self, run: Run, choice: Choice) -> None:
        tell(run, "fusion-refused", partner=run.suitor)
        run.suitor = ""
        run.go("answer")
