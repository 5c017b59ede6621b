"""What a main choice deals and takes before the chooser's next turn. The menu and the AI both read this."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import fsum, prod
from typing import NamedTuple

from game.combat.actions.movement import Movement
from game.combat.attack.forecast import Forecast, forecast_attack, struck_from
from game.combat.engine.legality import action_for
from game.combat.model.attack import Attack, Mark
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.move import Move
from game.combat.model.state import BoutState
from game.combat.saga.answers import Sidestep, ki_from_brace
from game.combat.saga.clashes import Effort, beat_chance, beat_pool, cannot_make, clash_chance
from game.combat.saga.combos import COMBO_VERBS, most_blows
from game.combat.saga.foresight import a_turn_later, as_its_turn_begins
from game.combat.saga.omens import Portent, marked_squares, omen_attack, portents_against
from game.combat.saga.wind_ups import WOUND_UP, SagaMark, aimed_at, released, would_clash
from game.rules.decisions import Choice
from game.rules.ids import ConditionId


class Intent(NamedTuple):
    """A wind-up or an omen's attack, as everyone sees it."""

    by: Combatant
    target: Combatant
    move: Move
    forecast: Forecast
    """Against its target as that now stands."""
    damage_to_break: int
    """Still to be dealt; 0 if it cannot be broken."""

    @property
    def is_omen(self) -> bool:
        return self.move.technique is None


class Exchange(NamedTuple):
    """Means, with misses included. Only wind-ups and omens count as coming back."""

    ki: int = 0
    """Its price; negative for a gain."""
    deal: float = 0.0
    take: float = 0.0
    knockout: float = 0.0
    knocked_out: float = 0.0
    stops: float = 0.0
    """The chance of escaping the wind-up that it answers: by breaking it, dodging it or winning the clash."""
    is_clash: bool = False


def at_release(bout: BoutState, attack: Attack, wound_in: int, *changed: Combatant) -> Forecast:
    """In the round after it was wound up, with some fighters supposed otherwise."""
    actual = bout.fighters, bout.round
    by_index = {each.index: each for each in changed}
    bout.fighters, bout.round = [by_index.get(each.index, each) for each in bout.fighters], wound_in + 1
    try:
        return forecast_attack(bout, attack)
    finally:
        bout.fighters, bout.round = actual


def intent_of(bout: BoutState, by: Combatant, *changed: Combatant, how: str = WOUND_UP) -> Intent:
    wind_up = by.wind_up
    assert wind_up is not None
    attack = released(bout, by, how)
    cast = at_release(bout, attack, wind_up.round, *changed)
    to_break = wind_up.breaks_at and max(1, by.life - wind_up.breaks_at)
    return Intent(by, bout.fighters[attack.at], by.loadout.move(wind_up.choice), cast, to_break)


def omen_intent(bout: BoutState, portent: Portent, target: Combatant) -> Intent:
    """The `target` may be supposed otherwise than it is."""
    attack, looming = omen_attack(portent.by, portent.omen, target), portent.looming
    cast = at_release(bout, attack, looming.round + looming.turns - 1, target)
    return Intent(portent.by, target, portent.by.loadout.move(attack.choice), cast, portent.damage_to_break)


def _due_attacks(bout: BoutState, me: Combatant) -> list[Portent]:
    portents = portents_against(bout, me)
    return [each for each in portents if each.is_due and each.omen.family and each.catches(bout, me)]


def threateners(bout: BoutState, me: Combatant) -> list[Combatant]:
    """Whoever has announced an attack that lands on this fighter before its next turn."""
    return list(dict.fromkeys([*aimed_at(bout, me), *(each.by for each in _due_attacks(bout, me))]))


def threats_to(bout: BoutState, me: Combatant) -> list[Intent]:
    """Those attacks. `me` may be supposed otherwise than it is."""
    wind_ups = [intent_of(bout, each, me) for each in aimed_at(bout, me)]
    return wind_ups + [omen_intent(bout, each, me) for each in _due_attacks(bout, me)]


def with_posture(me: Combatant, condition: ConditionId | None) -> Combatant:
    """Braced, dodging or neither, whichever it is now."""
    kept = [each for each in me.active.conditions if each not in (Condition.BRACED, Condition.DODGING)]
    conditions = tuple(sorted([*kept, condition] if condition else kept))
    if conditions == me.active.conditions:
        return me
    twin = me.clone()
    twin.set_active(conditions=conditions)
    return twin


def combo_forecast(bout: BoutState, me: Combatant, foe: Combatant) -> Forecast:
    """Of the better kind, on a fresh turn."""
    combos = [
        Choice(verb, str(most_blows(bout, me, verb, me.stats.actions, me.stats.influx)), foe.name)
        for verb in COMBO_VERBS
    ]
    casts = [forecast_attack(bout, Attack(me.index, foe.index, each)) for each in combos]
    return max(casts, key=lambda cast: cast.odds.mean)


def exchange(bout: BoutState, choice: Choice, reads_omens: bool = True) -> Exchange:
    """For any choice on the decider's turn. A wind-up that meets none is supposed to go unanswered."""
    me, action = bout.decider, action_for(bout, choice)
    attack = action.attack(bout, me, choice) if action else None
    posture = action.condition if isinstance(action, Sidestep) else None
    threats = threats_to(bout, _after_moving(bout, with_posture(me, posture), choice, attack))
    comes = [1.0] * len(threats)
    result = Exchange(ki=-ki_from_brace(bout, me) * (posture == Condition.BRACED))
    if attack and attack.how == WOUND_UP:
        target = bout.fighters[attack.at]
        is_clash = would_clash(bout, me, target)
        met = next((n for n, each in enumerate(threats) if each.by is target and not each.is_omen), -1)
        wins = 1 - chance_if_met(bout, target, threats[met].move, me) if is_clash else 1.0
        foreseen = as_its_turn_begins if is_clash else a_turn_later
        cast = at_release(
            bout,
            attack,
            bout.round - is_clash * _acts_later(bout, target, me),
            a_turn_later(bout, me),
            foreseen(bout, with_posture(target, None), reads_omens),
        )
        result = Exchange(
            cast.ki, wins * cast.odds.mean, 0.0, wins * cast.knockout, 0.0, wins * is_clash, is_clash
        )
        if is_clash:
            comes[met] = 1 - wins
    elif attack:
        cast = forecast_attack(bout, attack)
        result = Exchange(cast.ki, cast.odds.mean, 0.0, cast.knockout)
        comes = [1 - _chance_to_stop(threat, attack, cast) for threat in threats]
        result = result._replace(stops=1 - min(comes, default=1.0))
    elif posture == Condition.DODGING and threats:
        result = result._replace(stops=max(1 - each.forecast.aim.fires for each in threats))
    coming = [(chance, threat.forecast) for chance, threat in zip(comes, threats, strict=True)]
    take = fsum(chance * cast.odds.mean for chance, cast in coming)
    return result._replace(take=take, knocked_out=_chance_to_fall(me, coming))


def _after_moving(bout: BoutState, me: Combatant, choice: Choice, attack: Attack | None) -> Combatant:
    """Where the choice leaves the fighter, if that could matter."""
    if not marked_squares(bout, me):
        return me
    action, there = action_for(bout, choice), me.clone()
    if isinstance(action, Movement) and not action.refusal(bout, bout.decider, choice):
        there.square = action.destination(bout, bout.decider, choice)[0]
    elif attack and choice.verb == "flurry":
        there.square = struck_from(bout, bout.decider, bout.fighters[attack.at])
    return there


def _chance_to_stop(threat: Intent, attack: Attack, cast: Forecast) -> float:
    """By breaking it, or by felling its owner or that one's leader."""
    owner = threat.by
    if attack.at == owner.index and 0 < threat.damage_to_break <= owner.life - owner.least_life:
        return max(cast.odds.at_least(threat.damage_to_break), cast.knockout)
    return cast.knockout * (attack.at in (owner.index, owner.leader))


def _acts_later(bout: BoutState, other: Combatant, me: Combatant) -> bool:
    """In this round."""
    return other.index in bout.order[bout.order.index(me.index) :]


def _chance_to_fall(me: Combatant, coming: Sequence[tuple[float, Forecast]]) -> float:
    """To any one of them, or to their damage together."""
    if len(coming) < 2:
        return fsum(chance * cast.knockout for chance, cast in coming)
    standing = {0: 1.0}
    for comes, cast in coming:
        hits = [(amount, comes * chance) for amount, chance in cast.odds.damage]
        after: dict[int, float] = defaultdict(float)
        for lost, likely in standing.items():
            for amount, chance in [(0, 1 - fsum(chance for _, chance in hits)), *hits]:
                if lost + amount < me.life:
                    after[lost + amount] += likely * chance
        standing = after
    outlasts_each = prod([1 - comes * cast.knockout for comes, cast in coming], start=1.0)
    return 1 - min(fsum(standing.values()), outlasts_each)


def chance_of_beat(
    bout: BoutState, first: Combatant, move: Move, second: Combatant, efforts: tuple[Effort, Effort]
) -> float:
    """For the one who wound up first."""
    return beat_chance(
        beat_pool(bout, first, move, *efforts)[0], beat_pool(bout, second, None, *efforts[::-1])[0]
    )


def chance_if_met(bout: BoutState, first: Combatant, move: Move, second: Combatant) -> float:
    """That a wind-up wins the clash with one that meets it, if both hold at every beat."""
    beats = bout.rules.dials.clash_beats
    return clash_chance(chance_of_beat(bout, first, move, second, (Effort.HOLD, Effort.HOLD)), beats, beats)


class Beats(NamedTuple):
    """A clash under way, for the one deciding."""

    won: int
    lost: int
    mine: Forecast
    theirs: Forecast
    """If each wins."""
    glancing: Forecast
    """Theirs, if I break away."""
    chances: Mapping[Effort, Mapping[Effort, float]]
    """Of taking this beat: by what I can do, then by what they can."""


def beats_of(bout: BoutState) -> Beats:
    me, rival, clash = bout.decider, bout.fighters[bout.question.other], bout.clash
    assert clash is not None
    side, (first, second) = clash.fighters.index(me.index), [bout.fighters[n] for n in clash.fighters]
    assert first.wind_up is not None
    move = first.loadout.move(first.wind_up.choice)

    def chance(mine: Effort, theirs: Effort) -> float:
        if side:
            return 1 - chance_of_beat(bout, first, move, second, (theirs, mine))
        return chance_of_beat(bout, first, move, second, (mine, theirs))

    open_to = [
        [each for each in (Effort.HOLD, Effort.POUR, Effort.RUSH) if not cannot_make(bout, fighter, each)]
        for fighter in (me, rival)
    ]
    chances = {a: {b: chance(a, b) for b in open_to[1]} for a in open_to[0]}
    mine, theirs, glancing = (released(bout, each, "clash") for each in (me, rival, rival))
    glancing.marks = (Mark(SagaMark.BROKE_AWAY),)
    casts = [forecast_attack(bout, each) for each in (mine, theirs, glancing)]
    return Beats(clash.beats[side], clash.beats[1 - side], casts[0], casts[1], casts[2], chances)
