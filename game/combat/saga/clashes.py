"""Two wind-ups meet. At each beat both choose unseen: a pour beats a hold, a Rush a pour, a hold a Rush."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import ClassVar

from game.combat.engine.action import Action
from game.combat.engine.agenda import bout_step, fighter_step
from game.combat.engine.hooks import ATTACK_ENDED, FELL
from game.combat.fighter.boost_and_drain import exert, slacken
from game.combat.fighter.checks import bounded, pool_of, roll
from game.combat.fighter.meters import lose_ki, priced, unaffordable
from game.combat.model.attack import Mark
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted, ClashBeat, ClashBegan, Clashed
from game.combat.model.move import Move
from game.combat.model.questions import DecisionKind
from game.combat.model.state import BoutState, Clashing
from game.combat.model.steps import Step, ask
from game.combat.saga.wind_ups import BeginClash, SagaMark, loose, lose_wind_up, released
from game.fighters.stat_names import Stat
from game.rules.decisions import DECLINE, Choice
from game.rules.dice import Pool
from game.rules.odds import beats
from game.rules.parts import Part


class Effort(StrEnum):
    HOLD = "hold"
    POUR = "pour"
    RUSH = "rush"
    AWAY = "break-away"


class RollBeat(Step):
    name = "clash-beat"


@fighter_step(BeginClash)
def _begin(bout: BoutState, me: Combatant, step: BeginClash) -> None:
    rival = bout.fighters[step.rival]
    bout.clash = Clashing((me.index, rival.index))
    bout.events.append(ClashBegan(me.name, _move(me).name, rival.name, _move(rival).name))
    _ask_both(bout, me, rival)


def _move(me: Combatant) -> Move:
    assert me.wind_up is not None
    return me.loadout.move(me.wind_up.choice)


def _ask_both(bout: BoutState, first: Combatant, second: Combatant) -> None:
    kind = DecisionKind.BEAT
    bout.push(ask(first.index, kind, second.index), ask(second.index, kind, first.index), RollBeat())


def beat_pool(
    bout: BoutState, me: Combatant, first: Move | None, mine: Effort, theirs: Effort
) -> tuple[Pool, tuple[Part, ...]]:
    """`first` is this fighter's technique, if it was wound up first. A Rush spends itself on a held line."""
    dials = bout.rules.dials
    dice = {Effort.POUR: dials.pour_dice, Effort.RUSH: dials.clash_rush_dice * (theirs is not Effort.HOLD)}
    parts = [Part("head start", first.stats.clash_dice if first else 0), Part(str(mine), dice.get(mine, 0))]
    if (mine, theirs) == (Effort.HOLD, Effort.RUSH):
        parts.append(Part("a spent Rush", dials.pour_dice))
    pool, counted = pool_of(me, Stat.CLASHING, *(part for part in parts if part.amount))
    # Two empty pools would tie for ever.
    whole = list(counted)
    return pool._replace(dice=bounded(whole), cancel=False), tuple(whole)


@lru_cache(maxsize=2048)
def beat_chance(mine: Pool, theirs: Pool) -> float:
    """A tie is thrown again."""
    wins, loses = beats(mine, theirs), beats(theirs, mine)
    return wins / (wins + loses)


def clash_chance(beat: float, mine_to_go: int, theirs_to_go: int) -> float:
    """Of taking the clash, if every beat is taken with this chance."""
    if mine_to_go <= 0 or theirs_to_go <= 0:
        return float(mine_to_go <= 0)
    # By the beats that the rival needs, as I need one more at each pass.
    chances = [0.0] + [1.0] * theirs_to_go
    for _ in range(mine_to_go):
        for theirs in range(1, theirs_to_go + 1):
            chances[theirs] = beat * chances[theirs] + (1 - beat) * chances[theirs - 1]
    return chances[-1]


def cannot_make(bout: BoutState, me: Combatant, effort: Effort) -> str | None:
    """Ki that is poured comes straight off the meter."""
    if effort is Effort.POUR:
        return unaffordable(me, 0, priced(me, bout.rules.dials.pour_ki))
    return "no Dragon Rush left" if effort is Effort.RUSH and not me.rushes else None


class Beat(Action):
    """Nothing is paid until both have chosen, so that the meters give nothing away."""

    kinds = (DecisionKind.BEAT,)
    always = True
    effort: ClassVar[Effort]

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return cannot_make(bout, me, self.effort) if bout.clash else "the clash is over"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.secret = self.effort.value


class PourIn(Beat):
    verb = "pour-in"
    effort = Effort.POUR


class RushIn(Beat):
    verb = "rush-in"
    effort = Effort.RUSH


class BreakAway(Beat):
    """Gives the clash up, for a share of the damage."""

    verb = "break-away"
    effort = Effort.AWAY


CHOICES = {Effort.HOLD: DECLINE} | {each.effort: Choice(each.verb) for each in (PourIn, RushIn, BreakAway)}


@bout_step(RollBeat)
def _roll_beat(bout: BoutState, step: RollBeat) -> None:
    if (clash := bout.clash) is None:
        return
    pair = first, second = [bout.fighters[index] for index in clash.fighters]
    efforts = Effort(first.secret or Effort.HOLD), Effort(second.secret or Effort.HOLD)
    first.secret = second.secret = ""
    if Effort.AWAY in efforts:
        _part(bout, pair, efforts)
        return
    for fighter, effort in zip(pair, efforts, strict=True):
        fighter.rushes -= effort is Effort.RUSH
        lose_ki(
            bout, fighter, priced(fighter, bout.rules.dials.pour_ki) * (effort is Effort.POUR), "the clash"
        )
    pools = [beat_pool(bout, first, _move(first), *efforts), beat_pool(bout, second, None, *efforts[::-1])]
    thrown = [0, 0]
    while thrown[0] == thrown[1]:
        thrown = [roll(bout, pair[n], "clash", *pools[n]).successes for n in (0, 1)]
    won = int(thrown[1] > thrown[0])
    score = (clash.beats[0] + 1 - won, clash.beats[1] + won)
    winner, loser = pair[won], pair[1 - won]
    bout.clash = clash._replace(beats=score)
    bout.events.append(
        ClashBeat(
            winner.name, loser.name, efforts[won].value, efforts[1 - won].value, (score[won], score[1 - won])
        )
    )
    if score[won] < bout.rules.dials.clash_beats:
        _ask_both(bout, first, second)
    else:
        _end(bout, pair, winner)


def _part(bout: BoutState, pair: Sequence[Combatant], efforts: Sequence[Effort]) -> None:
    """If both break away, both techniques are lost."""
    stayed = [each for each, effort in zip(pair, efforts, strict=True) if effort is not Effort.AWAY]
    bout.events += [Acted(each.name, "break-away") for each in pair if each not in stayed]
    _end(bout, pair, stayed[0] if stayed else None, Mark(SagaMark.BROKE_AWAY))


def _end(bout: BoutState, pair: Sequence[Combatant], winner: Combatant | None, *marks: Mark) -> None:
    bout.clash = None
    bout.events.append(Clashed(pair[0].name, pair[1].name, (), winner.name if winner else ""))
    attack = released(bout, winner, "clash") if winner else None
    lost = [(each, released(bout, each, "clash")) for each in pair if each is not winner]
    for fighter in pair:
        fighter.wind_up = None
    # As in the book's clash, a loser's technique never goes off, but its strain is paid.
    for loser, beaten in lost:
        move = loser.loadout.move(beaten.choice)
        exert(bout, loser, move)
        slacken(bout, loser, move)
        ATTACK_ENDED.fire(bout, loser, beaten)
    if attack:
        attack.marks = marks
        loose(bout, attack)


@FELL.hook("wind-ups")
def _give_up(bout: BoutState, me: Combatant) -> None:
    """A surrender or a forfeit ends the clash, and leaves the rival's technique nobody to strike."""
    if bout.clash and me.index in bout.clash.fighters:
        first, second = (bout.fighters[index] for index in bout.clash.fighters)
        rival = second if me is first else first
        bout.clash, first.secret, second.secret = None, "", ""
        bout.events.append(Clashed(first.name, second.name, (), rival.name))
        lose_wind_up(bout, rival, "no-target")
