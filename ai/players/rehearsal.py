"""Plays a choice out on a clone, as far as the chooser's next turn, and judges where that leaves it."""

from functools import cache
from random import Random

from ai.evaluation.assessment import Assessment, stamina
from ai.evaluation.attack_odds import at_ease, gauge
from ai.evaluation.sights import menace
from ai.players.veteran import ideas
from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.events import Hit
from game.combat.model.questions import TURN
from game.fighters.temperaments import LEVEL_HEADED
from game.rules.decisions import Choice
from game.rules.dice import Pool, Throw
from game.rules.odds import FastDice, distribution, mean

_LONGEST = 24
"""Positions in one rehearsal."""


@cache
def _typical(pool: Pool) -> tuple[float, float]:
    """The chance of any success, and the mean of those throws that have one."""
    some = 1 - distribution(pool)[0]
    return some, mean(pool) / some if some else 0.0


class SteadyDice(FastDice):
    """Keeps each pool's chance of a success and its mean, but not the spread that would drown a search.

    Each label has a stream of its own, so that two lines of play meet the same luck.
    """

    def __init__(self, seed: float) -> None:
        super().__init__(seed)
        self._seed = seed
        self._streams: dict[str, Random] = {}

    def _draw(self, label: str) -> float:
        if label not in self._streams:
            self._streams[label] = Random(f"{self._seed}/{label}")
        return self._streams[label].random()

    def faces(self, label: str, count: int) -> list[int]:
        draw = Random(self._draw(label)).random
        return [int(draw() * 10) + 1 for _ in range(count)]

    def throw(self, label: str, pool: Pool) -> Throw:
        if label not in self._TOTAL_ONLY:
            return super().throw(label, pool)
        (some, typical), luck = _typical(pool), self._draw(label)
        return Throw(int(typical + 1 - luck / some) if luck < some else 0)


class Rehearsal:
    """Everyone in it plays as a veteran, with only the techniques and forms that the chooser knows of."""

    def __init__(self, look: Assessment) -> None:
        self.look = look
        self.positions = 0

    def worth_of(self, choice: Choice, dice: SteadyDice) -> float:
        start, index = self.look.bout, self.look.me.index
        bout = start.clone()
        bout.dice = dice
        luck = 0.0
        for _ in range(_LONGEST):
            luck += self._play(bout, choice)
            self.positions += 1
            me = bout.fighters[index]
            if bout.outcome or not me.standing:
                break
            if bout.round > start.round and bout.question.who == index and bout.question.kind == TURN:
                break
            choice = next(ideas(bout, LEVEL_HEADED if bout.question.who == index else None)).choice
        return self._judge(bout) - luck

    def _play(self, bout: Bout, choice: Choice) -> float:
        """Returns the damage done less the damage forecast: noise to take back out of the result."""
        action, who = bout.action_for(choice), bout.decider
        luck = 0.0
        if action and (attack := action.attack(bout, who, choice)):
            target = bout.fighters[attack.at]
            luck -= gauge(bout, who, target, attack).mean * self._stake(target)
        for event in bout.apply(choice):
            if isinstance(event, Hit) and event.how in ("action", "counter", "held"):
                luck += event.damage * self._stake(bout[event.target])
        return luck

    def _stake(self, fighter: Combatant) -> float:
        """What a point of damage to this fighter is worth."""
        look = self.look
        if fighter.team == look.me.team:
            return -look.life_price * (fighter.index == look.me.index)
        return 1.0 if fighter.index == look.foe.index else 0.3

    def _judge(self, bout: Bout) -> float:
        look = self.look
        me, foe = bout.fighters[look.me.index], bout.fighters[look.foe.index]
        swing = look.output + look.peril
        if bout.outcome or not me.standing:
            won = bool(bout.outcome and me.name in bout.outcome.winners)
            return look.foe.life + swing if won else -(look.me.life * look.life_price + swing)
        worth = look.life_price * (self._life(me) - look.me.life)
        for before in look.bout.enemies(look.me):
            enemy = bout.fighters[before.index]
            worth += self._stake(enemy) * (
                before.life - self._life(enemy) if enemy.standing else before.life + swing
            )
        if foe.standing:
            worth += self._prospects(bout, me, foe) - look.life_price * self._prospects(
                bout, foe, at_ease(me)
            )
            # Initiative may have changed hands, and with it who has had the last turn.
            worth -= look.life_price * look.peril * (foe.actions_left / foe.stats.actions)
        return worth

    def _life(self, fighter: Combatant) -> float:
        return fighter.life - min(2.0, self.look.turns - 1) * sum(bleed.damage for bleed in fighter.bleeds)

    def _prospects(self, bout: Bout, me: Combatant, foe: Combatant) -> float:
        """The damage still to come from this fighter, given its Ki, its forms and its wounds."""
        turns = max(1.0, self.look.turns - 1)
        output = stamina(bout, at_ease(me), at_ease(foe), turns)
        # The next turn is known better than the rest: the stances, any charge, and the ground to cover.
        head_start = 0.6 * (menace(bout, me, foe) * (0.3 if me.held_by >= 0 else 1) - output)
        return head_start + output * (min(turns, self.look.turns - 0.5) + 0.15 * me.rushes)
