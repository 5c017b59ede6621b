"""Throwing a fighter's pools, with wounds and fatigue taken off."""

from game.combat.engine.bout import Bout, Roll, ask
from game.combat.model.combatant import Combatant
from game.combat.model.events import DieRolled, Rolled
from game.fighters.sheet import SKILLS
from game.fighters.stats import STATS
from game.rules.dice import Pool, Throw
from game.rules.effects import Part, total
from game.rules.limits import POOL_DICE

EXCEPTIONAL = 5
AID = "aid from "
"""Followed by the ally's name, the source of the dice that they lend."""


def hindrances(me: Combatant, stat: str) -> list[Part]:
    """What comes off any pool. Thresholds do not hinder the check that resists them."""
    parts: list[Part] = []
    if me.stats["wound_dice"] and stat != "steadfast":
        parts += me.profile.parts["wound_dice"]
    if me.stats["sight_dice"] and not me.profile.is_mental(stat):
        parts += me.profile.parts["sight_dice"]
    if me.fatigue > me.stats["fatigue_grace"]:
        parts.append(Part("fatigue", -me.fatigue_penalty))
    return parts


def bounded(parts: list[Part], least: int = 1) -> int:
    """The size of a pool. If a bound changes it, that is added to `parts` so that they still add up."""
    dice = total(parts)
    if not least <= dice <= POOL_DICE:
        parts.append(Part("minimum", least - dice) if dice < least else Part("maximum", POOL_DICE - dice))
        return least if dice < least else POOL_DICE
    return dice


def pool_of(me: Combatant, stat: str, *bonuses: Part) -> tuple[Pool, tuple[Part, ...]]:
    """A pool that has any dice to begin with always keeps one."""
    pool = me.profile.pool(stat)
    parts = [*me.profile.parts[stat], *bonuses]
    if pool.dice <= 0 and not bonuses:
        return pool._replace(dice=0), ()
    parts += hindrances(me, stat)
    dice = bounded(parts)
    return pool if dice == pool.dice else pool._replace(dice=dice), tuple(parts)


def roll(
    bout: Bout, me: Combatant, label: str, pool: Pool, parts: tuple[Part, ...] = (), dc: int | None = None
) -> Throw:
    throw = bout.dice.throw(label, pool)
    bout.last_roll = Roll(label, pool, throw)
    bout.events.append(Rolled(me.name, label, pool, throw, parts, dc))
    return throw


def check(bout: Bout, me: Combatant, stat: str, dc: int | None = None, label: str = "") -> Throw:
    """Roll one of a fighter's pools, using up any help. The dice are labelled with the stat, by default."""
    pool, parts = helped_pool(bout, me, stat)
    me.helped = ()
    return roll(bout, me, label or stat, pool, parts, dc)


def helped_pool(bout: Bout, me: Combatant, stat: str) -> tuple[Pool, tuple[Part, ...]]:
    return pool_of(me, stat, *(_skilled(bout, part, stat) for part in me.helped))


def _skilled(bout: Bout, lent: Part, stat: str) -> Part:
    """An ally lends their dots in the check's skill, if that is more (p.86)."""
    if not lent.source.startswith(AID):
        return lent
    dots = bout[lent.source.removeprefix(AID)].stats
    skills = [name for name in bout.rules[STATS][stat].sources(dots) if name in SKILLS]
    return lent._replace(amount=max([lent.amount, *(dots[name] for name in skills)]))


def passes(bout: Bout, me: Combatant, stat: str, dc: int, label: str = "") -> bool:
    return check(bout, me, stat, dc, label).successes >= dc


def outrolls(bout: Bout, me: Combatant, stat: str, rival: Combatant, rival_stat: str) -> bool:
    """Ties go to the rival, who defends (p.8)."""
    return check(bout, me, stat).successes > check(bout, rival, rival_stat).successes


def die(bout: Bout, me: Combatant, label: str) -> int:
    face = bout.dice.die(label)
    bout.events.append(DieRolled(me.name, label, face))
    return face


def own_die(bout: Bout, me: Combatant, label: str) -> int:
    """A lone die thrown for oneself, on which Perseverance takes back a 1 (p.25)."""
    face = die(bout, me, label)
    return die(bout, me, label) if face == 1 and me.stats["reroll_ones"] else face


def last_throw(bout: Bout) -> Throw:
    assert bout.last_roll is not None
    return bout.last_roll.throw


def offer_luck(bout: Bout, me: Combatant) -> None:
    """Call after pushing the step that reads `last_throw`, so that this comes first."""
    if "lucky" in me.profile.permits.granted and not me.count("lucky"):
        bout.push(ask(me.index, text="lucky"))
