"""How the text's degrees of success, step penalties and wounds become dice and Life."""

from enum import IntEnum

from attrs import frozen

from game.combat.fighter.checks import check
from game.combat.model.combatant import Combatant, Help
from game.combat.model.state import BoutState
from game.rules.dice import Throw
from game.rules.effects import Entry
from game.rules.ids import StatId
from game.rules.library import Table


class Degree(IntEnum):
    BOTCH = -1
    MARGINAL = 0
    ORDINARY = 1
    GOOD = 2
    AMAZING = 3


@frozen(kw_only=True, eq=False)
class Terms(Entry):
    """One point of the text's energy is one Ki."""

    degrees: tuple[int, int, int]
    """The successes for an Ordinary, a Good and an Amazing result."""
    steps_per_die: int
    most_dice: int
    """That step penalties can take from one pool."""
    stun: int
    wound: int
    mortal: int
    gale_squares: int
    power_ki: int
    """To use a power for which the text gives no price."""
    power_turns: int


_TERMS = Table("power-terms", Terms, of_a_variant=True)


def terms(bout: BoutState) -> Terms:
    return bout.rules[_TERMS]["terms"]


def dice_for(bout: BoutState, steps: int) -> int:
    return min(terms(bout).most_dice, -(-steps // terms(bout).steps_per_die))


def degree_of(bout: BoutState, throw: Throw) -> Degree:
    """A botch is more 1s than successes."""
    return Degree.BOTCH if throw.net < 0 else Degree(sum(throw.net >= n for n in terms(bout).degrees))


def graded(bout: BoutState, me: Combatant, stat: StatId, steps: int = 0, label: str = "") -> Degree:
    if steps:
        me.helped += (Help(f"{steps}-step penalty", -dice_for(bout, steps)),)
    return degree_of(bout, check(bout, me, stat, label=label))
