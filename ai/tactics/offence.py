"""What attacks are worth, and the order to make them in."""

from collections.abc import Iterator
from functools import cached_property
from math import fsum
from typing import NamedTuple

from ai.evaluation.assessment import Assessment, Idea
from ai.evaluation.attack_odds import Gauge, chance_to, gauge, weak_side
from ai.evaluation.budget import Blow, Closer, Volley
from ai.tactics.registry import RIDERS, SCORERS
from game.combat.attack.area import in_area
from game.combat.attack.launch import attack_cost, uses_left
from game.combat.battleground.positions import FLY_BACK_DC, squares_to_ground
from game.combat.battleground.weather import footing_dc
from game.combat.engine.action import FULL_TURN, Action, permitted
from game.combat.fighter.boost_and_drain import BACKLASH, boost_dc, boost_room, boosted_dots
from game.combat.fighter.checks import pool_of
from game.combat.fighter.conditions import is_immune
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.grid import heading
from game.combat.model.loadout import BookShift
from game.combat.model.move import Move
from game.combat.model.questions import TURN
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.ids import ShiftId
from game.rules.odds import distribution

_MOST_BLOWS = 4
_DEEPEST_WEAR = 2
_MOST_ACTIONS = 6
_BLEEDING_TURNS = 2.5
"""A bleed is usually staunched before it has run its course."""


class Opening(NamedTuple):
    """An attack that could come next."""

    choice: Choice
    action: Action
    attack: Attack
    move: Move


def boost_odds(me: Combatant, move: Move) -> tuple[float, float]:
    """The chance that Stat Boosting works, and the damage to expect from its failing."""
    pool = pool_of(me, Stat.FORTITUDE)[0]
    failures = distribution(pool)[: boost_dc(move.boost)]
    harm = fsum(chance * BACKLASH * max(0, pool.dice - k) for k, chance in enumerate(failures))
    return 1 - sum(failures), harm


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


class Offence:
    """The attacks that `me` has on `foe` for the rest of this turn. Either may be an altered clone."""

    def __init__(self, look: Assessment, me: Combatant, foe: Combatant, closer: Closer | None = None) -> None:
        self.look, self.me, self.foe = look, me, foe
        self.actions = min(me.actions_left, _MOST_ACTIONS)
        self.ki = look.ki_to_spend(me)
        wear = 0 if foe.stats.steady_defense else min(foe.defense, self.actions - 1, _DEEPEST_WEAR)
        self._wear = range(foe.hits_taken, foe.hits_taken + max(0, wear) + 1)
        self._counter = look.counter_risk(me)
        self._slip = self._charge_slip() if foe.charges else 0.0
        appraised = [(opening, blow) for opening in self._openings() if (blow := self._blow(opening))]
        if len(appraised) > _MOST_BLOWS:
            appraised.sort(key=lambda each: -(each[1].worth[0] + each[1].first_time) / (each[1].ki + 4))
        self.openings = appraised[:_MOST_BLOWS] + [e for e in appraised[_MOST_BLOWS:] if e[0].attack.charges]
        self.volley = Volley(tuple(blow for _, blow in self.openings), closer)

    def _openings(self) -> Iterator[Opening]:
        bout, me, name = self.look.bout, self.me, self.foe.name
        desperate = me.charges or self.foe.life <= self.look.output or not me.in_melee_with(self.foe)
        feeble = "" if desperate else weak_side(me)
        for action in permitted(TURN, me.profile.permits, False):
            if action.attacks and action.verb not in SCORERS and not action.barred(bout, me):
                for choice in action.candidates(bout, me):
                    legal = (
                        choice.target == name
                        and choice.verb != feeble
                        and not action.refusal(bout, me, choice)
                    )
                    if legal and (attack := action.attack(bout, me, choice)):
                        yield Opening(choice, action, attack, me.loadout.move(attack.choice))

    def _charge_slip(self) -> float:
        """What a hit is worth for the chance that it shakes a step of the foe's charge loose."""
        holds = chance_to(self.foe, Stat.CONCENTRATION, self.look.bout.rules.dials.concentration_dc or 3)
        return self.look.charge_step * (1 - holds)

    def _blow(self, opening: Opening) -> Blow | None:
        """As a later attack of the turn would go, with any charge spent. None if it could not pay."""
        choice, action, attack, move = opening
        if charged := attack.charges:
            attack = attack.clone()
            attack.charges = 0
        first, last = self._wear[0], self._wear[-1]
        fresh, worth = self.appraise(attack, move, first)
        first_time = self.first_time(move, fresh)
        if worth + first_time + fresh.mean * 0.2 * (last - first) <= 0 and not (
            charged or fresh.fells(self.foe.life)
        ):
            return None
        hits, worths = [fresh.hit], [worth]
        if last > first:
            # Each point of Defense makes about the same difference, so only the two ends are worked out.
            worn, most = self.appraise(attack, move, last)
            for step in range(1, len(self._wear)):
                hits.append(fresh.hit + (worn.hit - fresh.hit) * step / (last - first))
                worths.append(worth + (most - worth) * step / (last - first))
        cost = action.cost(self.look.bout, self.me, choice)
        actions = self.actions + self.me.acted if cost == FULL_TURN else max(1, cost)
        once = move.stats.uses or move.ki_drain or move.stats.charges_in
        return Blow(attack_cost(self.me, move), actions, tuple(hits), tuple(worths), first_time, bool(once))

    def appraise(self, attack: Attack, move: Move, hits: int) -> tuple[Gauge, float]:
        """Its odds, and its worth net of what it costs, leaving a knockout aside."""
        look, me, foe, taste = self.look, self.me, self.foe, self.look.temperament
        blow = gauge(look.bout, me, foe, attack, hits)
        damage = blow.mean
        worth = blow.hit * self._slip - look.ki_price * (attack_cost(me, move) + move.ki_drain)
        if move.technique:
            harm = self._self_harm(move, blow)
            if move.technique.boosts and boost_room(me, move) > 0:
                works, backlash = boost_odds(me, move)
                damage += works * (
                    gauge(look.bout, boosted(me, move, BookShift.ATTACK_BOOST), foe, attack, hits).mean
                    - damage
                )
                harm += backlash
            worth -= harm * look.life_price * (4 if 2 * harm >= me.life else 1)
            damage *= taste.flair / 100
            if move.area and len(look.bout.fighters) > 2:
                caught = in_area(look.bout, attack, me.stats.energy_attack)
                worth += 0.4 * blow.mean * sum(-2 if other.team == me.team else 1 for other in caught)
        worth += damage * (taste.melee if move.family == "physical" else taste.ranged) / 100
        return blow, worth + blow.maims * 0.3 * look.peril * look.turns

    def _self_harm(self, move: Move, blow: Gauge) -> float:
        me, stats = self.me, move.stats
        if stats.self_destruct:
            # Its user loses a mutual knockout, so it can only be a gift to allies.
            return me.life / 4 if self.look.bout.allies(me) else 10.0 * self.look.prize
        harm = move.life_drain + stats.backblast * blow.mean / max(1, me.stats.energy_value)
        return harm + (0.9 * BACKLASH if move.technique and move.technique.drains else 0)

    def first_time(self, move: Move, blow: Gauge) -> float:
        """What its riders bring, less the counter that it provokes."""
        look, me, foe, stats = self.look, self.me, self.foe, move.stats
        worth = -self._counter if move.family == "energy" and not stats.no_counter else 0.0
        if not move.effects:
            return worth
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
            squares, payoff = grounding if stats.knockdown else landing(look, me, foe)
            worth += guile * payoff * blow.odds.at_least(squares * least)
        return worth

    def rest(self, actions: int = 0, ki: int = 0) -> float:
        """The worth of the turn's attacks once so many actions and so much Ki have gone on something else."""
        return self.volley.worth(self.actions - actions, self.ki - ki)

    def _lead_with(self, index: int, attack: Attack, move: Move) -> tuple[float, Gauge]:
        look, planned = self.look, self.openings[index][1]
        blow, worth = self.appraise(attack, move, self._wear[0])
        cost = attack_cost(self.me, move)
        fells = blow.fells(self.foe.life)
        if planned.actions > self.actions or (
            cost + move.ki_drain * (self.ki < self.me.influx_left) > self.ki and fells < 0.5
        ):
            return -look.prize, blow
        actions, ki, used = self.actions - planned.actions, self.ki - cost, 1 << index
        used *= bool(planned.once or planned.first_time)
        rest = self.volley.worth(actions, ki, 0, used)
        if len(self._wear) > 1:
            rest += blow.hit * (self.volley.worth(actions, ki, 1, used) - rest)
        worth += self.first_time(move, blow) + rest
        if fells and not move.stats.self_destruct:
            worth += fells * (max(look.prize, worth) + look.prize - worth - look.ki_price * cost)
        return worth, blow

    def worth(self) -> float:
        """Of the whole turn's attacks, without bought modifiers."""
        return max([self.rest(), *[worth for worth, _ in self._leads]])

    @cached_property
    def _leads(self) -> list[tuple[float, Gauge]]:
        return [self._lead_with(n, each.attack, each.move) for n, (each, _) in enumerate(self.openings)]

    def ideas(self, polished: bool = False) -> list[Idea]:
        """Each attack that could come next, with any modifier that may decide matters.

        If `polished`, the best is also tried with those that only add a little.
        """
        ideas = []
        leads = self._leads
        top = max((worth for worth, _ in leads), default=0.0)
        for index, ((opening, _), (worth, blow)) in enumerate(zip(self.openings, leads, strict=True)):
            choice, move = opening.choice, opening.move
            for key in self._extras(opening, polished and worth >= top):
                dressed = choice.plus(key)
                attack = opening.action.attack(self.look.bout, self.me, dressed)
                if attack and not opening.action.refusal(self.look.bout, self.me, dressed):
                    richer = self.me.loadout.move(attack.choice)
                    gain, odds = self._lead_with(index, attack, richer)
                    gain -= self._rush_price(index) if richer.rush else 0
                    if gain > worth:
                        worth, choice, move, blow = gain, dressed, richer, odds
            ideas.append(Idea(worth, choice, self._reason(choice, move, blow)))
        return ideas

    def _extras(self, opening: Opening, favourite: bool) -> Iterator[str]:
        """Those that could pay here: every one is an exact forecast, so the hopeless are left out."""
        look, me, foe = self.look, self.me, self.foe
        room = min(me.ki, me.influx_left) - attack_cost(me, opening.move)
        if room <= 0 and not (favourite and (me.rushes or opening.move.technique)):
            return
        for key in opening.action.extras(look.bout, me, opening.choice):
            move = me.loadout.move(opening.attack.choice.plus(key))
            if move.bought > room:
                continue
            stats = move.stats
            if move.rush or not move.bought:
                pays = favourite and (not move.rush or me.rushes > 0)
            elif stats.knockback > opening.move.stats.knockback:
                pays = landing(look, me, foe)[1] > 0
            elif stats.knockdown:
                pays = foe.airborne
            elif stats.no_counter:
                pays = self._counter > 0 and move.family == "energy"
            else:
                pays = move.hooks != opening.move.hooks or (favourite and look.ki_price * move.bought < 3)
            if pays:
                yield key

    def _rush_price(self, index: int) -> float:
        """A Dragon Rush waits for the biggest blow, unless they are piling up or time is short."""
        if self.look.turns < 1.5:
            return 0.0
        mine = self.openings[index][1]
        bigger = (
            any(b.ki > mine.ki and b.ki + mine.ki <= self.ki for _, b in self.openings) and self.actions > 1
        )
        return self.look.output * (0.5 if bigger else 0.16 / self.me.rushes)

    def _reason(self, choice: Choice, move: Move, blow: Gauge) -> str:
        foe, fells = self.foe.name, blow.fells(self.foe.life)
        if fells >= 0.25:
            return f"Its chance to finish {foe} is {fells:.0%}."
        if move.stats.knockback and landing(self.look, self.me, self.foe)[1]:
            return f"{foe} is badly placed: a knockback could do real harm."
        if self.me.charges and choice.name == self.me.charging and move.family == "energy":
            return f"Let the charge go: {blow.hit:.0%} to hit, for about {blow.mean:.0f}."
        if self._slip:
            return f"A hit ({blow.hit:.0%}) may shake {foe}'s charge loose."
        if self.actions > 1 and len(self._wear) > 1 and not move.technique:
            return f"{blow.hit:.0%} to hit, and each hit wears {foe}'s Defense down for the next."
        return f"The best use of your Ki: {blow.hit:.0%} to hit, for about {blow.mean:.0f} on average."
