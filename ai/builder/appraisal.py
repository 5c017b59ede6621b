"""Rough worth of a dot or a modifier, as the share that it adds to a fighter's chances.

Most of it is a style's weights, with diminishing returns. Actions, Influx and Ki are different: a fighter
attacks only as often as the scarcest of the three allows, so that one is worth the most.
"""

from collections.abc import Mapping

from ai.builder.taste import Taste
from game.fighters.innate import innate_effects
from game.fighters.sheet import ATTRIBUTES, SKILLS, Sheet
from game.fighters.stat_names import FAMILY_STATS, Stat, Stats
from game.fighters.stats import STATS
from game.fighters.tables import FORMS
from game.rules.parts import total
from game.rules.portable import log, raised
from game.rules.ruleset import Ruleset

ROUNDS = 7
ATTACK_ATTRIBUTES = {"physical": (Stat.DEXTERITY, Stat.STRENGTH), "energy": (Stat.PRECISION, Stat.POWER)}
_SLACK = 1.25
"""Spare actions and Influx are worth less than they look: a technique spends much Ki in one action."""
_TEMPO = 1.3
_KI_PER_ATTACK = {"physical": 3.0, "energy": 5.0}
"""A little above a basic attack's, for techniques and bought modifiers."""
_OFF_FOCUS = 0.15
_PER_POINT = {"attack": 0.07, "damage": 0.05, "value": 0.13, "penetration": 0.02}
_PER_POINT_OF: dict[str, float] = {
    Stat.DAMAGE_POOL: 0.05,
    Stat.DAMAGE_VALUE: 0.13,
    Stat.DEFENSE: 0.08,
    Stat.SOAK: 0.03,
    Stat.SPEED: 0.016,
    Stat.INITIATIVE: 0.006,
    Stat.COUNTERS: 0.003,
    Stat.DEVASTATED: 0.001,
    Stat.LIFE_THRESHOLDS: -0.002,
    Stat.REFRESH: 0.004,
    **_PER_POINT,
}
_IN_A_COMBO = {"attack": 0.03, "damage": 0.07, "value": 0.11, Stat.DAMAGE_POOL: 0.07, Stat.DEFENSE: 0.04}
"""Where a turn is one combo or wind-up: those seldom miss, so damage counts for more than aim."""
_PER_BLOW = 0.1
_MAINS_TEMPO = 0.5
"""A wind-up can be afforded more often with more Ki, but there is always a combo to fall back on."""
_NEEDED = (
    *(Stat.LIFE_PER_DOT, Stat.KI_PER_DOT, Stat.INFLUX_PER_LEVEL, Stat.KI, Stat.INFLUX),
    *(Stat.PHYSICAL_COST, Stat.ENERGY_COST, Stat.HAS_TAIL, Stat.ANY_MERITS),
)


def _few_stats(sheet: Sheet, dots: Mapping[str, int], rules: Ruleset) -> Stats:
    """Only those that appraisal reads: whole profiles would be a third of the time that a build takes."""
    effects, table = innate_effects(sheet, rules), rules[STATS]
    stats = {**dots, Stat.POWER_LEVEL: sheet.power_level}
    for key in _NEEDED:
        stats[key] = total(table[key].base_parts(stats, table)) + sum(
            [e.modifiers.get(key, 0) for e in effects]
        )
    return Stats({key: stats[key] for key in _NEEDED})


class Appraiser:
    def __init__(self, sheet: Sheet, rules: Ruleset, taste: Taste) -> None:
        self.taste = taste
        self.focus = taste.style.focus
        self.dials = rules.dials
        self._per_point = _PER_POINT_OF | (_IN_A_COMBO if rules.dials.combo_blows else {})
        self.dots = {stat: sheet.dots(stat) for stat in (*ATTRIBUTES, *SKILLS)}
        self.stats = _few_stats(sheet, self.dots, rules)
        lasting = sum(rules[FORMS][key].per_level.get(Stat.INFLUX, 0) for key in sheet.forms)
        self.influx_per_level = self.stats.influx_per_level + lasting
        self._tempo = self._log_attacks()

    def raise_dot(self, stat: str, by: int = 1) -> None:
        self.dots[stat] += by
        if stat in (Stat.CONSTITUTION, Stat.MANIPULATION):
            self.stats.ki += by * self.stats.ki_per_dot
        self._tempo = self._log_attacks()

    def raise_level(self) -> None:
        self.stats.influx += self.influx_per_level
        self._tempo = self._log_attacks()

    def dot(self, stat: str) -> float:
        dots = self.dots
        gain = self.taste.dots.get(stat, 0.01) / (dots[stat] + 2)
        if stat in (Stat.STAMINA, Stat.ENDURANCE):
            return gain + self.life(self.stats.life_per_dot)
        if stat in (Stat.CONSTITUTION, Stat.MANIPULATION):
            return gain + self.tempo(ki=self.stats.ki_per_dot / ROUNDS + self.dials.ki_flow / 100)
        if stat == Stat.PERCEPTION or (
            stat in (Stat.WITS, Stat.INTELLIGENCE)
            and dots[stat] < max(dots[Stat.WITS], dots[Stat.INTELLIGENCE])
        ):
            return gain + self.tempo(actions=1)
        return gain

    def level(self) -> float:
        return self.tempo(influx=self.influx_per_level)

    def modifiers(self, modifiers: Mapping[str, int], upkeep: int = 0) -> float:
        """`upkeep` is the Ki that they take each round."""
        gain = 0.0
        for stat, amount in modifiers.items():
            family, _, part = stat.partition("_")
            if family in _KI_PER_ATTACK:
                gain += (
                    amount
                    * self._per_point.get(part, 0)
                    * (part in _PER_POINT)
                    * (1 if family == self.focus else _OFF_FOCUS)
                )
            else:
                gain += amount * self._per_point.get(stat, 0)
        dots = self.dots
        life = modifiers.get(Stat.LIFE, 0) + modifiers.get(Stat.LIFE_PER_DOT, 0) * (
            dots[Stat.STAMINA] + dots[Stat.ENDURANCE]
        )
        ki = modifiers.get(Stat.KI, 0) + modifiers.get(Stat.KI_PER_DOT, 0) * (
            dots[Stat.CONSTITUTION] + dots[Stat.MANIPULATION]
        )
        return (
            gain
            + self.life(life)
            + self.tempo(
                modifiers.get(Stat.ACTIONS, 0),
                modifiers.get(Stat.INFLUX, 0),
                ki / ROUNDS - upkeep,
                modifiers.get(FAMILY_STATS[self.focus].cost, 0),
            )
        )

    def tempo(self, actions: int = 0, influx: int = 0, ki: float = 0, cost: int = 0) -> float:
        """What these changes do to the attacks made in a round. `ki` is for each round."""
        return self._log_attacks(actions, influx, ki, cost) - self._tempo

    def _log_attacks(self, actions: int = 0, influx: int = 0, ki: float = 0, cost: int = 0) -> float:
        dots, stats = self.dots, self.stats
        price = max(1.0, _KI_PER_ATTACK[self.focus] + stats[FAMILY_STATS[self.focus].cost] + cost)
        flow = (dots[Stat.CONSTITUTION] + dots[Stat.MANIPULATION]) * self.dials.ki_flow / 100
        refreshed = stats.ki * (1 + self.dials.refresh_share / 200) / ROUNDS
        by_actions = _SLACK * max(
            1, dots[Stat.PERCEPTION] + min(dots[Stat.WITS], dots[Stat.INTELLIGENCE]) + actions
        )
        by_influx = _SLACK * max(1, stats.influx + influx) / price
        by_ki = max(1.0, refreshed + flow + ki) / price
        if self.dials.combo_blows:
            blows = min(
                self.dials.combo_blows,
                by_actions / _SLACK,
                (stats.influx + influx) / max(1, self.dials.blow_ki),
            )
            return _PER_BLOW * blows + _MAINS_TEMPO * log(by_ki)
        # A soft minimum, so that a nearly scarce one is worth something too.
        return _TEMPO * -log(raised(by_actions, -4) + raised(by_influx, -4) + raised(by_ki, -4)) / 4

    def life(self, more: float) -> float:
        dots = self.dots[Stat.STAMINA] + self.dots[Stat.ENDURANCE]
        return more / (dots * self.stats.life_per_dot + self.dials.duel_life + 8)
