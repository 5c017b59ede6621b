"""The worth of what hurts its own user: Stat Boosting, Stat Drain and Self-Destruct (p.57-58)."""

from functools import cached_property
from math import fsum

from ai.builder.appraisal import ATTACK_ATTRIBUTES, ROUNDS, Appraiser
from game.combat.fighter.boost_and_drain import BACKLASH, boost_odds, drain_dc, drained_dots
from game.fighters.innate import resting_profile
from game.fighters.sheet import PATH_CAPS, Sheet, Technique
from game.fighters.stat_names import FAMILY_STATS, Stat
from game.fighters.tables import MERITS
from game.fighters.techniques import KINDS
from game.rules.dice import Pool
from game.rules.odds import at_least
from game.rules.ruleset import Ruleset

_NOT_MISSED = (Stat.STAMINA, Stat.ENDURANCE)
"""They give Life, and a drain leaves the maximum alone."""
_SHARE_OF_ATTACKS = 0.25
"""The part of a fighter's damage that its first technique deals."""
_USES_A_ROUND = 0.5
_FEWEST_DICE = 8
"""With less Fortitude, a boost fails too often at any success rate to be worth working out."""
_TURNS_GIVEN_UP = 0.3
"""By a fighter who keeps its Self-Destruct until it is about to fall anyway."""
_HELD_BACK = 0.25
"""The share of a spare technique's uses that are lost when it can only be the last."""


class SelfHarm:
    """For one technique, which is used `share` as often as a fighter's first."""

    def __init__(
        self, technique: Technique, share: float, sheet: Sheet, judge: Appraiser, rules: Ruleset
    ) -> None:
        self.technique, self.share = technique, share
        self.sheet, self.judge, self.rules = sheet, judge, rules
        self.family = rules[KINDS][technique.kind].family

    @cached_property
    def _fortitude(self) -> Pool:
        return resting_profile(self.sheet, self.rules).pool(Stat.FORTITUDE)

    @property
    def _checks(self) -> float:
        """In a bout: one for each round of an aura, or for each use of an attack."""
        if self.family == "aura":
            return ROUNDS - 1
        return self.share * ROUNDS * _USES_A_ROUND

    def next_boost(self) -> tuple[float, str]:
        """What a further rank of Stat Boosting adds, and the attribute for it. One check covers them all."""
        held, dots = self.technique.boosts, self.judge.dots
        free = [stat for stat in self._boostable if stat not in held]
        if not free or dots[Stat.CONSTITUTION] + dots[Stat.WILLPOWER] < _FEWEST_DICE:
            return 0.0, ""
        worth, stat = max((self._boosting((*held, stat)), stat) for stat in free)
        return worth - self._boosting(held), stat

    @cached_property
    def _boostable(self) -> dict[str, float]:
        """The worth of one more dot in each."""
        is_aura = self.family == "aura"
        family = self.judge.focus if is_aura else self.family
        aim, force = ATTACK_ATTRIBUTES[family]
        feeds = {aim: FAMILY_STATS[family].attack, force: FAMILY_STATS[family].damage}
        if is_aura:
            feeds[Stat.REFLEX] = Stat.DEFENSE
        reach = self._checks / ROUNDS if is_aura else self.share * _SHARE_OF_ATTACKS
        return {stat: reach * self.judge.modifiers({fed: 1}) for stat, fed in feeds.items()}

    def _boosting(self, stats: tuple[str, ...]) -> float:
        """When it asks for the best number of dots."""
        room = {stat: PATH_CAPS[self.sheet.path] - self.judge.dots[stat] for stat in stats}

        def asking(dots: int) -> float:
            holds, backlash = boost_odds(self._fortitude, dots)
            gain = fsum(self._boostable.get(stat, 0) * min(dots, room[stat]) for stat in stats)
            return holds * gain - self.judge.life(self._checks * backlash)

        return max(map(asking, range(1, max(room.values(), default=0) + 1)), default=0.0)

    def drainable(self) -> list[str]:
        """The attributes that the fighter would not miss for a turn."""
        merits = (self.rules[MERITS][key.partition(":")[0]] for key in self.sheet.merits)
        needed = {stat for merit in merits for stat in merit.needs}
        return [stat for stat in _NOT_MISSED if self.judge.dots[stat] > 1 and stat not in needed]

    def of_drain(self, stats: list[str]) -> float:
        lost = sum(drained_dots(self.judge.dots[stat]) for stat in stats)
        fails = 1 - at_least(self._fortitude, drain_dc(lost, PATH_CAPS[self.sheet.path]))
        return self.judge.life(self._checks * fails * BACKLASH)

    def of_self_destruct(self, worth: float) -> float | None:
        """For a technique that is `worth` so much. None where it is ruinous.

        Its user loses even a mutual knockout, so allies must be left to win. A fighter's first technique is
        needed all bout, and one who is about to fall does not last until a wind-up goes off.
        """
        is_spare = self.share < 1 and self.family != "aura"
        if not (is_spare and self.judge.taste.recipe.has_allies) or self.rules.dials.wind_up_cost:
            return None
        return _TURNS_GIVEN_UP / ROUNDS + _HELD_BACK * worth
