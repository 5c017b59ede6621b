"""Buying, selling, repairing and using gear (p.72-74). None of it takes a day."""

from collections.abc import Iterable

from attrs import evolve

from game.campaign.activity import Activity, Card
from game.campaign.events import GearHandled, Mended
from game.campaign.run import Run
from game.combat.attack.gear_damage import without_one
from game.fighters.changes import changes_between
from game.fighters.equipment import default_worn
from game.fighters.innate import resting_profile, traits_of
from game.fighters.tables import GEAR, Gear
from game.rules.decisions import Choice

_MOST_OWNED = {"consumable": 3, "weapon": 2}


class Dealing(Activity):
    """Something done with one item."""

    def suits(self, run: Run, item: Gear) -> bool:
        return item.id in run.hero.sheet.gear

    def price(self, run: Run, item: Gear) -> int:
        return 0

    def gear_after(self, run: Run, item: Gear) -> tuple[str, ...]:
        return run.hero.sheet.gear

    def candidates(self, run: Run) -> Iterable[Choice]:
        return [Choice(self.verb, key) for key, item in run.rules[GEAR].items() if self.suits(run, item)]

    def refusal(self, run: Run, choice: Choice) -> str | None:
        price, zeni = self.price(run, run.rules[GEAR][choice.name]), run.hero.zeni
        return f"costs {price} Zeni, and you have {zeni}" if price > zeni else None

    def card(self, run: Run, choice: Choice) -> Card:
        item = run.rules[GEAR][choice.name]
        price, summary = self.price(run, item), item.summary
        if worn := run.hero.wear.get(item.id):
            summary += f" It has taken {worn} of the {item.break_value} knocks that break it."
        cost = f"{price} Zeni" if price > 0 else f"+{-price} Zeni" if price else ""
        return Card(f"{self.verb.title()} {item.name}", "Shop", summary, cost, shelf=self.verb)

    def changes(self, run: Run, choice: Choice) -> list[str]:
        sheet = run.hero.sheet
        after = evolve(sheet, gear=self.gear_after(run, run.rules[GEAR][choice.name]))
        return [str(change) for change in changes_between(sheet, after, run.rules)]

    def perform(self, run: Run, choice: Choice) -> None:
        item = run.rules[GEAR][choice.name]
        price = self.price(run, item)
        run.rewrite(gear=self.gear_after(run, item))
        run.change(zeni=run.hero.zeni - price)
        run.events.append(GearHandled(self.verb, item.id, -price))


def _cannot_swallow(run: Run, item: Gear) -> str | None:
    sealed = any("item" in trait.forbids for trait in traits_of(run.hero.sheet, run.rules))
    return "your body cannot use it" if sealed and item.kind == "consumable" else None


def _make_whole(run: Run, key: str) -> None:
    run.change(wear={other: points for other, points in run.hero.wear.items() if other != key})


class Buy(Dealing):
    verb = "buy"

    def suits(self, run: Run, item: Gear) -> bool:
        return not item.storyteller

    def price(self, run: Run, item: Gear) -> int:
        return item.zeni

    def gear_after(self, run: Run, item: Gear) -> tuple[str, ...]:
        """New things are put on at once."""
        gear = run.hero.sheet.gear
        return (*gear, item.id) if item.kind == "consumable" else (item.id, *gear)

    def refusal(self, run: Run, choice: Choice) -> str | None:
        item = run.rules[GEAR][choice.name]
        if (owned := run.hero.sheet.gear.count(item.id)) >= _MOST_OWNED.get(item.kind, 1):
            return f"you have {owned} already"
        return _cannot_swallow(run, item) or super().refusal(run, choice)

    def card(self, run: Run, choice: Choice) -> Card:
        in_ring = run.upcoming.stage.ring and run.rules.dials.ring_bans_consumables
        banned = in_ring and run.rules[GEAR][choice.name].kind == "consumable"
        warning = "Banned in the ring: it is for ambushes and the days between." if banned else ""
        return super().card(run, choice)._replace(warning=warning)


class Sell(Dealing):
    verb = "sell"

    def price(self, run: Run, item: Gear) -> int:
        """Half of what is left of its worth."""
        return -(item.zeni * (item.break_value - run.hero.wear.get(item.id, 0)) // item.break_value // 2)

    def gear_after(self, run: Run, item: Gear) -> tuple[str, ...]:
        return without_one(run.hero.sheet.gear, item.id)

    def perform(self, run: Run, choice: Choice) -> None:
        super().perform(run, choice)
        _make_whole(run, choice.name)


class Repair(Dealing):
    verb = "repair"

    def suits(self, run: Run, item: Gear) -> bool:
        return item.id in run.hero.wear

    def price(self, run: Run, item: Gear) -> int:
        """Its price, in proportion to the damage."""
        return item.zeni * run.hero.wear[item.id] * run.rules.dials.repair_share // item.break_value // 100

    def perform(self, run: Run, choice: Choice) -> None:
        super().perform(run, choice)
        _make_whole(run, choice.name)


class Wear(Dealing):
    verb = "wear"

    def suits(self, run: Run, item: Gear) -> bool:
        gear = run.hero.sheet.gear
        carried = item.id in gear and item.id not in default_worn(gear, run.rules)
        return carried and item.kind not in ("consumable", "kit")

    def gear_after(self, run: Run, item: Gear) -> tuple[str, ...]:
        return (item.id, *without_one(run.hero.sheet.gear, item.id))


class Take(Dealing):
    """Medicine does the work of rest, without the day."""

    verb = "take"

    def suits(self, run: Run, item: Gear) -> bool:
        return item.id in run.hero.sheet.gear and bool(item.life or item.share)

    def gear_after(self, run: Run, item: Gear) -> tuple[str, ...]:
        return without_one(run.hero.sheet.gear, item.id)

    def relief(self, run: Run, choice: Choice) -> Mended:
        item, hero = run.rules[GEAR][choice.name], run.hero
        share = item.share + 100 * item.life // resting_profile(hero.sheet, run.rules).stats.life
        return Mended(item.name, min(hero.wounds, share), hero.injuries if item.mends else ())

    def refusal(self, run: Run, choice: Choice) -> str | None:
        relief = self.relief(run, choice)
        useless = None if relief.wounds or relief.injuries else "it would mend nothing"
        return _cannot_swallow(run, run.rules[GEAR][choice.name]) or useless

    def changes(self, run: Run, choice: Choice) -> list[str]:
        life, gain = 100 - run.hero.wounds, self.relief(run, choice).wounds
        return [f"Life {life}% to {life + gain}%"] * bool(gain)

    def perform(self, run: Run, choice: Choice) -> None:
        relief = self.relief(run, choice)
        run.rewrite(gear=self.gear_after(run, run.rules[GEAR][choice.name]))
        run.change(
            wounds=run.hero.wounds - relief.wounds, injuries=() if relief.injuries else run.hero.injuries
        )
        run.events.append(relief)
