"""Who has lost sight of whom, and being seen again (p.35, 38)."""

from collections.abc import Iterable

from game.combat.fighter.conditions import lose
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.state import BoutState
from game.combat.model.tallies import UNSEEN_BY


def unaware_of(bout: BoutState, me: Combatant) -> list[Combatant]:
    return [bout.fighters[index] for index in UNSEEN_BY.subjects(me.tally)]


def reveal(bout: BoutState, me: Combatant, watchers: Iterable[Combatant]) -> None:
    me.forget(*(UNSEEN_BY.of(watcher.index) for watcher in watchers))
    if not unaware_of(bout, me):
        lose(bout, me, Condition.HIDDEN)


def reveal_the_uncovered(bout: BoutState) -> None:
    """After anyone has moved: hiding lasts only as long as the cover does."""
    for me in bout.fighters:
        # A pack's own condition of this id has nobody unaware, and stays.
        if me.has(Condition.HIDDEN) and (unaware := unaware_of(bout, me)):
            reveal(bout, me, [enemy for enemy in unaware if not bout.cover(me, enemy)])
