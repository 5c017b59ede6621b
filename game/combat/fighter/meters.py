"""Life, Ki and fatigue going down and up, and the defeat at the bottom."""

from game.combat.engine.hooks import FATIGUED, FELL, HURT, WOUNDING
from game.combat.fighter.conditions import let_go
from game.combat.model.combatant import Combatant
from game.combat.model.events import Damaged, Defeated, KiLost, Recovered
from game.combat.model.state import BoutState
from game.combat.model.steps import Concentrate, Judge
from game.combat.model.tallies import HURT_BY, Tally

ROUTED = "routed"


def priced(me: Combatant, ki: int) -> int:
    """Heat adds to every spend (p.101)."""
    return ki + me.stats.ki_surcharge if ki else 0


def unaffordable(me: Combatant, ki: int, outside_influx: int = 0) -> str | None:
    if ki + outside_influx > me.ki:
        return f"needs {ki + outside_influx} Ki, and {me.ki} is left"
    if ki > me.stats.influx - me.spent and ki:
        return f"needs {ki} Influx, and {me.influx_left} is left this round"
    return None


def pay(me: Combatant, ki: int, outside_influx: int = 0) -> None:
    me.ki -= ki + outside_influx
    me.spent += ki
    me.shaken = True


def spend(bout: BoutState, me: Combatant, ki: int, cause: str) -> None:
    """Pay for an action other than an attack."""
    if ki:
        pay(me, ki)
        bout.events.append(KiLost(me.name, ki, cause))


def lose_ki(bout: BoutState, me: Combatant, amount: int, cause: str) -> int:
    """Off the meter only, as far as it goes. Returns what was lost."""
    if amount := min(amount, me.ki):
        pay(me, 0, amount)
        bout.events.append(KiLost(me.name, amount, cause))
    return amount


def recover(bout: BoutState, me: Combatant, cause: str, life: int = 0, ki: int = 0) -> None:
    life, ki = min(life, me.max_life - me.life), min(ki, me.max_ki - me.ki)
    if (life or ki) and me.standing:
        me.life += life
        me.ki += ki
        me.shaken = True
        bout.events.append(Recovered(me.name, life, ki, cause))


def lose_life(
    bout: BoutState,
    me: Combatant,
    amount: int,
    cause: str,
    by: Combatant | None = None,
    how: str = "knockout",
) -> None:
    if me.loadout.phases and not me.can_fall:
        amount = max(0, min(amount, me.life - me.least_life))
    if not amount or not me.standing:
        return
    taken = min(amount, me.life)
    me.life -= taken
    me.shaken = True
    if by and by.team != me.team:
        by.dealt += taken
        me.add(HURT_BY.of(by.index), taken)
    bout.events.append(Damaged(me.name, amount, me.life, cause, by.name if by else ""))
    if not me.life:
        defeat(bout, me, how, by)
        return
    if by and by is not me:
        WOUNDING.fire(bout, by, me)
    HURT.fire(bout, me)


def hurt(bout: BoutState, me: Combatant, amount: int, cause: str, by: Combatant | None = None) -> None:
    """Direct damage, which skips soak (p.82) and may shake a charge loose."""
    lose_life(bout, me, amount, cause, by)
    if amount and me.charges and not bout.rules.dials.concentration_dc:
        bout.push(Concentrate(me.index, 2))


def tire(bout: BoutState, me: Combatant, points: int) -> None:
    if not me.stats.tireless:
        me.fatigue += points
        me.add(Tally.FATIGUE_GAINED, points)
        FATIGUED.fire(bout, me)


def rest(bout: BoutState, me: Combatant, points: int) -> None:
    if not me.stats.fatigue_locked:
        me.fatigue = max(0, me.fatigue - points)
        FATIGUED.fire(bout, me)


def defeat(bout: BoutState, me: Combatant, how: str, by: Combatant | None = None) -> None:
    if not me.standing:
        return
    let_go(bout, me)
    me.standing = False
    me.fell = how
    me.charges, me.wind_up, me.omens = 0, None, ()
    bout.fallen += (me.index,)
    bout.events.append(Defeated(me.name, how, by.name if by else ""))
    bout.push(Judge())
    if how != ROUTED:
        FELL.fire(bout, me)
    for follower in bout.followers(me):
        defeat(bout, follower, ROUTED)
