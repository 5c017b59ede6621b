"""A blast whose size is chosen as it is fired: the test that activates it, and the effects added to it."""

from collections.abc import Iterable
from typing import ClassVar

from attrs import frozen

from game.combat.actions.attacks import AttackAction
from game.combat.attack.launch import declare, provoked
from game.combat.engine.agenda import attack_step, bout_step
from game.combat.engine.hooks import AIMING, LANDED, TURN_BEGAN, Moment
from game.combat.model.attack import Aim, Attack, Mark
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.draft import Draft
from game.combat.model.events import Acted
from game.combat.model.grid import distance
from game.combat.model.modifier_sizes import group_of
from game.combat.model.move import Move, MoveMaker
from game.combat.model.questions import TURN
from game.combat.model.state import BoutState
from game.combat.model.steps import AttackStep, Commit, FinishAttack, RollAttack, Step
from game.combat.model.tables import ATTACK_MODIFIERS
from game.fighters.sheet import Sheet
from game.rules.decisions import Choice
from game.rules.effects import Effect
from game.rules.ids import DecisionId, StatId
from game.rules.parts import Part
from game.rules.ruleset import Ruleset
from game.variants.sized_blasts.events import BlastLoosed
from game.variants.sized_blasts.ids import BlastMark, BlastStat, BlastTally
from game.variants.sized_blasts.scale import POWER, chance_to_meet, meets, scale_of, spendable
from game.variants.sized_blasts.waiting import Slot, WaitingBlast

EFFECT = "blast_effect"
"""The `needs` of an attack modifier that only these blasts take. No fighter has the stat."""
CERTAIN = ("counterblast", "overrun", "continuous", "after-effect", "wild")
"""The ways of arriving that leave no roll to hit and no reaction."""
_DELAYED = Slot("blast:delayed")

MISFIRED: "Moment[[Attack]]" = Moment("misfired", has_triggers=False)
"""The activation has failed, and the attack is over."""


def sized_move(name: str, *hooks: str, paid: bool = True) -> MoveMaker:
    """An entry for MOVES."""

    def build(sheet: Sheet, rules: Ruleset, amount: str) -> Move:
        effect = Effect(
            name=name, modifiers={BlastStat.AMOUNT: int(amount)}, hooks=("measured-blast", *hooks)
        )
        return Move(name, "energy", scale_of(rules).ki(int(amount)) if paid else 0, (effect,))

    return build


def move_of(bout: BoutState, attack: Attack) -> Move:
    return bout.fighters[attack.by].loadout.move(attack.choice)


def difficulty_of(me: Combatant, amount: int, effects: int = 0) -> int:
    """0 if no test is needed."""
    scale = scale_of(me.loadout.rules)
    practised = scale.practice and not effects and amount <= me.count(BlastTally.PRACTISED)
    return 0 if practised else scale.ki(amount) + effects


def activates(bout: BoutState, me: Combatant, amount: int, effects: int = 0, stat: StatId = POWER) -> bool:
    difficulty = difficulty_of(me, amount, effects)
    if difficulty and not meets(bout, me, stat, difficulty):
        return False
    if scale_of(bout.rules).practice:
        me.tally[BlastTally.PRACTISED] = max(amount, me.count(BlastTally.PRACTISED))
    return True


@AIMING.hook("measured-blast")
def _measure(bout: BoutState, me: Combatant, draft: Draft) -> None:
    scale, attack, stats = scale_of(bout.rules), draft.attack, draft.move.stats
    difficulty = (
        difficulty_of(me, stats[BlastStat.AMOUNT], stats[BlastStat.DIFFICULTY])
        if attack.how == "action"
        else 0
    )

    def revise(aim: Aim) -> Aim:
        value = -(-aim.value * scale.value_percent // 100)
        return aim._replace(
            fixed_successes=stats[BlastStat.AMOUNT] // scale.per_ki,
            value=value,
            value_parts=(*aim.value_parts, Part("for each Ki", value - aim.value)),
            certain=attack.how in CERTAIN,
            fires=chance_to_meet(me, POWER, difficulty) if difficulty else 1.0,
        )

    # First, since shields take their share off these figures.
    draft.revisions = (revise, *draft.revisions)


@AIMING.hook("bending")
def _bend(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if cover := bout.cover(draft.target, me):
        draft.dice.append(Part("Bending", cover.cover))


def effects_on_offer(bout: BoutState) -> list[str]:
    crowded = len(bout.fighters) > 2
    return [
        key
        for key, each in bout.rules[ATTACK_MODIFIERS].items()
        if each.needs == EFFECT and (crowded or each.group not in ("area", "rapid"))
    ]


class SizedBlast(AttackAction):
    """`VERB AMOUNT TARGET`. The menu lists a few amounts; any other can be typed."""

    kinds: ClassVar[tuple[DecisionId, ...]] = (TURN,)
    common = False

    def names(self, me: Combatant) -> Iterable[str]:
        return map(str, scale_of(me.loadout.rules).listed(spendable(me)))

    def variations(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        amounts = scale_of(bout.rules).amounts
        return [Choice(self.verb, str(n), enemy.name) for n in amounts for enemy in bout.enemies(me)]

    def recognises(self, bout: BoutState, me: Combatant, choice: Choice) -> bool:
        return super().recognises(bout, me, choice) or choice._replace(extras=()) in self.variations(bout, me)

    def extras(self, bout: BoutState, me: Combatant, choice: Choice) -> Iterable[str]:
        return [*effects_on_offer(bout), *scale_of(bout.rules).book_modifiers]

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        if choice.extras and me.loadout.move(choice).stats[BlastStat.DELAY] and _DELAYED.get(me):
            return "one delayed blast is already waiting"
        return super().refusal(bout, me, choice)

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        if attack := self.attack(bout, me, choice):
            move = declare(bout, attack)
            send(bout, attack)
            bout.push(*provoked(bout, attack, move), Activate())


def send(bout: BoutState, attack: Attack) -> None:
    """Put an attack that has been paid for under way."""
    bout.attacks.append(attack)
    bout.push(*((RollAttack(),) if attack.how in CERTAIN else (Commit(), RapidFire())), FinishAttack())


class Activate(AttackStep):
    name = "blast-activation"


@attack_step(Activate)
def _activate(bout: BoutState, attack: Attack, me: Combatant, target: Combatant) -> None:
    stats = move_of(bout, attack).stats
    if not me.standing:
        return
    if not activates(bout, me, stats[BlastStat.AMOUNT], stats[BlastStat.DIFFICULTY]):
        attack.over = True
        MISFIRED.fire(bout, me, attack)
    elif stats[BlastStat.DELAY]:
        attack.over = True
        _DELAYED.put(me, WaitingBlast(stats[BlastStat.AMOUNT], target.index, attack.choice.extras))
        if stats[BlastStat.DELAY] > 1:
            me.tally[BlastTally.DUE] = bout.round + stats[BlastStat.DELAY]
        bout.events.append(Acted(me.name, "delay", target=target.name))
    if attack.over:
        attack.marks += (Mark(BlastMark.UNFIRED),)


def release(bout: BoutState, me: Combatant, slot: Slot, how: str) -> None:
    """Fire what is waiting, if anything is."""
    if blast := slot.get(me):
        slot.clear(me)
        bout.push(loose(me, bout.fighters[blast.target], blast.amount, how, blast.extras))


@TURN_BEGAN.hook("delayed-blasts")
def _end_delay(bout: BoutState, me: Combatant) -> None:
    if bout.round >= me.count(BlastTally.DUE):
        me.forget(BlastTally.DUE)
        release(bout, me, _DELAYED, "delayed")


def loose(me: Combatant, target: Combatant, amount: int, how: str, extras: Iterable[str] = ()) -> Step:
    return LooseBlast(me.index, target.index, amount, how, tuple(extras))


@frozen(slots=False)
class LooseBlast(Step):
    """Fires a blast with no cost and no activation."""

    name = "loose-blast"
    who: int
    target: int
    amount: int
    how: str
    extras: tuple[str, ...]


@bout_step(LooseBlast)
def _loose(bout: BoutState, step: LooseBlast) -> None:
    me, target = bout.fighters[step.who], bout.fighters[step.target]
    scale = scale_of(bout.rules)
    if me.standing and target.standing and step.amount >= scale.per_ki:
        bout.events.append(BlastLoosed(me.name, target.name, step.amount, step.how))
        choice = Choice(scale.verb, str(step.amount), target.name, step.extras)
        send(bout, Attack(me.index, target.index, choice, step.how))


def _shared_extras(bout: BoutState, attack: Attack) -> list[str]:
    """The effects that every shot of a volley has."""
    return [
        key for key in attack.choice.extras if group_of(key, bout.rules) in ("homing", "deadly", "bending")
    ]


class RapidFire(Step):
    name = "rapid-fire"


@bout_step(RapidFire)
def _rapid_fire(bout: BoutState, step: RapidFire) -> None:
    """The further targets are the enemies nearest to the first, whatever became of the shot at it."""
    attack = bout.attacks[-1]
    me, target, stats = bout.fighters[attack.by], bout.fighters[attack.at], move_of(bout, attack).stats
    if (
        stats[BlastStat.MORE_TARGETS]
        and not attack.marked(BlastMark.UNFIRED)
        and not (attack.by_hand and me.has(Condition.PRONE))
    ):
        others = [enemy for enemy in bout.enemies(me) if enemy is not target]
        others.sort(key=lambda enemy: distance(enemy.square, target.square))
        extras = _shared_extras(bout, attack)
        bout.push(
            *(
                loose(me, e, stats[BlastStat.AMOUNT], "rapid", extras)
                for e in others[: stats[BlastStat.MORE_TARGETS]]
            )
        )


def around(bout: BoutState, attack: Attack, radius: int) -> list[Combatant]:
    """Friend or foe, apart from the user and the target."""
    centre = bout.fighters[attack.at].square
    others = (other for other in bout.standing() if other.index not in (attack.by, attack.at))
    return [other for other in others if distance(other.square, centre) <= radius]


@LANDED.hook("blast-area")
def _fill_area(bout: BoutState, me: Combatant, attack: Attack) -> None:
    stats = move_of(bout, attack).stats
    bout.push(
        *(
            loose(me, other, stats[BlastStat.AMOUNT], "area")
            for other in around(bout, attack, stats[BlastStat.RADIUS])
        )
    )
