"""The energy clash: the nearer die to a neutral one takes each exchange, and three exchanges win (p.89)."""

from game.combat.attack.launch import declare, prepare
from game.combat.engine.hooks import ATTACK_ENDED
from game.combat.fighter.boost_and_drain import exert, slacken
from game.combat.model.attack import Attack
from game.combat.model.events import Clashed
from game.combat.model.state import BoutState
from game.rules.decisions import Choice

_EXCHANGES_TO_WIN = 3
_LONGER_CHARGE_BONUS = 3
_LOSER_DEFENSE = 3


def clash(bout: BoutState, answer: Choice) -> None:
    """Meet the innermost attack with `answer`. The winner's attack goes ahead in its place."""
    incoming = bout.attacks[-1]
    attacker, defender = bout.fighters[incoming.by], bout.fighters[incoming.at]
    reply = prepare(defender, attacker, answer, "clash")
    exert(bout, defender, declare(bout, reply))
    if not defender.standing:
        incoming.over = True
        return
    exchanges = _exchanges(bout, incoming, reply)
    taken = sum(abs(first - aim) < abs(second - aim) for aim, first, second in exchanges)
    winner, loser = (incoming, reply) if taken == _EXCHANGES_TO_WIN else (reply, incoming)
    bout.events.append(Clashed(attacker.name, defender.name, tuple(exchanges), bout.fighters[winner.by].name))
    winner.advantage += 1
    winner.power_shot += 1
    winner.deadly_blow += 1
    winner.guard_limit = _LOSER_DEFENSE
    beaten = bout.fighters[loser.by]
    slacken(bout, beaten, beaten.loadout.move(loser.choice))
    ATTACK_ENDED.fire(bout, beaten, loser)
    bout.attacks[-1] = winner


def _exchanges(bout: BoutState, first: Attack, second: Attack) -> list[tuple[int, int, int]]:
    exchanges: list[tuple[int, int, int]] = []
    wins = [0, 0]
    while max(wins) < _EXCHANGES_TO_WIN:
        target, *rates = (bout.dice.die("clash") for _ in range(3))
        if not exchanges and first.charges != second.charges:
            longer = int(second.charges > first.charges)
            rates[longer] += max(-_LONGER_CHARGE_BONUS, min(_LONGER_CHARGE_BONUS, target - rates[longer]))
        exchanges.append((target, rates[0], rates[1]))
        misses = [abs(rate - target) for rate in rates]
        if misses[0] != misses[1]:
            wins[misses[1] < misses[0]] += 1
    return exchanges
