"""The Energy Bomb: a villain's last resort, which nobody survives unless the bout ends first."""

from collections.abc import Iterable

from game.combat.engine.action import FULL_TURN, Action
from game.combat.engine.agenda import bout_step
from game.combat.engine.hooks import ROUND_ENDED
from game.combat.fighter.checks import die
from game.combat.fighter.meters import defeat, lose_ki
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.combat.model.state import BoutState
from game.combat.model.steps import Step
from game.combat.rounds.machine import end_bout
from game.combat.rounds.verdict import outcome, scorecard
from game.rules.decisions import Choice
from game.rules.percentages import percent
from game.variants.beam_battles.events import BombTicked
from game.variants.beam_battles.ids import BeamTally
from game.variants.beam_battles.streams import backfire
from game.variants.beam_battles.terms import terms_of
from game.variants.sized_blasts.scale import POWER, chance_to_meet, meets

_D6 = 6


def bomb_ki(bout: BoutState) -> int:
    terms = terms_of(bout.rules)
    return terms.bomb // terms.bomb_scale


class EnergyBomb(Action):
    verb = "energy-bomb"
    common = False
    actions = FULL_TURN

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return self._alone if me.sheet.role == "villain" and BeamTally.FUSE not in bout.tally else ()

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        if 2 * me.life > me.max_life:
            return "a last resort: only at half Life or less"
        return f"needs {bomb_ki(bout)} Ki, and {me.ki} is left" if me.ki < bomb_ki(bout) else None

    def preview(self, bout: BoutState, me: Combatant, choice: Choice) -> str:
        return f"{bomb_ki(bout)} Ki, {percent(chance_to_meet(me, POWER, bomb_ki(bout)))} to light"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        ki = lose_ki(bout, me, bomb_ki(bout), "the Energy Bomb")
        if not meets(bout, me, POWER, ki):
            backfire(bout, me, ki)
            return
        while (face := die(bout, me, "fuse")) > _D6:
            pass
        bout.tally[BeamTally.FUSE] = bout.round + face + 1
        bout.events.append(Acted(me.name, self.verb, str(face + 1)))
        _post(bout)


def _post(bout: BoutState) -> None:
    for fighter in bout.fighters:
        fighter.tally[BeamTally.FUSE] = bout.tally[BeamTally.FUSE] - bout.round


@ROUND_ENDED.hook("beam-battles")
def _tick(bout: BoutState, me: Combatant) -> None:
    """Every fighter has this hook; the first to run it speaks for the round."""
    if BeamTally.FUSE in bout.tally and bout.tally.get(BeamTally.BOMB_TICKED) != bout.round:
        bout.tally[BeamTally.BOMB_TICKED] = bout.round
        bout.push(CountDown())


class CountDown(Step):
    name = "bomb-countdown"


@bout_step(CountDown)
def _count_down(bout: BoutState, step: CountDown) -> None:
    _post(bout)
    if left := bout.tally[BeamTally.FUSE] - bout.round:
        bout.events.append(BombTicked(left))
        return
    # Those who were ahead fall last, so that a bracket still has an order to go by.
    for fighter in sorted(bout.standing(), key=lambda each: scorecard(bout, each.team)):
        defeat(bout, fighter, "energy-bomb")
    end_bout(bout, outcome(bout, [], "energy-bomb"))
