"""The rookie has one habit, which a player can learn: go for the nearest enemy with the biggest attack.

It keeps its first stance, never charges or transforms, and gets Ki back only when it has run dry.
Under `saga` it braces against any wind-up, and always pours Ki into a clash.
"""

from collections.abc import Iterator

from ai.campaign import advice as campaign
from ai.evaluation.attack_odds import gauge
from ai.evaluation.main_choices import plays_saga
from ai.saga.counsel import by_habit, has_habit
from game.campaign.campaign import Campaign
from game.combat.attack.launch import attack_cost
from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.grid import distance
from game.combat.model.move import BLAST, STRIKE
from game.combat.model.questions import TURN, DecisionKind
from game.combat.saga.exchange import threateners
from game.rules.decisions import DECLINE, Advice, Choice, Game


class Rookie:
    def choose(self, view: Game) -> Choice:
        return self.advise(view).choice

    def advise(self, view: Game) -> Advice:
        if isinstance(view, Campaign):
            return Advice(campaign.by_habit(view), "It is what a newcomer would do.")
        assert isinstance(view, Bout)
        habit = _on_its_turn(view) if view.question.kind == TURN else _in_reaction(view)
        legal = (advice for advice in habit if not view.refusal(advice.choice))
        usual = next(legal, None) or Advice(view.options()[0], "There is nothing else for it.")
        if has_habit(view):
            return by_habit(view, [usual.choice, *(each.choice for each in legal)]) or usual
        return usual


def _on_its_turn(view: Bout) -> Iterator[Advice]:
    me = view.decider
    if me.actions_left and (enemies := view.enemies(me)):
        if me.has(Condition.PRONE) or me.held_by >= 0:
            yield Advice(Choice("stand" if me.has(Condition.PRONE) else "escape"), "Get free first.")
        if view.field.depth[me.square] < view.margin:
            yield Advice(Choice("centre"), "The field is closing in.")
        foe = min(view.rivals(me) or enemies, key=lambda enemy: distance(me.square, enemy.square))
        foe = view.fighters[me.forced_target] if me.forced_target >= 0 else foe
        fists = me.stats.physical_attack > me.stats.energy_attack
        dry = me.ki < attack_cost(me, STRIKE if fists else BLAST) and not me.sheet.is_squad
        if dry:
            yield Advice(Choice("surge"), "Ki has run out.")
            yield Advice(Choice("refresh"), "Ki has run out.")
        if plays_saga(view, me):
            if threateners(view, me):
                yield Advice(Choice("guard"), "Something big is coming.")
        elif fists and not me.in_melee_with(foe):
            yield Advice(Choice("approach", "", foe.name), "Close in.")
            if me.airborne != foe.airborne:
                yield Advice(Choice("land" if me.airborne else "fly"), f"Follow {foe.name}.")
        yield from _biggest_attack(view, me, foe)
    yield Advice(Choice("end"), "There is nothing left to throw.")


def _in_reaction(view: Bout) -> Iterator[Advice]:
    me, kind = view.decider, view.question.kind
    if kind == DecisionKind.DEMISE or (kind == DecisionKind.DAMAGE and view.attacks[-1].damage >= me.life):
        yield Advice(Choice("lucky"), "Without it, this is the end.")
        if me.soul_points > 1:
            yield Advice(Choice("soul-point"), "Without it, this is the end.")
    if kind == DecisionKind.BEAT:
        yield Advice(Choice("pour-in"), "Push harder.")
    if kind in (DecisionKind.COUNTER, DecisionKind.REVERSAL):
        yield Advice(Choice("counter"), "Hit back.")
    yield Advice(DECLINE, "Let it pass.")


def _biggest_attack(view: Bout, me: Combatant, foe: Combatant) -> Iterator[Advice]:
    blows = [
        (gauge(view, me, foe, attack).mean, choice)
        for action in view.actions()
        if action.attacks
        for choice in view.options_of(action)
        if choice.target == foe.name
        and (attack := action.attack(view, me, choice))
        and not me.loadout.move(attack.choice).stats.self_destruct
    ]
    if blows:
        yield Advice(max(blows)[1], "It is the biggest attack to hand.")
