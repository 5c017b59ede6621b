"""Turning Fitness Points into XP or Soul Points (p.97), and spending both."""

from collections.abc import Iterable
from functools import lru_cache

from game.campaign.activity import Activity, Card
from game.campaign.death_warning import death_warning
from game.campaign.events import Learned, SoulVowed
from game.campaign.matchup import in_the_next_bout
from game.campaign.rewards import earn
from game.campaign.run import Run
from game.campaign.souls import creed, gain_point
from game.campaign.tables import SOULS
from game.fighters.advancement import SOUL_MASTER, Quote, buy, catalogue, quote
from game.fighters.builder import load_builder
from game.fighters.changes import changes_between, preview
from game.fighters.sheet import Sheet
from game.rules.decisions import Choice
from game.rules.dice import SeededDice
from game.rules.errors import UserError
from game.rules.parts import Part
from game.rules.plurals import counted
from game.rules.ruleset import Ruleset


class Convert(Activity):
    verb = "convert"

    def candidates(self, run: Run) -> Iterable[Choice]:
        return [Choice(self.verb, name) for name in ("all", "xp", "soul")]

    def price(self, run: Run, choice: Choice) -> int:
        if choice.name == "soul":
            return 1 if run.hero.sheet.is_demonic else run.circuit.soul_price
        return max(1, run.hero.fitness) if choice.name == "all" else 1

    def refusal(self, run: Run, choice: Choice) -> str | None:
        if (price := self.price(run, choice)) > run.hero.fitness:
            return f"needs {counted(price, 'Fitness Point')}: train first"
        is_full = choice.name == "soul" and run.hero.sheet.soul_points == SOUL_MASTER
        return "the Soul meter is full" if is_full else None

    def card(self, run: Run, choice: Choice) -> Card:
        price = self.price(run, choice)
        if choice.name != "soul":
            label = f"Turn {'all Fitness' if choice.name == 'all' else 'one point'} into XP"
            return Card(
                label, "Fitness", f"Gain {price * run.rules.dials.xp_per_fitness} XP.", f"{price} Fitness"
            )
        if run.hero.sheet.is_demonic:
            summary = "Ends the Demonic state, and restores what it withered."
            return Card("Win back your soul", "Fitness", summary, f"{price} Fitness")
        summary = (
            "A Soul Point cancels one attack on you, and gaining it heals you to the threshold above. Four "
            f"or eight buy a Milestone; at {SOUL_MASTER}, dots, merits and Power Level cost 2 XP less."
        )
        return Card("Gain a Soul Point", "Fitness", summary, f"{price} Fitness")

    def perform(self, run: Run, choice: Choice) -> None:
        price = self.price(run, choice)
        run.change(fitness=run.hero.fitness - price)
        if choice.name == "soul":
            gain_point(run, "Training")
        else:
            earn(run, [Part(counted(price, "Fitness Point"), price * run.rules.dials.xp_per_fitness)])


def advised(run: Run) -> tuple[str, ...]:
    """The purchases that the builder recommends, after whatever a Death Attack calls for."""
    warning, to_come = death_warning(run), run.grants < run.most_grants
    urgent = warning and warning.kills and (warning.next_bout or run.grants + 1 >= run.most_grants)
    level = warning.survivable_at if warning and urgent else 0
    return _advised(run.hero.sheet, run.hero.xp, run.market, level, run.circuit.grant * to_come)


@lru_cache(maxsize=8)
def _advised(sheet: Sheet, xp: int, rules: Ruleset, level: int, expected: int) -> tuple[str, ...]:
    levels: list[str] = []
    while sheet.power_level < level and not quote("power-level", sheet, rules, xp).refusal:
        sheet, xp = buy("power-level", sheet, rules, xp)
        levels.append("power-level")
    dice = SeededDice(f"advice/{sheet.name}")
    return (*levels, *load_builder().spend(sheet, xp, rules, dice, expected=expected))


def _currency(offer: Quote) -> str:
    return "Soul Points" if offer.kind == "milestone" else "XP"


def _learn(run: Run, purchase: str) -> None:
    offer = quote(purchase, run.hero.sheet, run.rules)
    sheet, xp = buy(purchase, run.hero.sheet, run.rules, run.hero.xp)
    run.change(sheet=sheet, xp=xp)
    run.events.append(Learned(offer.label, offer.price, _currency(offer)))


class FollowAdvice(Activity):
    verb = "advice"

    def refusal(self, run: Run, choice: Choice) -> str | None:
        return None if advised(run) else f"nothing is worth buying yet with {run.hero.xp} XP"

    def outcome(self, run: Run) -> tuple[list[Quote], Sheet]:
        sheet, xp, offers = run.hero.sheet, run.hero.xp, []
        for purchase in advised(run):
            offers.append(quote(purchase, sheet, run.rules))
            sheet, xp = buy(purchase, sheet, run.rules, xp)
        return offers, sheet

    def card(self, run: Run, choice: Choice) -> Card:
        offers, _ = self.outcome(run)
        summary = ", ".join(offer.label for offer in offers) + "." if offers else ""
        cost = f"{sum(offer.xp for offer in offers)} XP"
        if points := sum(offer.price - offer.xp for offer in offers):
            cost += f", {points} Soul Points"
        return Card("Spend as your coach advises", "Growth", summary, cost)

    def changes(self, run: Run, choice: Choice) -> list[str]:
        after = self.outcome(run)[1]
        changes = [
            *in_the_next_bout(run, run.hero.sheet, after),
            *changes_between(run.hero.sheet, after, run.rules),
        ]
        return [str(change) for change in changes]

    def perform(self, run: Run, choice: Choice) -> None:
        for purchase in advised(run):
            _learn(run, purchase)


@lru_cache(maxsize=8)
def _catalogue(sheet: Sheet, xp: int, rules: Ruleset) -> dict[str, Quote]:
    return {offer.id: offer for offer in catalogue(sheet, rules, xp)}


class Learn(Activity):
    verb = "learn"

    def candidates(self, run: Run) -> Iterable[Choice]:
        return [Choice(self.verb, key) for key in _catalogue(run.hero.sheet, run.hero.xp, run.rules)]

    def spelled(self, run: Run, words: str) -> Choice | None:
        return Choice(self.verb, words) if words.startswith(("technique:", "power:design:")) else None

    def recognises(self, run: Run, choice: Choice) -> bool:
        listed = choice.name in _catalogue(run.hero.sheet, run.hero.xp, run.rules)
        return not choice.target and (listed or choice == self.spelled(run, choice.name))

    def offer(self, run: Run, choice: Choice) -> Quote:
        sheet, xp, rules = run.hero.sheet, run.hero.xp, run.rules
        return _catalogue(sheet, xp, rules).get(choice.name) or quote(choice.name, sheet, rules, xp)

    def refusal(self, run: Run, choice: Choice) -> str | None:
        try:
            offer = self.offer(run, choice)
            if (
                offer.kind == "form"
                and not offer.refusal
                and quote(choice.name, run.hero.sheet, run.market).refusal
            ):
                return f"{offer.label} must wait until you have won a bout"
            return offer.refusal
        except UserError as error:
            return str(error)

    def card(self, run: Run, choice: Choice) -> Card:
        offer = self.offer(run, choice)
        return Card(
            offer.label, "Growth", offer.summary, f"{offer.price} {_currency(offer)}", shelf=offer.kind
        )

    def changes(self, run: Run, choice: Choice) -> list[str]:
        return [str(change) for change in preview(self.offer(run, choice), run.hero.sheet, run.rules)]

    def perform(self, run: Run, choice: Choice) -> None:
        _learn(run, choice.name)


class Vow(Activity):
    """Only before the first bout: a soul is not changed to suit the draw."""

    verb = "vow"

    def candidates(self, run: Run) -> Iterable[Choice]:
        return [] if run.history else [Choice(self.verb, key) for key in run.rules[SOULS]]

    def refusal(self, run: Run, choice: Choice) -> str | None:
        return "that is your Z-Soul already" if choice.name == run.hero.sheet.soul else None

    def card(self, run: Run, choice: Choice) -> Card:
        soul = run.rules[SOULS][choice.name]
        return Card(soul.name, "Soul", f"{soul.summary} {creed(soul, run)}")

    def perform(self, run: Run, choice: Choice) -> None:
        run.rewrite(soul=choice.name)
        run.events.append(SoulVowed(choice.name))
