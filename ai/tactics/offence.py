"""What attacks are worth, and the order to make them in."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ai.evaluation.assessment import Assessment, Idea
from ai.evaluation.attack_odds import Gauge, chance_to, weak_side
from ai.evaluation.budget import Blow, Onslaught
from ai.evaluation.sights import PER_DIE, Sights, is_on_guard
from ai.tactics.registry import RIDERS, SCORERS
from game.combat.attack.area import in_area
from game.combat.attack.launch import attack_cost, uses_left
from game.combat.battleground.positions import FLY_BACK_DC, squares_to_ground
from game.combat.battleground.weather import footing_dc
from game.combat.engine.action import FULL_TURN, Action, permitted
from game.combat.fighter.boost_and_drain import BACKLASH, boost_odds, boost_room, boosted_dots
from game.combat.fighter.checks import pool_of
from game.combat.fighter.conditions import is_immune
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.grid import heading
from game.combat.model.loadout import BookShift
from game.combat.model.move import Move
from game.combat.model.questions import TURN
from game.fighters.profile import Permits
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.ids import ShiftId

_MOST_BLOWS = 4
_DEEPEST_WEAR = 2
_MOST_ACTIONS = 6
_KI_SPENT = 0.7
"""Of the most that a turn's attacks could take."""
_BLEEDING_TURNS = 2.5
"""A bleed is usually staunched before it has run its course."""


class Appraisal(NamedTuple):
    move: Move
    blow: Gauge
    ki: int
    worth: float
    """Net of what it costs, leaving a knockout aside."""
    first_time: float
    """What its riders bring, less the counter that it provokes."""
    fells: float


class Opening(NamedTuple):
    """An attack that could come next."""

    choice: Choice
    action: Action
    attack: Attack
    now: Appraisal
    plan: Blow
    """As a later attack of the turn would go, with any charge spent."""


def odds_of_boosting(me: Combatant, move: Move) -> tuple[float, float]:
    return boost_odds(pool_of(me, Stat.FORTITUDE)[0], move.boost)


def boosted(me: Combatant, move: Move, key: ShiftId) -> Combatant:
    twin = me.clone()
    twin.shift(key, move.name, boosted_dots(me, move, move.boost))
    return twin


def landing(look: Assessment, me: Combatant, foe: Combatant) -> tuple[int, float]:
    """How far a knockback must carry the foe to hurt, and what it is then worth."""
    bout = look.bout
    dx, dy = heading(me.square, foe.square)
    for squares in range(1, 5):
        square = (foe.square[0] + dx * squares, foe.square[1] + dy * squares)
        if not bout.field.holds(square):
            if not (bout.has_ring_outs) or foe.airborne:
                break
            return squares, look.prize * (
                1 - chance_to(foe, Stat.FLY_BACK, FLY_BACK_DC) if foe.stats.flight else 1
            )
        if (terrain := bout.field.terrain.get(square)) and (terrain.blocks or not foe.airborne):
            return squares, 1.5 * terrain.impact
    return 0, 0.0


@lru_cache(maxsize=256)
def _ways_to_attack(permits: Permits) -> list[Action]:
    return [each for each in permitted(TURN, permits, False) if each.attacks]


class Offence:
    """The attacks that `me` has on the foe for the rest of this turn. It may be an altered clone."""

    def __init__(self, look: Assessment, me: Combatant) -> None:
        self.look, self.me, self.foe = look, me, look.foe
        foe = look.foe
        self.actions = min(me.actions_left, _MOST_ACTIONS)
        self.ki = look.ki_to_spend(me)
        self._wear = (
            0 if foe.stats.steady_defense else max(0, min(foe.defense, self.actions - 1, _DEEPEST_WEAR))
        )
        self._slip = self._charge_slip() if foe.charges else 0.0
        self._counter: float | None = None
        self._landing: tuple[int, float] | None = None
        self._sights = Sights(look.bout, me, foe)
        found = list(self._openings())
        if len(found) > _MOST_BLOWS:
            found.sort(key=lambda each: -(each.plan.worth[0] + each.plan.first_time) / (each.plan.ki + 4))
            found[_MOST_BLOWS:] = [each for each in found[_MOST_BLOWS:] if each.attack.charges]
        self.openings = found
        self.onslaught = Onslaught(tuple([each.plan for each in found]))
        self.leads = [self._lead_with(index, each.now) for index, each in enumerate(found)]
        """What the turn is worth if it goes on with each."""

    def _openings(self) -> Iterator[Opening]:
        bout, me, foe = self.look.bout, self.me, self.foe
        desperate = me.charges or foe.life <= self.look.output
        if not desperate and (is_on_guard(me) or not self.ki):
            return
        feeble = weak_side(me) if not desperate and me.in_melee_with(foe) else ""
        for action in _ways_to_attack(me.profile.permits):
            if action.verb != feeble and action.verb not in SCORERS and not action.barred(bout, me):
                for choice in action.candidates(bout, me):
                    legal = choice.target == foe.name and not action.refusal(bout, me, choice)
                    attack = action.attack(bout, me, choice) if legal else None
                    if attack and (opening := self._opening(choice, action, attack)):
                        yield opening

    def _charge_slip(self) -> float:
        """What a hit is worth for the chance that it shakes a step of the foe's charge loose."""
        holds = chance_to(self.foe, Stat.CONCENTRATION, self.look.bout.rules.dials.concentration_dc or 3)
        return self.look.charge_step * (1 - holds)

    @property
    def counter(self) -> float:
        """The cost of provoking one."""
        if self._counter is None:
            self._counter = self.look.counter_risk(self.me)
        return self._counter

    @property
    def landing(self) -> tuple[int, float]:
        self._landing = self._landing or landing(self.look, self.me, self.foe)
        return self._landing

    def _opening(self, choice: Choice, action: Action, attack: Attack) -> Opening | None:
        """None if it could not pay."""
        now = later = self._appraise(attack)
        if attack.charges:
            spent = attack.clone()
            spent.charges = 0
            later = self._appraise(spent)
        move, blow, ki, worth, first_time, fells = later
        step = blow.mean * (PER_DIE - 1)
        if worth + first_time + step * self._wear <= 0 and not (attack.charges or fells):
            return None
        cost = action.cost(self.look.bout, self.me, choice)
        actions = self.actions + self.me.acted if cost == FULL_TURN else cost or 1
        once = bool(move.stats.uses or move.ki_drain or move.stats.charges_in)
        worths = (worth, worth + step, worth + 2 * step)[: self._wear + 1]
        return Opening(choice, action, attack, now, Blow(ki, actions, blow.hit, worths, first_time, once))

    def _appraise(self, attack: Attack) -> Appraisal:
        look, me, foe, taste = self.look, self.me, self.foe, self.look.temperament
        move, blow = me.loadout.move(attack.choice), self._sights.gauge(attack, foe.hits_taken)
        damage, ki = blow.mean, attack_cost(me, move)
        worth = blow.hit * self._slip - look.ki_price * (ki + move.ki_drain)
        if move.technique:
            harm = self._self_harm(move, blow)
            if move.technique.boosts and boost_room(me, move) > 0:
                works, backlash = odds_of_boosting(me, move)
                sights = Sights(look.bout, boosted(me, move, BookShift.ATTACK_BOOST), foe)
                damage += works * (sights.gauge(attack, foe.hits_taken).mean - damage)
                harm += backlash
            if harm:
                worth -= harm * look.life_price * (4 if 2 * harm >= me.life else 1)
            damage *= taste.flair / 100
            if move.area and len(look.bout.fighters) > 2:
                caught = in_area(look.bout, attack, me.stats.energy_attack)
                worth += 0.4 * blow.mean * sum(-2 if other.team == me.team else 1 for other in caught)
        worth += damage * (taste.melee if move.family == "physical" else taste.ranged) / 100
        worth += blow.maims * 0.3 * look.peril * look.turns
        first_time = self._riders(move, blow) if move.effects else 0.0
        if move.family == "energy" and not move.stats.no_counter:
            first_time -= self.counter
        return Appraisal(move, blow, ki, worth, first_time, blow.fells(foe.life))

    def _self_harm(self, move: Move, blow: Gauge) -> float:
        me, stats = self.me, move.stats
        if stats.self_destruct:
            # Its user loses a mutual knockout, so it can only be a gift to allies.
            return me.life / 4 if self.look.bout.allies(me) else 10.0 * self.look.prize
        harm = move.life_drain + stats.backblast * blow.mean / max(1, me.stats.energy_value)
        return harm + (0.9 * BACKLASH if move.technique and move.technique.drains else 0)

    def _riders(self, move: Move, blow: Gauge) -> float:
        look, me, foe, stats, worth = self.look, self.me, self.foe, move.stats, 0.0
        if stats.provokes_target and not (stats.no_counter or me.in_melee_with(foe)):
            worth -= look.counter_risk(me, foe)
        if stats.charges_in and (dc := footing_dc(look.bout, me)):
            worth -= (1 - chance_to(me, Stat.TERRAIN, dc)) * blow.mean
        for hook in move.hooks:
            worth += RIDERS[hook](look, me, foe, move, blow) if hook in RIDERS else 0
        if stats.bleeding and not any(b.source == move.name and b.by == me.index for b in foe.bleeds):
            worth += blow.hit * stats.bleeding * min(_BLEEDING_TURNS, look.turns)
        if stats.uses:
            left = uses_left(me, move)
            worth -= 0.15 * blow.mean * (left < look.turns - 1 and not me.charges)
        guile = look.temperament.guile / 100
        if stats.demoralizing and not (foe.stats.exposed or is_immune(foe, Condition.DEMORALIZED)):
            worth += guile * blow.hit * 0.25 * look.output * min(1.5, look.turns - 0.5)
        if (stats.knockback or stats.knockdown) and (least := blow.odds.of_one_success):
            grounding = squares_to_ground(foe), 4 + (0 if me.stats.flight else look.output / 2)
            squares, payoff = grounding if stats.knockdown else self.landing
            worth += guile * payoff * blow.odds.at_least(squares * least)
        return worth

    def rest(self, actions: int = 0, ki: int = 0) -> float:
        """The worth of the turn's attacks once so many actions and so much Ki have gone on something else."""
        return self.onslaught.worth(self.actions - actions, self.ki - ki)

    def worth(self) -> float:
        """Of the whole turn's attacks, without bought modifiers."""
        return max([0.0, *self.leads])

    def swayed(self, sway: float, actions: int = 0, ki: int = 0) -> float:
        """Roughly, `rest` if every attack dealt so many times its damage."""
        worth = self.rest(actions, ki) if actions or ki else self.worth()
        if not self.openings:
            return worth
        dearest = max([each.plan.ki for each in self.openings])
        spent = max(0, min(self.ki - ki, dearest * (self.actions - actions))) * _KI_SPENT
        return max(0.0, worth + (sway - 1) * (worth + spent * self.look.ki_price))

    def _lead_with(self, index: int, appraisal: Appraisal) -> float:
        look, planned = self.look, self.openings[index].plan
        move, blow, cost, worth, first_time, fells = appraisal
        if planned.actions > self.actions or (
            cost + move.ki_drain * (self.ki < self.me.influx_left) > self.ki and fells < 0.5
        ):
            return -look.prize
        worth += first_time
        if actions := self.actions - planned.actions:
            ki, used = self.ki - cost, 1 << index if planned.once or planned.first_time else 0
            rest = self.onslaught.worth(actions, ki, 0, used)
            worth += (
                rest + blow.hit * (self.onslaught.worth(actions, ki, 1, used) - rest) if self._wear else rest
            )
        if fells and not move.stats.self_destruct:
            worth += fells * (max(look.prize, worth) + look.prize - worth - look.ki_price * cost)
        return worth

    def ideas(self) -> list[Idea]:
        """Each attack that could come next, bare."""
        return [
            Idea(worth, each.choice, self._reason(each.attack, each.now))
            for each, worth in zip(self.openings, self.leads, strict=True)
        ]

    def dressed(self, index: int, key: str) -> Idea:
        """One of the openings, with a modifier."""
        attack = self._with(index, key)
        appraisal, choice = self._appraise(attack), self.openings[index].choice.plus(key)
        return Idea(self._lead_with(index, appraisal), choice, self._reason(attack, appraisal))

    def mean_with(self, index: int, key: str) -> float:
        return self._sights.gauge(self._with(index, key), self.foe.hits_taken).mean

    def _with(self, index: int, key: str) -> Attack:
        attack = self.openings[index].attack.clone()
        attack.choice = attack.choice.plus(key)
        return attack

    def _reason(self, attack: Attack, appraisal: Appraisal) -> str:
        """Without figures, since they may be estimates. The menu has the exact ones."""
        foe, move = self.foe.name, appraisal.move
        if appraisal.fells >= 0.25:
            return f"It has a good chance to finish {foe}."
        if move.stats.knockback and self.landing[1]:
            return f"{foe} is badly placed: a knockback could do real harm."
        if attack.charges:
            return "Let the charge go."
        if self._slip:
            return f"A hit may shake {foe}'s charge loose."
        if self._wear and not move.technique:
            return f"Each hit wears {foe}'s Defense down for the next."
        return "It is the best use of your Ki."
