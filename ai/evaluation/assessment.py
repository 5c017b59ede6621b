"""How a bout looks to one fighter: whom to go for, how long is left, and what Life and Ki are worth.

Every worth in this package is in points of the foe's Life.
"""

from collections.abc import Hashable
from functools import cached_property, partial
from math import fsum, sqrt
from typing import NamedTuple

from ai.evaluation.attack_odds import OUT_OF_REACH, actions_to_close, at_ease
from ai.evaluation.budget import best_turn, frontier, pace
from ai.evaluation.main_choices import main_turns, pace_of_mains, plays_saga
from ai.evaluation.sights import Sights, is_plain_duel, menace, sway
from game.combat.actions.power import has_surge, refresh_ki
from game.combat.attack.launch import attack_cost
from game.combat.engine.bout import Bout
from game.combat.fighter.auras import aura_sustain
from game.combat.fighter.meters import priced
from game.combat.fighter.thresholds import boundaries
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.grid import distance
from game.combat.model.move import STRIKE
from game.combat.model.tallies import HURT_BY
from game.combat.rounds.turns import ki_flow
from game.combat.rounds.verdict import scorecard
from game.fighters.temperaments import LEVEL_HEADED, TEMPERAMENTS, Temperament
from game.rules.decisions import Choice
from game.rules.portable import raised

_USUAL_TURNS = 4
_LONGEST_VIEW = 8
_IMPATIENCE = 0.8
"""Ki in hand is priced a little under its worth, since damage now is surer than damage later."""
_LEAST_KI_PRICE = 0.05
_STRIKE = Choice("strike")


class Idea(NamedTuple):
    worth: float
    """Of the choice, with the best that the rest of the turn can do after it."""
    choice: Choice
    reason: str


def temperament_of(bout: Bout, me: Combatant) -> Temperament:
    return bout.rules[TEMPERAMENTS].get(me.loadout.sheet.temperament, LEVEL_HEADED)


def upkeep(me: Combatant) -> int:
    if not (me.active.forms or me.active.aura):
        return 0
    return sum(priced(me, me.loadout.forms[key].sustain) for key in me.active.forms) + aura_sustain(me)


def ki_floor(me: Combatant) -> int:
    """The least Ki at which every form holds."""
    if me.active.forms and any(me.loadout.forms[key].form.ends_exhausted for key in me.active.forms):
        return sum(boundaries(me.max_ki, me.stats.ki_thresholds)[2:]) + 1
    return 0


def surge_in_hand(me: Combatant) -> int:
    return me.stats.surge_ki + me.stats.surge * me.stats.surge_per_success // 3 if has_surge(me) else 0


class Stamina:
    """The damage a turn that a fighter can keep up."""

    __slots__ = ("_flow", "_pace", "_store", "_sway")

    def __init__(self, bout: Bout, me: Combatant, foe: Combatant) -> None:
        self._store, self._flow, self._sway = (
            me.ki + min(me.max_ki, surge_in_hand(me)),
            ki_flow(bout, me),
            1.0,
        )
        if me.active.forms or me.active.aura:
            self._store, self._flow = self._store - ki_floor(me), self._flow - upkeep(me)
        if plays_saga(bout, me):
            self._pace = partial(pace_of_mains, main_turns(bout, me, foe))
            return
        strokes, self._sway = Sights(bout, me, foe).strokes()
        if foe.airborne and not me.stats.flight:
            strokes = tuple(stroke for stroke in strokes if not stroke.melee)
        self._pace = partial(pace, frontier(strokes, me.stats.actions, me.stats.influx, refresh_ki(bout, me)))

    def over(self, turns: float) -> tuple[float, float]:
        """For so many turns, with what a point of Ki adds to the total."""
        damage, slope = self._pace((self._store + self._flow * (turns - 1)) / turns)
        return damage * self._sway, slope * self._sway


def stamina(bout: Bout, me: Combatant, foe: Combatant, turns: float) -> float:
    return Stamina(bout, me, foe).over(turns)[0]


def rounds_left(bout: Bout) -> int:
    """Counting this one."""
    goal = bout.stage.goal
    return max(1, (goal.survive if goal and goal.survive else bout.round_limit) - bout.round + 1)


def quarry(bout: Bout, me: Combatant, temperament: Temperament) -> Combatant:
    """The rival to go for: dangerous, nearly beaten, close at hand, or owed something."""
    bound = me.holding if me.holding >= 0 else me.held_by if me.held_by >= 0 else me.forced_target
    if bound >= 0 and bout.fighters[bound].standing:
        return bout.fighters[bound]
    enemies = bout.rivals(me)
    if len(enemies) < 2:
        return enemies[0] if enemies else me
    goal = bout.stage.goal
    fists = me.stats.physical_attack > me.stats.energy_attack

    def appeal(foe: Combatant) -> float:
        stats = foe.stats
        dice = max(stats.physical_attack, stats.energy_attack, foe.sheet.menace // 2)
        threat = sqrt((dice + 2 * foe.charges) * sqrt(stats.influx + 4))
        weakness = raised(foe.life * (4 + foe.defense), -sqrt(temperament.cruelty / 100))
        grudge = 1 + 2 * me.count(HURT_BY.of(foe.index)) / me.max_life * temperament.spite / 100
        steps = actions_to_close(me, foe) if fists else distance(me.square, foe.square) > 1
        nearness = 0.15 if steps == OUT_OF_REACH else raised(0.6, steps)
        stake = 4 if goal and goal.protect == foe.name else 1 if foe.contender else 0.4
        return float(threat * weakness * grudge * nearness * stake)

    return max(enemies, key=appeal)


class Assessment:
    def __init__(
        self, bout: Bout, foe: Combatant | None = None, temperament: Temperament | None = None
    ) -> None:
        self.bout = bout
        self.me = me = bout.decider
        self._dangers: dict[Hashable, float] = {}
        self.temperament = temperament = temperament or temperament_of(bout, me)
        self.foe = foe = foe or quarry(bout, me, temperament)
        self.usual_me, self.usual_foe = mine, theirs = at_ease(me), at_ease(foe)
        self.duelling = len(bout.fighters) == 2 or len(bout.rivals(me)) < 2

        staying = Stamina(bout, mine, theirs)
        self.output = max(0.5, staying.over(_USUAL_TURNS)[0])
        self.peril = max(0.5, stamina(bout, theirs, mine, _USUAL_TURNS))
        """The foe's damage on an average turn."""
        work = foe.life if self.duelling else sum(enemy.life for enemy in bout.enemies(me))
        rounds = rounds_left(bout)
        turns = min(work / self.output, me.life / self.peril + 0.5, rounds, _LONGEST_VIEW)
        dials = bout.rules.dials
        rising = dials.escalation / bout.stakes * (bout.round >= dials.escalation_round)
        self.growth = 1 + rising
        """How much harder everyone will hit next round."""
        self.turns = max(1.0, turns / (1 + 0.25 * rising * (turns - 1)))
        """How many more the bout is likely to give this fighter, counting this one."""
        price = staying.over(self.turns)[1] * min(1.0, self.turns - 1) * self.growth
        self.ki_price = max(_LEAST_KI_PRICE, price * _IMPATIENCE * temperament.thrift / 100)
        self.life_price = self._life_price(rounds) * temperament.caution / 100
        self.prize = foe.life + 2 * (self.output + self.peril)
        """What a knockout is worth."""
        self.rush_price = 0.3 * self.output / (1 if dials.clash_beats else max(1, me.rushes))
        """Where Rushes win clashes and open forms, a further one is worth as much as the first."""

    def _life_price(self, rounds: int) -> float:
        """A race is won by the ratio of the two meters, and of the speeds at which they fall."""
        bout, me, foe, goal = self.bout, self.me, self.foe, self.bout.stage.goal
        price = min(2.0, max(0.5, sqrt(self.output / self.peril * foe.life / me.life)))
        if goal and goal.team == me.team and (goal.survive or goal.protect == me.name):
            return 3 * max(1.0, price)
        if goal and goal.survive:
            return price / 2
        if bout.sides == 2 and rounds <= 2 and foe.life > self.output * rounds:
            lead = float(scorecard(bout, me.team)[0] - scorecard(bout, foe.team)[0]) * foe.max_life
            return 2.5 if lead > self.peril / 2 else 0.4 if lead < 0 else price
        return price

    def danger(self, me: Combatant) -> float:
        """The cost of the enemies' next turns, to `me` as it might stand."""
        key = (me.profile, me.square, me.airborne)
        if key not in self._dangers:
            self._dangers[key] = self._danger(me)
        return self._dangers[key]

    def _danger(self, me: Combatant) -> float:
        bout, now = self.bout, self.me
        if me is not now and (me.square, me.airborne) == (now.square, now.airborne) and is_plain_duel(bout):
            return self.danger(now) * sway(self.foe, me) / sway(self.foe, now)
        if self.duelling:
            damage = menace(bout, self.foe, me)
        else:
            # In a crowd, an enemy's attention is shared, but those who lay themselves open draw more of it.
            near = sorted(bout.enemies(me), key=lambda foe: distance(foe.square, me.square))[:3]
            damage = fsum(
                menace(bout, foe, me) / (1 if foe.in_melee_with(me) else sqrt(len(bout.enemies(foe))))
                for foe in near
            )
        return damage * self.life_price

    def ki_to_spend(self, me: Combatant) -> int:
        """Within Influx, and keeping back what forms and auras need, unless this is the last turn."""
        kept = 0
        if self.turns > 1.3 and (due := upkeep(me)):
            kept = ki_floor(me) + max(0, due - ki_flow(self.bout, me))
        return max(0, min(me.influx_left, me.ki - kept))

    def counter_risk(self, me: Combatant, charged: Combatant | None = None) -> float:
        """The cost of doing something that provokes those in melee, and the one `charged` by a Blitz."""
        damage = 0.0
        for foe in self.bout.enemies(me):
            near = foe.in_melee_with(me) or (charged and charged.index == foe.index)
            ready = near and foe.counters_left and foe.profile.permits.only is None
            if ready and min(foe.ki, foe.influx_left) >= attack_cost(foe, STRIKE):
                damage += (
                    Sights(self.bout, foe, me).gauge(Attack(foe.index, me.index, _STRIKE), me.hits_taken).mean
                )
        # The counter costs its maker Ki as well.
        return 0.6 * damage * self.life_price

    @cached_property
    def brawling(self) -> bool:
        return self.prefers_melee(self.usual_me, self.usual_foe)

    @cached_property
    def charge_step(self) -> float:
        """What one step of the foe's charge stands to cost."""
        slipped = self.foe.clone()
        slipped.charges -= 1
        return (
            max(0.0, menace(self.bout, self.foe, self.me) - menace(self.bout, slipped, self.me))
            * self.life_price
        )

    def prefers_melee(self, me: Combatant, foe: Combatant) -> bool:
        strokes, actions, influx = Sights(self.bout, me, foe).strokes()[0], me.stats.actions, me.stats.influx
        return best_turn(strokes, actions, influx, OUT_OF_REACH) < 0.85 * best_turn(strokes, actions, influx)
