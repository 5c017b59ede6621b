"""Spends XP on whatever does the most good for its price, until nothing is left that it can afford."""

from collections.abc import Iterable

from attrs import evolve

from ai.builder.appraisal import ATTACK_ATTRIBUTES, Appraiser
from ai.builder.designs import learning, technique_wants
from ai.builder.taste import Taste
from ai.builder.wants import PAR, Want, dot_wants, form_wants, merit_wants, power_wants
from game.fighters.advancement import Quote, quote
from game.fighters.sheet import Sheet, Technique
from game.fighters.stat_names import Stat
from game.fighters.tables import MILESTONES
from game.fighters.workshop import firing
from game.rules.ruleset import Ruleset

_DEEPEST_DISCOUNT = 6
_SOUL_POINTS_KEPT = 2
_WIDE_REACHING = (Stat.INTELLIGENCE, Stat.CONSTITUTION, Stat.MANIPULATION)


class Shopper:
    def __init__(self, sheet: Sheet, xp: int, taste: Taste, rules: Ruleset, *, creating: bool) -> None:
        self.sheet = sheet
        self.xp = xp
        self.taste = taste
        self.rules = rules
        self.creating = creating
        self.judge = Appraiser(sheet, rules, taste)
        self.bought: list[str] = []
        self._refused: set[tuple[str, ...]] = set()

    def claim_free_picks(self, designs: list[Technique]) -> None:
        """The free merit, and the free technique. If that is out of reach, a plainer one takes its name."""
        self._buy_first(sorted(merit_wants(self.sheet, self.judge, self.rules), reverse=True))
        wished = designs[0]
        plainer = (Technique(name=wished.name, kind=kind) for kind in ("sphere", "physical"))
        self._buy_first(learning(design, self.judge, self.rules, 0) for design in (wished, *plainer))

    def claim_milestones(self) -> None:
        """A lower success rate on its attacks is the best that Soul Points buy."""
        for key, milestone in self.rules[MILESTONES].items():
            for stat in ATTACK_ATTRIBUTES[self.judge.focus] if milestone.rate else ():
                offer = quote(f"{key}:{stat}", self.sheet, self.rules)
                if not offer.refusal and offer.changes["soul_points"] >= _SOUL_POINTS_KEPT:
                    self._try((offer.id,))

    def spend(self, designs: list[Technique], expected: int) -> None:
        standing: list[Want] = []
        stale = True
        while True:
            if stale:
                standing = self._standing_wants(designs)
            wants = [*standing, *dot_wants(self.judge)]
            wants = [want for want in wants if want.gain > 0 and want.purchases not in self._refused]
            wants.sort(key=lambda want: want.rate, reverse=True)
            if wants and self._saves_for(wants[0], expected):
                return
            offers = self._buy_first(want for want in wants if want.price <= self.xp + _DEEPEST_DISCOUNT)
            if not offers:
                return
            # Most dots barely move what the rest is worth, and working that out is most of the cost.
            stale = any(
                offer.kind not in ("attribute", "skill") or offer.id in _WIDE_REACHING for offer in offers
            )

    def _saves_for(self, want: Want, expected: int) -> bool:
        return want.worth_saving_for and self.xp < want.price <= self.xp + expected and want.rate > PAR

    def _standing_wants(self, designs: list[Technique]) -> list[Want]:
        sheet, judge, rules = self.sheet, self.judge, self.rules
        wants = [*technique_wants(sheet, designs, judge, rules, self.creating)]
        wants += [*form_wants(sheet, judge, rules), *power_wants(sheet, judge, rules)]
        room = judge.stats.any_merits or len(sheet.merits) <= judge.dots[Stat.INTELLIGENCE]
        if room and (self.creating or sheet.milestones):
            wants += merit_wants(sheet, judge, rules)
        return wants

    def _buy_first(self, wants: Iterable[Want]) -> list[Quote]:
        for want in wants:
            if offers := self._try(want.purchases):
                return offers
            self._refused.add(want.purchases)
        return []

    def _try(self, purchases: tuple[str, ...]) -> list[Quote]:
        """Buys all of them or none."""
        sheet, xp, offers = self.sheet, self.xp, []
        for purchase in purchases:
            offer = quote(purchase, sheet, self.rules, xp, creating=self.creating)
            if offer.refusal:
                return []
            sheet, xp = evolve(sheet, **offer.changes), xp - offer.xp
            offers.append(offer)
        if 0 < self.taste.recipe.max_level < sheet.power_level > self.sheet.power_level:
            return []
        if not self._reappraise(sheet, offers):
            return []
        self.sheet, self.xp = sheet, xp
        self.bought += purchases
        if Stat.INTELLIGENCE in purchases:
            self._refused.clear()
        return offers

    def _reappraise(self, sheet: Sheet, offers: list[Quote]) -> bool:
        """False, with nothing changed, if the new sheet has a technique that it newly cannot fire."""
        if all(offer.kind in ("attribute", "skill", "level", "improvement", "tail") for offer in offers):
            for offer in offers:
                if offer.kind == "level":
                    self.judge.raise_level()
                elif offer.id in self.judge.dots:
                    self.judge.raise_dot(offer.id)
            return True
        only_technique = [offer.kind for offer in offers] == ["technique"]
        judge = self.judge if only_technique else Appraiser(sheet, self.rules, self.taste)
        stuck = [
            each for each in self.sheet.techniques if firing(each, self.judge.stats, self.rules).obstacle
        ]
        if any(
            firing(each, judge.stats, self.rules).obstacle for each in sheet.techniques if each not in stuck
        ):
            return False
        self.judge = judge
        return True
