"""Throwing a fighter's pools, with wounds and fatigue taken off."""

from typing import NamedTuple

from game.combat.model.combatant import Combatant, Help
from game.combat.model.events import DieRolled, Rolled
from game.combat.model.questions import DecisionKind
from game.combat.model.state import BoutState, Roll
from game.combat.model.steps import ask
from game.combat.model.tallies import RUSH_KEPT_FOR, Tally
from game.fighters.sheet import SKILLS
from game.fighters.stat_names import Stat
from game.fighters.stats import STATS
from game.rules.dice import Pool, Throw
from game.rules.ids import StatId
from game.rules.limits import POOL_DICE
from game.rules.odds import beats
from game.rules.parts import Part, total

EXCEPTIONAL = 5
DRAGON_RUSH = "Dragon Rush"
_RUSH = {"attack": 3, "damage": 3, "value": 2, "defense": 3, "soak": 3, "check": 3}


def hindrances(me: Combatant, stat: StatId) -> list[Part]:
    """What comes off any pool. Thresholds do not hinder the check that resists them."""
    parts: list[Part] = []
    if me.stats.wound_dice and stat != Stat.STEADFAST:
        parts += me.profile.parts[Stat.WOUND_DICE]
    if me.stats.sight_dice and not me.profile.is_mental(stat):
        parts += me.profile.parts[Stat.SIGHT_DICE]
    if me.stats.foul_weather and me.profile.is_weathered(stat):
        parts += [Part(source, -dice) for source, dice in me.profile.parts[Stat.FOUL_WEATHER]]
    if penalty := me.fatigue_penalty:
        parts.append(Part("fatigue", -penalty))
    return parts


def bounded(parts: list[Part], least: int = 1) -> int:
    """The size of a pool. If a bound changes it, that is added to `parts` so that they still add up."""
    dice = total(parts)
    if not least <= dice <= POOL_DICE:
        parts.append(Part("minimum", least - dice) if dice < least else Part("maximum", POOL_DICE - dice))
        return least if dice < least else POOL_DICE
    return dice


def pool_of(me: Combatant, stat: StatId, *bonuses: Part) -> tuple[Pool, tuple[Part, ...]]:
    """A pool that has any dice to begin with always keeps one."""
    if bonuses:
        return _pool_with(me, stat, bonuses)
    known, key = me.profile.hindered, (stat, me.fatigue_penalty)
    if key not in known:
        known[key] = _pool_with(me, stat, ())
    return known[key]


def _pool_with(me: Combatant, stat: StatId, bonuses: tuple[Part, ...]) -> tuple[Pool, tuple[Part, ...]]:
    pool = me.profile.pool(stat)
    parts = [*me.profile.parts[stat], *bonuses]
    if pool.dice <= 0 and not bonuses:
        return pool.of(0), ()
    parts += hindrances(me, stat)
    dice = bounded(parts)
    return pool.of(dice), tuple(parts)


def roll(
    bout: BoutState,
    me: Combatant,
    label: str,
    pool: Pool,
    parts: tuple[Part, ...] = (),
    dc: int | None = None,
) -> Throw:
    throw = bout.dice.throw(label, pool)
    bout.last_roll = Roll(label, pool, throw)
    bout.events.append(Rolled(me.name, label, pool, throw, parts, dc))
    return throw


def check(bout: BoutState, me: Combatant, stat: StatId, dc: int | None = None, label: str = "") -> Throw:
    """Roll one of a fighter's pools, using up any help. The dice are labelled with the stat, by default."""
    pool, parts = helped_pool(bout, me, stat)
    me.helped = ()
    me.tally.pop(RUSH_KEPT_FOR.of(stat), None)
    return roll(bout, me, label or str(stat), pool, parts, dc)


def helped_pool(bout: BoutState, me: Combatant, stat: StatId) -> tuple[Pool, tuple[Part, ...]]:
    lent = [_skilled(bout, part, stat) for part in me.helped] if me.helped else []
    if me.count(RUSH_KEPT_FOR.of(stat)) and not has_rush_waiting(me):
        lent.append(rush_part(me, "check"))
    return _pool_with(me, stat, tuple(lent)) if lent else pool_of(me, stat)


def rush_part(me: Combatant, use: str) -> Part:
    return Part(DRAGON_RUSH, _RUSH[use] + me.stats.rush_bonus)


def has_rush_waiting(me: Combatant) -> bool:
    """Spent on the next check, which has not come yet."""
    return any(each.source == DRAGON_RUSH for each in me.helped)


def _skilled(bout: BoutState, lent: Help, stat: StatId) -> Part:
    """An ally lends their dots in the check's skill, if that is more (p.86)."""
    if not lent.ally:
        return Part(lent.source, lent.amount)
    dots = bout[lent.ally].profile.figures
    skills = [name for name in bout.rules[STATS][stat].sources(dots) if name in SKILLS]
    return Part(lent.source, max([lent.amount, *(dots[name] for name in skills)]))


def passes(bout: BoutState, me: Combatant, stat: StatId, dc: int, label: str = "") -> bool:
    return check(bout, me, stat, dc, label).successes >= dc


class Contest(NamedTuple):
    """An opposed check. Ties go to the rival, who defends (p.8)."""

    mine: StatId
    theirs: StatId

    def scores(self, bout: BoutState, me: Combatant, rival: Combatant) -> tuple[int, int]:
        return check(bout, me, self.mine).successes, check(bout, rival, self.theirs).successes

    def roll(self, bout: BoutState, me: Combatant, rival: Combatant) -> int:
        """My successes if I win, and otherwise 0."""
        mine, theirs = self.scores(bout, me, rival)
        return mine if mine > theirs else 0

    def chance(self, bout: BoutState, me: Combatant, rival: Combatant) -> float:
        return beats(helped_pool(bout, me, self.mine)[0], helped_pool(bout, rival, self.theirs)[0])


def die(bout: BoutState, me: Combatant, label: str) -> int:
    face = bout.dice.die(label)
    bout.events.append(DieRolled(me.name, label, face))
    return face


def own_die(bout: BoutState, me: Combatant, label: str) -> int:
    """A lone die thrown for oneself, on which Perseverance takes back a 1 (p.25)."""
    face = die(bout, me, label)
    return die(bout, me, label) if face == 1 and me.stats.reroll_ones else face


def last_throw(bout: BoutState) -> Throw:
    assert bout.last_roll is not None
    return bout.last_roll.throw


def offer_luck(bout: BoutState, me: Combatant) -> None:
    """Call after pushing the step that reads `last_throw`, so that this comes first."""
    if "lucky" in me.profile.permits.granted and not me.count(Tally.LUCKY):
        bout.push(ask(me.index, DecisionKind.LUCKY))
