"""What techniques do to their own user: Stat Boosting, Stat Drain and Vitality Drain (p.55-58)."""

from math import fsum

from game.combat.fighter.checks import check, passes
from game.combat.fighter.conditions import lose
from game.combat.fighter.forms import drop_spent_forms
from game.combat.fighter.meters import hurt
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.combat.model.loadout import BookShift
from game.combat.model.move import Move
from game.combat.model.state import BoutState
from game.combat.model.tallies import Tally
from game.fighters.stat_names import Stat
from game.rules.dice import Pool
from game.rules.ids import ShiftId, StatId
from game.rules.odds import distribution

BACKLASH = 8
_DRAINED_DOTS = 3


def boost_room(me: Combatant, move: Move) -> int:
    """The most dots that Stat Boosting can ask for."""
    boosts = move.technique.boosts if move.technique else ()
    return max((me.loadout.cap - me.sheet.dots(name) for name in boosts), default=0)


def boosted_dots(me: Combatant, move: Move, dots: int) -> dict[StatId, int]:
    """What a boost that holds adds to each attribute."""
    names = move.technique.boosts if move.technique else ()
    return {StatId(name): max(0, min(dots, me.loadout.cap - me.sheet.dots(name))) for name in names}


def boost_dc(dots: int) -> int:
    return dots + 1


def boost_odds(fortitude: Pool, dots: int) -> tuple[float, float]:
    """The chance that a boost holds, and about the damage to expect from its failing."""
    failures = distribution(fortitude)[: boost_dc(dots)]
    harm = fsum(chance * BACKLASH * max(0, fortitude.dice - k) for k, chance in enumerate(failures))
    return 1 - fsum(failures), harm


def boost(bout: BoutState, me: Combatant, move: Move, dots: int, key: ShiftId) -> None:
    """Fortitude must beat the dots asked for; otherwise every failed die deals damage."""
    if not move.technique or boost_room(me, move) <= 0:
        return
    lose(bout, me, key)
    throw = check(bout, me, Stat.FORTITUDE, boost_dc(dots))
    bout.events.append(Acted(me.name, "boost", move.name, succeeded=throw.successes >= boost_dc(dots)))
    if throw.successes >= boost_dc(dots):
        me.shift(key, move.name, boosted_dots(me, move, dots))
    else:
        rate = me.profile.pool(Stat.FORTITUDE).rate
        hurt(bout, me, BACKLASH * sum(face < rate for face in throw.faces), "Stat Boosting")


def exert(bout: BoutState, me: Combatant, move: Move) -> None:
    """What an attack asks of its user as it is fired."""
    if me.standing and move.technique:
        hurt(bout, me, move.life_drain, "Vitality Drain")
    if me.standing and move.technique:
        boost(bout, me, move, move.boost, BookShift.ATTACK_BOOST)
        drop_spent_forms(bout, me)


def slacken(bout: BoutState, me: Combatant, move: Move) -> None:
    """Once a technique is over, whatever came of it."""
    if move.technique:
        lose(bout, me, BookShift.ATTACK_BOOST)
        drain(me, move)


def drained_dots(dots: int) -> int:
    return min(_DRAINED_DOTS, dots - 1)


def drain_dc(dots_lost: int, cap: int) -> int:
    return min(1 + dots_lost, cap, 10)


def drain(me: Combatant, move: Move) -> None:
    if move.technique and move.technique.drains:
        losses = {StatId(name): -drained_dots(me.sheet.dots(name)) for name in move.technique.drains}
        thresholds = me.stats.life_thresholds, me.stats.ki_thresholds
        me.shift(BookShift.STAT_DRAIN, move.name, losses)
        # Fortitude and Moxie go with their prerequisites.
        me.shaken |= thresholds != (me.stats.life_thresholds, me.stats.ki_thresholds)
        me.tally[Tally.DRAIN_DC] = drain_dc(-sum(losses.values()), me.loadout.cap)


def recover_from_drain(bout: BoutState, me: Combatant) -> None:
    if dc := me.tally.pop(Tally.DRAIN_DC, 0):
        if not passes(bout, me, Stat.FORTITUDE, dc):
            hurt(bout, me, BACKLASH, "Stat Drain")
        lose(bout, me, BookShift.STAT_DRAIN)
