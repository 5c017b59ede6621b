"""A duel as figures for a fitted evaluation: shares and flags, most of them between 0 and 1."""

from ai.evaluation.assessment import rounds_left, stamina, surge_in_hand, temperament_of, upkeep
from ai.evaluation.attack_odds import actions_to_close, at_ease, chance_to, gauge
from ai.evaluation.main_choices import PAST_ANSWERS, best_combo, plays_saga, wind_ups
from ai.evaluation.network import Figures
from ai.evaluation.sights import Sights, menace
from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.questions import DecisionKind
from game.combat.model.tallies import RoundMark
from game.combat.rounds.turns import ki_flow
from game.combat.saga.clashes import Effort, clash_chance
from game.combat.saga.exchange import chance_of_beat
from game.combat.saga.wind_ups import released
from game.fighters.stat_names import Stat
from game.rules.portable import log

_TURNS_AHEAD = 3
_AS_MASTER = {"mastery": 1.0}


def lone_rival(bout: Bout, me: Combatant) -> Combatant | None:
    """The one other fighter who is left or still to come, if it is an enemy and neither is a squad."""
    others = [f for f in bout.fighters if not (f.fell or f.is_follower or f.index == me.index)]
    if len(others) != 1 or me.sheet.is_squad or not me.standing:
        return None
    foe = others[0]
    return foe if foe.standing and foe.team != me.team and not foe.sheet.is_squad else None


def facing(mine: Figures, theirs: Figures) -> Figures:
    return {f"my {name}": n for name, n in mine.items()} | {f"their {name}": n for name, n in theirs.items()}


def side_of(bout: Bout, me: Combatant, foe: Combatant, is_master: bool = False) -> Figures:
    """How one fighter stands. A position is worth more to a master, who has no habits to be read."""
    life, doomed = _after_the_blow(bout, me, foe)
    to_take = max(1.0, _after_the_blow(bout, foe, me)[0])
    output = 1 + stamina(bout, at_ease(me), at_ease(foe), _TURNS_AHEAD)
    figures = {
        "being": 1.0,
        "life": life / me.max_life,
        "doom": doomed,
        "sure doom": doomed * doomed * doomed,
        "pace": log(output / (to_take + 0.03 * foe.max_life)) / 2 + 1,
        "output": min(1.0, output / foe.max_life) * 3,
        "bleeding": min(1.0, sum(bleed.damage for bleed in me.bleeds) * 2 / max(1.0, life)),
        "defense": min(2.0, me.defense / max(1, foe.stats.physical_attack, foe.stats.energy_attack)),
        "fatigue": min(4, me.fatigue_penalty) / 4,
        "phases to come": max(0, len(me.loadout.phases) - me.boss_phase),
        "omens": len(me.omens),
        "followers": min(3, len(bout.followers(me))) / 3,
        f"stance {me.active.stance}": 1.0,
    }
    figures |= dict.fromkeys(me.active.conditions, 1.0)
    return (
        figures
        | (_AS_MASTER if is_master else _habits(bout, me))
        | _reserves(bout, me)
        | _moment(bout, me)
        | _ground(bout, me, foe)
        | _threat(bout, me, foe, to_take)
    )


def _habits(bout: Bout, me: Combatant) -> Figures:
    taste = temperament_of(bout, me)
    weights = {
        "caution": taste.caution,
        "flair": taste.flair,
        "guile": taste.guile,
        "thrift": taste.thrift,
        "distance": taste.distance,
    }
    return {name: max(-1.0, min(1.0, 2 * log(max(1, weight) / 100))) for name, weight in weights.items()}


def _after_the_blow(bout: Bout, me: Combatant, foe: Combatant) -> tuple[float, float]:
    """Its Life once the attacks under way and wound up have landed, and the chance that they fell it."""
    life, doomed = float(me.life), 0.0
    for attack in bout.attacks:
        if attack.at == me.index and not (attack.over or attack.landed):
            if attack.damage:
                life, doomed = life - attack.damage, float(attack.damage >= me.life)
            else:
                blow = Sights(bout, bout.fighters[attack.by], me).gauge(attack, me.hits_taken)
                life, doomed = life - blow.mean, blow.fells(max(1, me.life))
    if foe.wind_up and life >= 1:
        blow = gauge(bout, foe, me, released(bout, foe))
        lands = _chance_to_land(bout, foe, me) * (1 - _chance_to_be_broken(bout, foe, me))
        doomed += (1 - doomed) * lands * blow.fells(round(life))
        life -= lands * min(blow.mean, life)
    return max(0.0, life), doomed


def _reserves(bout: Bout, me: Combatant) -> Figures:
    stats, influx = me.stats, max(1, me.stats.influx)
    return {
        "ki": me.ki / max(1, me.max_ki),
        "ki for a turn": min(1.0, me.ki / influx),
        "turns of ki": min(4.0, me.ki / influx) / 4,
        "ki flow": max(-1.0, min(1.0, (ki_flow(bout, me) - upkeep(me)) / influx)),
        "surge": min(2.0, surge_in_hand(me) / influx) / 2,
        "rush": min(1, me.rushes),
        "rushes": min(5, me.rushes) / 4,
        "soul": min(1, me.soul_points),
        "forms": len(me.active.forms),
        "form to come": len(me.loadout.forms) > len(me.active.forms),
        "aura": bool(me.active.aura),
        "regenerates": "regenerate" in me.profile.permits.granted,
        "actions a turn": stats.actions / 4,
        "fists": max(-1.0, min(1.0, (stats.physical_attack - stats.energy_attack) / 6)),
    }


def _moment(bout: Bout, me: Combatant) -> Figures:
    figures: Figures = {
        "round": min(12, bout.round) / 12,
        "last rounds": max(0, 3 - rounds_left(bout)) / 2,
        "stakes": min(2.0, bout.stakes / 100 - 1),
        "moves next": _moves_next(bout, me),
        "first in order": bout.order[:1] == (me.index,),
        "actions left": me.actions_left / max(1, me.stats.actions),
        "any action left": me.actions_left > 0,
        "last action": me.actions_left == 1,
        "acted": me.acted,
        "influx left": min(me.ki, me.influx_left) / max(1, me.stats.influx) * (me.actions_left > 0),
        "worn": min(3, me.hits_taken) / 3,
        "counter left": me.counters_left > 0,
        "held action": bool(me.trigger),
    }
    if bout.asking and bout.asking.who == me.index and bout.asking.kind != DecisionKind.BEAT:
        figures[f"asked {bout.asking.kind}"] = 1.0
    if bout.clash and me.index in bout.clash.fighters:
        figures["clashing"] = 1.0
        figures["beats"] = bout.clash.beats[bout.clash.fighters.index(me.index)]
    return figures


def _moves_next(bout: Bout, me: Combatant) -> bool:
    waiting = [index for index in bout.order if bout.fighters[index].actions_left]
    return (waiting or list(bout.order))[:1] == [me.index]


def _ground(bout: Bout, me: Combatant, foe: Combatant) -> Figures:
    return {
        "in melee": me.in_melee_with(foe),
        "out of reach": actions_to_close(me, foe) > 2,
        "airborne": me.airborne,
        "flies": me.stats.flight > 0,
        "grip": chance_to(me, Stat.GRAPPLE, 3),
        "at the edge": max(0, 2 - bout.field.depth[me.square]) / 2 * (bout.has_ring_outs and not me.airborne),
    }


def _threat(bout: Bout, me: Combatant, foe: Combatant, to_take: float) -> Figures:
    """What it has ready, against the Life that the foe has left."""
    if not plays_saga(bout, me):
        share = menace(bout, me, foe) / to_take
        return {"menace": min(1.0, share), "overkill": min(3.0, share) / 3, "charges": min(4, me.charges) / 3}
    figures = {}
    if combo := best_combo(bout, me, foe, min(me.max_ki, me.ki + ki_flow(bout, me))):
        figures["menace"] = min(1.0, combo.blow.mean / to_take)
        figures["finishes"] = combo.blow.fells(round(to_take))
        figures["finishes now"] = combo.blow.fells(max(1, foe.life)) * (
            bout.turn == me.index and me.actions_left > 0
        )
        if foe.wind_up and foe.wind_up.breaks_at:
            figures["breaks it"] = combo.blow.fells(max(1, foe.life - foe.wind_up.breaks_at))
    spare = me.ki + ki_flow(bout, me)
    if biggest := max((each.blow.mean for each in wind_ups(bout, me, foe) if each.ki <= spare), default=0.0):
        figures |= {"can wind up": 1.0, "could wind up": min(1.0, biggest / to_take)}
    figures["just released"] = RoundMark.RELEASED in me.this_round and me.actions_left > 0
    if me.wind_up and (technique := me.loadout.move(me.wind_up.choice).technique):
        figures[f"winding {technique.kind}"] = 1.0
        figures["winding"] = 1.0
        figures["wind-up"] = min(1.0, gauge(bout, me, foe, released(bout, me)).mean / max(1, foe.life))
    return figures


def _chance_to_land(bout: Bout, me: Combatant, foe: Combatant) -> float:
    """Of its wind-up: past the answer that the foe has yet to give, or through a clash."""
    assert me.wind_up is not None
    if not foe.wind_up:
        has_answered = not foe.actions_left if bout.turn == foe.index else bout.round > me.wind_up.round
        return 1.0 if has_answered else PAST_ANSWERS
    first, second = sorted((me, foe), key=lambda each: _when_wound(bout, each))
    assert first.wind_up is not None
    beat = chance_of_beat(
        bout, first, first.loadout.move(first.wind_up.choice), second, (Effort.HOLD, Effort.HOLD)
    )
    won, lost = bout.clash.beats if bout.clash else (0, 0)
    wins = clash_chance(beat, bout.rules.dials.clash_beats - won, bout.rules.dials.clash_beats - lost)
    return wins if first is me else 1 - wins


def _chance_to_be_broken(bout: Bout, me: Combatant, foe: Combatant) -> float:
    """Of its wind-up, by an attack that is in the air."""
    assert me.wind_up is not None
    for attack in bout.attacks:
        if attack.at == me.index and not (attack.over or attack.landed or attack.damage):
            return gauge(bout, foe, me, attack).fells(max(1, me.life - me.wind_up.breaks_at))
    return 0.0


def _when_wound(bout: Bout, me: Combatant) -> tuple[int, int]:
    assert me.wind_up is not None
    return me.wind_up.round, bout.order.index(me.index)
