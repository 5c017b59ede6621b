"""Being Demoralized, and what an exceptional success of Willpower earns (p.39, 92)."""

from game.combat.fighter.checks import EXCEPTIONAL, check
from game.combat.fighter.conditions import gain, is_immune, lose, set_timer
from game.combat.model.combatant import Combatant, Timer
from game.combat.model.condition_names import Condition
from game.combat.model.events import Acted
from game.combat.model.state import BoutState
from game.combat.model.tables import CONDITIONS
from game.combat.model.tallies import IMMUNE, Tally
from game.fighters.stat_names import Stat
from game.rules.ids import ConditionId

_FRESHLY_DEMORALIZED = Timer(Condition.DEMORALIZED, "end", 3)
_HIGHEST_MORALE_DC = 10


def harden(bout: BoutState, me: Combatant, key: ConditionId, successes: int) -> None:
    """Call once Willpower has resisted this condition, with so many successes."""
    if successes >= EXCEPTIONAL:
        me.tally[IMMUNE.of(key)] = 1
        bout.events.append(Acted(me.name, "harden", bout.rules[CONDITIONS][key].id))


def demoralize(bout: BoutState, me: Combatant, damage_successes: int) -> None:
    if not is_immune(me, Condition.DEMORALIZED):
        gain(bout, me, Condition.DEMORALIZED)
        set_timer(me, *_FRESHLY_DEMORALIZED)
        me.tally[Tally.MORALE_DC] = min(_HIGHEST_MORALE_DC, max(1, damage_successes // 2))


def try_to_rally(bout: BoutState, me: Combatant) -> None:
    """As a turn ends. The first to end has no save, since it lasts a round at least."""
    if not me.has(Condition.DEMORALIZED) or _FRESHLY_DEMORALIZED in me.timers:
        return
    dc = max(1, me.count(Tally.MORALE_DC))
    successes = check(bout, me, Stat.MORALE, dc, "save").successes
    bout.events.append(Acted(me.name, "save", "Demoralized", succeeded=successes >= dc))
    if successes >= dc:
        lose(bout, me, Condition.DEMORALIZED)
        harden(bout, me, Condition.DEMORALIZED, successes)
