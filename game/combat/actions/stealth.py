"""Hiding in cover, attacking from there, and searching for someone who has (p.35, 38, 93)."""

from collections.abc import Iterable
from math import fsum, prod

from game.combat.engine.action import Action, Targeted
from game.combat.engine.hooks import AIMING, ATTACK_ENDED, STRUCK, TURN_ENDED
from game.combat.fighter.checks import Contest, check, helped_pool
from game.combat.fighter.conditions import gain
from game.combat.fighter.hiding import reveal, unaware_of
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.draft import Draft
from game.combat.model.events import Acted
from game.combat.model.state import BoutState
from game.combat.model.tallies import UNSEEN_BY
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.odds import at_least, distribution

_UNSEEN, _UNSEEN_ALL_TURN = 1, 2
_STAYING_HIDDEN = Contest(Stat.SNEAK, Stat.NOTICE)


def _watchers(bout: BoutState, me: Combatant) -> list[Combatant]:
    """The enemies who still see this fighter, and against whom it has cover."""
    return [
        each for each in bout.enemies(me) if bout.cover(me, each) and not me.count(UNSEEN_BY.of(each.index))
    ]


class Hide(Action):
    """One Stealth roll, against the Spot of each watcher."""

    verb = "hide"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return self._alone if bout.field.has_cover else ()

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        return None if _watchers(bout, me) else "needs cover from an enemy who can see you"

    def success_chance(self, bout: BoutState, me: Combatant, choice: Choice) -> float:
        """Of slipping from at least one."""
        eyes = [helped_pool(bout, each, Stat.NOTICE)[0] for each in _watchers(bout, me)]
        stealth = enumerate(distribution(helped_pool(bout, me, Stat.SNEAK)[0]))
        return fsum(
            chance * (1 - prod([at_least(pool, k) for pool in eyes], start=1.0)) for k, chance in stealth
        )

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        stealth, is_lost = check(bout, me, Stat.SNEAK).successes, False
        for watcher in _watchers(bout, me):
            if (seen := check(bout, watcher, Stat.NOTICE, stealth).successes) < stealth:
                is_doubled = stealth >= 2 * max(1, seen)
                me.tally[UNSEEN_BY.of(watcher.index)] = _UNSEEN_ALL_TURN if is_doubled else _UNSEEN
                is_lost = True
        bout.events.append(Acted(me.name, self.verb, succeeded=is_lost))
        if is_lost:
            gain(bout, me, Condition.HIDDEN)


class Spot(Targeted):
    """The same two rolls again, at the watcher's wish."""

    verb = "spot"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        unseen = UNSEEN_BY.of(me.index)
        return [Choice(self.verb, "", each.name) for each in bout.enemies(me) if unseen in each.tally]

    def success_chance(self, bout: BoutState, me: Combatant, choice: Choice) -> float:
        return 1 - _STAYING_HIDDEN.chance(bout, bout[choice.target], me)

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        target = bout[choice.target]
        found = not _STAYING_HIDDEN.roll(bout, target, me)
        bout.events.append(Acted(me.name, self.verb, target=target.name, succeeded=found))
        if found:
            reveal(bout, target, [me])


@AIMING.hook("hidden")
def _surprise(bout: BoutState, me: Combatant, draft: Draft) -> None:
    draft.advantage += me.count(UNSEEN_BY.of(draft.target.index)) > 0


@ATTACK_ENDED.hook("hidden")
def _give_oneself_away(bout: BoutState, me: Combatant, attack: Attack) -> None:
    reveal(
        bout, me, [each for each in unaware_of(bout, me) if me.tally_is(UNSEEN_BY.of(each.index), _UNSEEN)]
    )


@STRUCK.hook("hidden")
def _flushed_out(bout: BoutState, me: Combatant, attack: Attack) -> None:
    reveal(bout, me, unaware_of(bout, me))


@TURN_ENDED.hook("hidden")
def _settle_down(bout: BoutState, me: Combatant) -> None:
    me.tally |= {UNSEEN_BY.of(each.index): _UNSEEN for each in unaware_of(bout, me)}
