"""A blast whose size is chosen as it is fired: the test that activates it, and the effects added to it."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from game.combat.actions.attacks import AttackAction
from game.combat.attack.aim import Draft
from game.combat.attack.launch import declare, provoked
from game.combat.attack.resolution import attack_step, resolution, roll_attack
from game.combat.engine.action import TURN
from game.combat.engine.agenda import Step, step
from game.combat.engine.bout import Bout
from game.combat.engine.hooks import AIMING, LANDED, TURN_BEGAN, Moment
from game.combat.model.attack import Aim, Attack
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.combat.model.grid import distance
from game.combat.model.loadout import Loadout
from game.combat.model.move import Move
from game.combat.model.tables import ATTACK_MODIFIERS
from game.rules.decisions import Choice
from game.rules.effects import Effect, Part, total
from game.variants.sized_blasts.events import BlastLoosed
from game.variants.sized_blasts.scale import POWER, chance_to_meet, meets, scale_of, spendable

EFFECT = "blast_effect"
"""The `needs` of an attack modifier that only these blasts take. No fighter has the stat."""
CERTAIN = ("counterblast", "overrun", "continuous", "after-effect", "wild")
"""The ways of arriving that leave no roll to hit and no reaction."""
_DELAYED = "blast:delayed"
_UNFIRED = Part("unfired", 1)
_PRACTISED = "blast:practised"

MISFIRED: "Moment[[Attack]]" = Moment()
"""The activation has failed, and the attack is over."""


def sized_move(name: str, *hooks: str, paid: bool = True) -> Callable[[Loadout, str], Move]:
    """An entry for MOVES."""

    def build(loadout: Loadout, amount: str) -> Move:
        effect = Effect(name=name, modifiers={"amount": int(amount)}, hooks=("measured-blast", *hooks))
        return Move(name, "energy", scale_of(loadout.rules).ki(int(amount)) if paid else 0, (effect,))

    return build


def move_of(bout: Bout, attack: Attack) -> Move:
    return bout.fighters[attack.by].loadout.move(attack.choice)


def difficulty_of(me: Combatant, amount: int, effects: int = 0) -> int:
    """0 if no test is needed."""
    scale = scale_of(me.loadout.rules)
    practised = scale.practice and not effects and amount <= me.count(_PRACTISED)
    return 0 if practised else scale.ki(amount) + effects


def activates(bout: Bout, me: Combatant, amount: int, effects: int = 0, stat: str = POWER) -> bool:
    difficulty = difficulty_of(me, amount, effects)
    if difficulty and not meets(bout, me, stat, difficulty):
        return False
    if scale_of(bout.rules).practice:
        me.tally[_PRACTISED] = max(amount, me.count(_PRACTISED))
    return True


@AIMING.hook("measured-blast")
def _measure(bout: Bout, me: Combatant, draft: Draft) -> None:
    scale, attack, stats = scale_of(bout.rules), draft.attack, draft.move.stats
    difficulty = difficulty_of(me, stats["amount"], stats["difficulty"]) if attack.how == "action" else 0

    def revise(aim: Aim) -> Aim:
        value = -(-aim.value * scale.value_percent // 100)
        return aim._replace(
            fixed_successes=stats["amount"] // scale.per_ki,
            value=value,
            value_parts=(*aim.value_parts, Part("for each Ki", value - aim.value)),
            certain=attack.how in CERTAIN,
            fires=chance_to_meet(me, POWER, difficulty) if difficulty else 1.0,
        )

    # First, since shields take their share off these figures.
    draft.revisions = (revise, *draft.revisions)


@AIMING.hook("bending")
def _bend(bout: Bout, me: Combatant, draft: Draft) -> None:
    target = draft.target
    if not target.airborne and (cover := bout.field.cover(target.square, me.square)):
        draft.dice.append(Part("Bending", cover.cover))


class SizedBlast(AttackAction):
    """`VERB AMOUNT TARGET`. The menu lists a few amounts; any other can be typed."""

    kinds: ClassVar[tuple[str, ...]] = (TURN,)
    common = False

    def names(self, me: Combatant) -> Iterable[str]:
        return map(str, scale_of(me.loadout.rules).listed(spendable(me)))

    def variations(self, bout: Bout, me: Combatant) -> Iterable[Choice]:
        amounts = scale_of(bout.rules).amounts
        return [Choice(self.verb, str(n), enemy.name) for n in amounts for enemy in bout.enemies(me)]

    def recognises(self, bout: Bout, me: Combatant, choice: Choice) -> bool:
        return super().recognises(bout, me, choice) or choice._replace(extras=()) in self.variations(bout, me)

    def extras(self, bout: Bout, me: Combatant, choice: Choice) -> Iterable[str]:
        table, crowded = bout.rules[ATTACK_MODIFIERS], len(bout.fighters) > 2
        effects = [
            key
            for key, each in table.items()
            if each.needs == EFFECT and (crowded or each.group not in ("area", "rapid"))
        ]
        return [*effects, *scale_of(bout.rules).book_modifiers]

    def refusal(self, bout: Bout, me: Combatant, choice: Choice) -> str | None:
        if choice.extras and me.loadout.move(choice).stats["delay"] and me.count(_DELAYED):
            return "one delayed blast is already waiting"
        return super().refusal(bout, me, choice)

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        if attack := self.attack(bout, me, choice):
            move = declare(bout, attack)
            send(bout, attack)
            bout.push(*provoked(bout, attack, move), _activate())


def send(bout: Bout, attack: Attack) -> None:
    """Put an attack that has been paid for under way."""
    commit, finish = resolution()
    bout.attacks.append(attack)
    bout.push(*((roll_attack(),) if attack.how in CERTAIN else (commit, _rapid_fire())), finish)


@attack_step("blast-activation")
def _activate(bout: Bout, attack: Attack, me: Combatant, target: Combatant) -> None:
    stats = move_of(bout, attack).stats
    if not me.standing:
        return
    if not activates(bout, me, stats["amount"], stats["difficulty"]):
        attack.over = True
        MISFIRED.fire(bout, me, attack)
    elif stats["delay"]:
        attack.over = True
        keep(me, _DELAYED, stats["amount"], target, attack.choice.extras)
        bout.events.append(Acted(me.name, "delay", target=target.name))
    if attack.over:
        attack.marks += (_UNFIRED,)


def keep(me: Combatant, slot: str, amount: int, target: Combatant, extras: Iterable[str] = ()) -> None:
    """Note a blast for later, in the tally."""
    me.tally |= {slot: amount, f"{slot}-at": target.index, **{f"{slot}+{key}": 1 for key in extras}}


def kept(bout: Bout, me: Combatant, slot: str) -> tuple[int, Combatant, tuple[str, ...]]:
    extras = sorted(key.removeprefix(f"{slot}+") for key in me.tally if key.startswith(f"{slot}+"))
    return me.count(slot), bout.fighters[me.count(f"{slot}-at")], tuple(extras)


def forget(me: Combatant, slot: str) -> None:
    me.tally = {key: count for key, count in me.tally.items() if not key.startswith(slot)}


def release(bout: Bout, me: Combatant, slot: str, how: str) -> None:
    """Fire what was kept, if anything was."""
    if me.count(slot):
        amount, target, extras = kept(bout, me, slot)
        forget(me, slot)
        bout.push(loose(me, target, amount, how, extras))


@TURN_BEGAN.hook("delayed-blasts")
def _end_delay(bout: Bout, me: Combatant) -> None:
    release(bout, me, _DELAYED, "delayed")


def loose(me: Combatant, target: Combatant, amount: int, how: str, extras: Iterable[str] = ()) -> Step:
    """The step that fires a blast with no cost and no activation."""
    return _loose(me.index, target.index, amount, " ".join((how, *extras)))


@step("loose-blast")
def _loose(bout: Bout, todo: Step) -> None:
    me, target = bout.fighters[todo.who], bout.fighters[todo.other]
    how, *extras = todo.text.split()
    scale = scale_of(bout.rules)
    if me.standing and target.standing and todo.amount >= scale.per_ki:
        bout.events.append(BlastLoosed(me.name, target.name, todo.amount, how))
        choice = Choice(scale.verb, str(todo.amount), target.name, tuple(extras))
        send(bout, Attack(me.index, target.index, choice, how))


def _shared_extras(bout: Bout, attack: Attack) -> list[str]:
    """The effects that every shot of a volley has."""
    table = bout.rules[ATTACK_MODIFIERS]
    return [key for key in attack.choice.extras if table[key].group in ("homing", "deadly", "bending")]


@step("rapid-fire")
def _rapid_fire(bout: Bout, todo: Step) -> None:
    """The further targets are the enemies nearest to the first, whatever became of the shot at it."""
    attack = bout.attacks[-1]
    me, target, stats = bout.fighters[attack.by], bout.fighters[attack.at], move_of(bout, attack).stats
    if stats["more_targets"] and _UNFIRED not in attack.marks and not (attack.by_hand and me.has("prone")):
        others = [enemy for enemy in bout.enemies(me) if enemy is not target]
        others.sort(key=lambda enemy: distance(enemy.square, target.square))
        extras = _shared_extras(bout, attack)
        bout.push(*(loose(me, e, stats["amount"], "rapid", extras) for e in others[: stats["more_targets"]]))


def around(bout: Bout, attack: Attack, radius: int) -> list[Combatant]:
    """Friend or foe, apart from the user and the target."""
    centre = bout.fighters[attack.at].square
    others = (other for other in bout.standing() if other.index not in (attack.by, attack.at))
    return [other for other in others if distance(other.square, centre) <= radius]


@LANDED.hook("blast-area")
def _fill_area(bout: Bout, me: Combatant, attack: Attack) -> None:
    stats = move_of(bout, attack).stats
    bout.push(*(loose(me, other, stats["amount"], "area") for other in around(bout, attack, stats["radius"])))


def marked(attack: Attack, name: str) -> int:
    return total(mark for mark in attack.marks if mark.source == name)
