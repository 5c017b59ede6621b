"""Everything that XP or Soul Points buy (p.17, 40-48, 52, 62-69).

A purchase is named by a text id: `strength`, `power-level`, `vigor`, `adept:finesse`, `super-saiyan`,
`hidden-power:energy`, `sustain-de-cost:super-saiyan`, `tail-training`, `lower-rate:dexterity`,
`power:<a variant's power>`, or a whole technique as `workshop.technique_id` writes it.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from attrs import evolve

from game.fighters import allowances
from game.fighters.allowances import TAIL_TRAINING_RANKS, TREE_OF_SKILL, innate_bonus, pickable, unmet
from game.fighters.dot_summaries import DOT_SUMMARIES
from game.fighters.forms import Mastery, awakened_levels, mastery_of
from game.fighters.innate import known_forms, resting_profile
from game.fighters.sheet import ATTRIBUTES, SKILL_TREES, SKILLS, Sheet, Technique
from game.fighters.stat_names import FAMILY_STATS, Stat
from game.fighters.stats import STATS
from game.fighters.tables import (
    FORMS,
    IMPROVEMENTS,
    MERITS,
    MILESTONES,
    POWERS,
    Improvement,
    Merit,
    Milestone,
    Purchase,
)
from game.fighters.techniques import BASE_XP, price_of
from game.fighters.workshop import describe, edits, parts_of, read_technique, technique_id, technique_problems
from game.rules.errors import IllegalChoice, unknown
from game.rules.ruleset import Ruleset

ATTRIBUTE_XP = 12
SKILL_XP = 6
POWER_LEVEL_XP = 15
TAIL_TRAINING_XP = 7
FREE_TECHNIQUE_XP = BASE_XP + 10
SOUL_MASTER = 10
_SOUL_MASTER_DISCOUNT = 2
_SOUL_POINTS_PER_TIER = 4
_LOWEST_PRICE = 3
_MOST_PENETRATION = 5


class Quote(NamedTuple):
    id: str
    kind: str
    """attribute, skill, level, merit, form, improvement, tail, power, technique or milestone."""
    label: str
    summary: str
    price: int
    """After every discount. A Milestone's is in Soul Points; every other in XP."""
    refusal: str | None
    changes: Mapping[str, Any]
    """The fields of the sheet that it sets."""

    @property
    def xp(self) -> int:
        return 0 if self.kind == "milestone" else self.price


class Bought(NamedTuple):
    sheet: Sheet
    xp: int
    """What is left."""


def quote(
    purchase: str, sheet: Sheet, library: Ruleset, xp: int | None = None, *, creating: bool = False
) -> Quote:
    """With `xp`, a price above it is refused. `creating` opens merits, and the free merit and technique."""
    return Market(sheet, library, xp, creating).quote(purchase)


def catalogue(
    sheet: Sheet, library: Ruleset, xp: int | None = None, *, creating: bool = False
) -> list[Quote]:
    """Everything that this fighter could come to buy, refused or not, but for wholly new techniques."""
    market = Market(sheet, library, xp, creating)
    return [market.quote(purchase) for purchase in market.stock()]


def buy(purchase: str, sheet: Sheet, library: Ruleset, xp: int, *, creating: bool = False) -> Bought:
    offer = quote(purchase, sheet, library, xp, creating=creating)
    if offer.refusal:
        raise IllegalChoice(offer.refusal)
    return Bought(evolve(sheet, **offer.changes), xp - offer.xp)


def discounted(price: int, discount: int) -> int:
    return max(min(price, _LOWEST_PRICE), price - discount)


class Market:
    """The prices that one sheet meets."""

    def __init__(self, sheet: Sheet, library: Ruleset, xp: int | None = None, creating: bool = False) -> None:
        self.sheet = sheet
        self.library = library
        self.xp = xp
        self.creating = creating

    def stock(self) -> Iterator[str]:
        sheet, library = self.sheet, self.library
        if sheet.is_squad:
            return
        yield from (*ATTRIBUTES, *SKILLS, "power-level")
        for technique in sheet.techniques:
            for edit in edits(technique, sheet, library):
                dearer = price_of(edit.technique, library).xp > price_of(technique, library).xp
                if dearer and not edit.refusal and edit.technique.kind == technique.kind:
                    yield technique_id(edit.technique)
        for key, form in library[FORMS].items():
            if (
                form.xp
                and not form.storyteller
                and key not in sheet.forms
                and sheet.race in (form.races or [sheet.race])
            ):
                yield from _with_picks(key, list(form.by_focus))
        tailed = allowances.has_tail(sheet, library)
        for key in known_forms(sheet, library):
            if tailed or not library[FORMS][key].needs_moon:
                yield from (f"{improvement}:{key}" for improvement in library[IMPROVEMENTS])
        yield from ["tail-training"] * tailed
        for prefix, table in (("", MERITS), ("power:", POWERS)):
            for key, entry in library[table].items():
                is_inborn = isinstance(entry, Merit) and entry.inborn
                if sheet.race in (entry.races or [sheet.race]) and not is_inborn:
                    yield from _with_picks(prefix + key, pickable(entry))
        if sheet.soul_points is not None:
            for key, milestone in library[MILESTONES].items():
                yield from _with_picks(key, _milestone_picks(milestone))

    def quote(self, purchase: str) -> Quote:
        offer = self._priced(purchase)
        if self.sheet.is_squad:
            return offer._replace(refusal="a goon squad has only Menace and Life")
        if not offer.refusal and self.xp is not None and offer.xp > self.xp:
            return offer._replace(refusal=f"{offer.label} costs {offer.xp} XP, and you have {self.xp}")
        return offer

    def _priced(self, purchase: str) -> Quote:
        key, _, pick = purchase.partition(":")
        if purchase in TREE_OF_SKILL or purchase in ATTRIBUTES:
            return self._dot(purchase)
        if purchase == "power-level":
            return self._level()
        if purchase == "tail-training":
            return self._tail()
        if key == "technique":
            return self._technique(purchase)
        if key == "power" and pick.partition(":")[0] in self.library[POWERS]:
            return self._power(purchase)
        if key in self.library[MERITS]:
            return self._merit(purchase)
        if key in self.library[FORMS]:
            return self._form(purchase)
        if key in self.library[IMPROVEMENTS] and pick in self.library[FORMS]:
            return self._improvement(purchase)
        if key in self.library[MILESTONES]:
            return self._milestone(purchase)
        raise IllegalChoice(unknown("purchase", purchase[:80], self.stock()))

    @cached_property
    def _racial_discount(self) -> int:
        return innate_bonus(Stat.XP_DISCOUNT, self.sheet, self.library)

    def _aptitude_price(self, price: int, discount: int = 0) -> int:
        master = _SOUL_MASTER_DISCOUNT if (self.sheet.soul_points or 0) >= SOUL_MASTER else 0
        return discounted(price, discount + self._racial_discount + master)

    def _dot(self, stat: str) -> Quote:
        sheet = self.sheet
        dots = sheet.dots(stat)
        tree = TREE_OF_SKILL.get(stat)
        kind, base = ("skill", SKILL_XP) if tree else ("attribute", ATTRIBUTE_XP)
        earned = (bought.partition(":") for bought in sheet.milestones)
        discount = sum(
            self.library[MILESTONES][key].discount for key, _, pick in earned if pick == (tree or stat)
        )
        refusal = None
        if dots >= allowances.dot_cap(stat, sheet, self.library):
            refusal = f"{stat.title()} is held at {dots} by {allowances.cap_reason(stat, sheet)}"
        changes = {f"{kind}s": {**(sheet.skills if tree else sheet.attributes), stat: dots + 1}}
        price = self._aptitude_price(base + dots, discount)
        return Quote(stat, kind, f"{stat.title()} {dots + 1}", DOT_SUMMARIES[stat], price, refusal, changes)

    def _level(self) -> Quote:
        level, path = self.sheet.power_level, self.sheet.path
        capped = level >= allowances.level_cap(path)
        return Quote(
            "power-level",
            "level",
            f"Power Level {level + 1}",
            "More Influx: the Ki that can be spent in one round.",
            self._aptitude_price(POWER_LEVEL_XP),
            f"Power Level is held at {level} by the {path.title()} path" if capped else None,
            {"power_level": level + 1, "awakened": awakened_levels(self.sheet, self.library)},
        )

    def _tail(self) -> Quote:
        rank = self.sheet.tail_training + 1
        refusal = None
        if not allowances.has_tail(self.sheet, self.library):
            refusal = "there is no tail to train"
        elif rank > TAIL_TRAINING_RANKS:
            refusal = "the tail is already fully trained"
        summary = "A grabbed tail is 1 easier to endure; after five ranks it is no weakness at all."
        changes = {"tail_training": rank}
        return Quote(
            "tail-training", "tail", f"Tail training {rank}", summary, TAIL_TRAINING_XP, refusal, changes
        )

    def _listed(self, kind: str, entry: Purchase, key: str, field: str) -> Quote:
        """A merit or a power: one more entry in a list on the sheet."""
        owned: tuple[str, ...] = getattr(self.sheet, field)
        pick = key.partition(":")[2]
        rank = owned.count(key) + 1
        label = allowances.name_of(entry, pick)
        if entry.storyteller:
            lack: str | None = "needs a storyteller"
        elif rank > entry.ranks:
            lack = "is already yours" if entry.ranks == 1 else f"stops at rank {entry.ranks}"
        else:
            lack = unmet(entry, pick, owned, self.sheet, self.library)
        ranked = f"{label} {rank}" if 1 < rank <= entry.ranks else label
        return Quote(
            key, kind, ranked, entry.summary, entry.xp, lack and f"{label} {lack}", {field: (*owned, key)}
        )

    def _power(self, purchase: str) -> Quote:
        key = purchase.removeprefix("power:")
        entry = self.library[POWERS][key.partition(":")[0]]
        offer = self._listed("power", entry, key, "powers")._replace(id=purchase)
        return offer if entry.xp else offer._replace(refusal=f"{entry.name} is not for sale")

    def _no_room_for_merits(self) -> str | None:
        limit = allowances.merit_limit(self.sheet, self.library)
        if limit is not None and allowances.merits_held(self.sheet, self.library) >= limit:
            return f"Intelligence {limit - 1} allows {limit} merits"
        return None

    def _merit(self, purchase: str) -> Quote:
        sheet, milestones = self.sheet, self.library[MILESTONES]
        offer = self._listed("merit", self.library[MERITS][purchase.partition(":")[0]], purchase, "merits")
        refusal, changes, discount = offer.refusal or self._no_room_for_merits(), offer.changes, 0
        if not self.creating:
            unspent = [key for key in sheet.milestones if key in milestones and milestones[key].opens_merit]
            if unspent:
                best = max(unspent, key=lambda key: milestones[key].discount)
                spent = list(sheet.milestones)
                spent[spent.index(best)] = f"{best}:{purchase}"
                changes, discount = {**changes, "milestones": tuple(spent)}, milestones[best].discount
            else:
                refusal = refusal or "after creation, a merit needs a Milestone to open it"
        price = 0 if self.creating and not sheet.merits else self._aptitude_price(offer.price, discount)
        return offer._replace(price=price, refusal=refusal, changes=changes)

    def _form(self, purchase: str) -> Quote:
        sheet = self.sheet
        key, _, focus = purchase.partition(":")
        form = self.library[FORMS][key]
        changes: dict[str, Any] = {"forms": (*sheet.forms, key)}
        if form.kind == "lasting":
            changes["awakened"] = {**sheet.awakened, key: sheet.power_level}
        if focus:
            changes["focus"] = focus
        if key in sheet.forms:
            lack: str | None = "is already yours"
        elif not form.xp or form.storyteller:
            lack = "is not for sale"
        elif form.barred_by_tail(sheet):
            lack = "cannot be reached with a tail"
        elif focus not in (form.by_focus or [""]):
            lack = f"is bought as {' or '.join(_with_picks(key, list(form.by_focus)))}"
        else:
            lack = unmet(form, "", sheet.forms, sheet, self.library)
        label = form.name + (f" ({focus})" if focus else "")
        return Quote(purchase, "form", label, form.summary, form.xp, lack and f"{form.name} {lack}", changes)

    def _improvement(self, purchase: str) -> Quote:
        sheet = self.sheet
        key, _, form = purchase.partition(":")
        entry = self.library[IMPROVEMENTS][key]
        now = mastery_of(form, sheet, self.library)
        ranks = sheet.improvements.get(form, {})
        rank = ranks.get(key, 0) + 1
        penetration = now.effect.modifiers.get(Stat.PHYSICAL_PENETRATION, 0)
        spent = (
            rank > entry.ranks
            or any(
                step < 0 and figure <= 1
                for step, figure in ((entry.ki, now.ki), (entry.sustain, now.sustain))
            )
            or (entry.stress < 0 and now.stress <= 1)
            or (entry.quickens and 1 in (now.actions, self.library.dials.transform_actions))
            or (entry.blocks_fatigue and not _can_be_fallen_out_of(now))
            or (Stat.PHYSICAL_PENETRATION in entry.modifiers and penetration >= _MOST_PENETRATION)
        )
        if form not in known_forms(sheet, self.library) or now.form.barred_by_tail(sheet):
            lack: str | None = f"needs a form that you can enter, and {now.form.name} is not one"
        elif spent:
            lack = f"can do no more for {now.form.name}"
        else:
            lack = unmet(entry, "", list(ranks), sheet, self.library)
        label = f"{now.form.name}: {entry.name}" + (f" {rank}" if entry.ranks > 1 else "")
        changes = {"improvements": {**sheet.improvements, form: {**ranks, key: rank}}}
        summary = entry.summary + self._no_quicker_yet(
            form, evolve(sheet, improvements=changes["improvements"]), entry
        )
        return Quote(
            purchase, "improvement", label, summary, entry.xp, lack and f"{entry.name} {lack}", changes
        )

    def _no_quicker_yet(self, form: str, improved: Sheet, entry: Improvement) -> str:
        """The book's first ranks save nothing in a short turn, but have to be bought to reach the rest."""
        if not entry.quickens:
            return ""
        turn = resting_profile(improved, self.library).stats.actions
        quickest = min(turn, self.library.dials.transform_actions or turn)
        idle = mastery_of(form, improved, self.library).actions >= quickest
        return f" This rank saves you nothing yet: it takes {quickest} actions now." if idle else ""

    def _technique(self, purchase: str) -> Quote:
        """A design under a name that the fighter already uses is an upgrade, and pays the difference."""
        sheet, library = self.sheet, self.library
        design = read_technique(purchase, library)
        names = [technique.name.casefold() for technique in sheet.techniques]
        place = names.index(design.name.casefold()) if design.name.casefold() in names else len(names)
        free = FREE_TECHNIQUE_XP if self.creating and place == 0 else 0
        refusals = technique_problems(design, sheet, library)
        label = f"Learn {design.name}"
        if place < len(names):
            old = sheet.techniques[place]
            paid = max(free, price_of(old, library).xp)
            label = f"{old.name}: {_gain(old, design, library)}"
            if design == old:
                refusals.append(f"{old.name} is already that")
            elif not self.creating and not _builds_on(old, design):
                refusals.append(f"{old.name} keeps its type and advantages; an upgrade only adds to them")
        else:
            paid = free or BASE_XP - discounted(BASE_XP, self._racial_discount)
            if place >= (most := sheet.dots(Stat.INTELLIGENCE)):
                refusals.append(f"Intelligence {most} allows no more techniques")
        price = max(0, price_of(design, library).xp - paid)
        changes = {"techniques": (*sheet.techniques[:place], design, *sheet.techniques[place + 1 :])}
        return Quote(
            purchase,
            "technique",
            label,
            describe(design, library),
            price,
            next(iter(refusals), None),
            changes,
        )

    def _milestone(self, purchase: str) -> Quote:
        sheet = self.sheet
        key, _, pick = purchase.partition(":")
        milestone = self.library[MILESTONES][key]
        price = milestone_price(key, sheet, self.library)
        points = sheet.soul_points or 0
        label = milestone.name + (f" ({pick.title()})" if pick else "")
        refusal = None
        if pick not in _milestone_picks(milestone):
            refusal = (
                f"{milestone.name} is bought for {'one ' + milestone.picks if milestone.picks else 'no stat'}"
            )
        elif pick and purchase in sheet.milestones:
            refusal = f"{label} is already yours"
        elif milestone.picks == "stat" and not _is_ever_rolled(pick, self.library):
            refusal = f"these rules never roll {pick.title()}"
        elif milestone.opens_merit and (full := self._no_room_for_merits()):
            refusal = full
        elif points < price:
            refusal = f"{label} costs {price} Soul Points, and you have {points}"
        elif points == price:
            refusal = f"{label} would take your last Soul Point and leave you Demonic"
        changes = {"milestones": (*sheet.milestones, purchase), "soul_points": points - price}
        return Quote(purchase, "milestone", label, milestone.summary, price, refusal, changes)


def _can_be_fallen_out_of(mastery: Mastery) -> bool:
    """Only an Alternate Form is tiring to lose (p.61)."""
    form = mastery.form
    return form.kind == "alternate" and bool(mastery.sustain or mastery.stress or form.ends_at_life)


def _is_ever_rolled(stat: str, rules: Ruleset) -> bool:
    table = rules[STATS]
    pools = [
        each for each in table.values() if each.check and (rules.dials.ring_out or not each.ring_outs_only)
    ]
    pools += [table[key] for own in FAMILY_STATS.values() for key in (own.attack, own.damage, own.soak)]
    return any(stat in group for pool in pools for group in (pool.sum, *pool.higher, *pool.lower))


def _with_picks(key: str, picks: Sequence[str]) -> list[str]:
    return [f"{key}:{pick}" for pick in picks if pick] or [key]


def milestone_price(key: str, sheet: Sheet, library: Ruleset) -> int:
    """In Soul Points."""
    own = innate_bonus(Stat.MILESTONE_PRICE, sheet, library)
    return own or _SOUL_POINTS_PER_TIER * library[MILESTONES][key].tier


def _milestone_picks(milestone: Milestone) -> Sequence[str]:
    picks = {"tree": tuple(SKILL_TREES), "attribute": ATTRIBUTES, "stat": ATTRIBUTES + SKILLS}
    return picks.get(milestone.picks, ("",))


def _builds_on(old: Technique, new: Technique) -> bool:
    return (
        new.kind == old.kind
        and new.save_dc >= old.save_dc
        and set(new.boosts) >= set(old.boosts)
        and all(new.advantages.get(key, 0) >= rank for key, rank in old.advantages.items())
    )


def _gain(old: Technique, new: Technique, library: Ruleset) -> str:
    before, after = parts_of(old, library), parts_of(new, library)
    gained = [part for part in after if part not in before]
    return ", ".join(gained or [f"without {part}" for part in before if part not in after]) or "reworked"
