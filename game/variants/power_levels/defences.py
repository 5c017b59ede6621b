"""Defences that borrow the next action, and protection in layers."""

from game.combat.actions.reactions import incoming
from game.combat.attack.aim import take_aim
from game.combat.attack.launch import cannot_pay, declare, too_close_to_blast
from game.combat.attack.resolution import send_back
from game.combat.engine.action import Action
from game.combat.engine.agenda import attack_step
from game.combat.engine.hooks import EVADED, MISSED, SOAKING, TARGETED, TURN_BEGAN
from game.combat.fighter.checks import roll
from game.combat.fighter.meters import hurt, priced, spend, unaffordable
from game.combat.model.attack import Aim, Attack, Mark
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.events import Acted, Deflected, Missed
from game.combat.model.move import BLAST
from game.combat.model.questions import DecisionKind
from game.combat.model.state import BoutState
from game.combat.model.steps import AttackStep, RollAttack, RollDamage, Step
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.parts import Part
from game.variants.power_levels.ids import PowerMark, PowerStat, PowerTally
from game.variants.power_levels.terms import Degree, degree_of, dice_for, graded, terms

DODGE_DEFENSE = 3
REACTION_STEPS = 2
_POINTS_PER_STEP = 5


class Borrowing(Action):
    """Paid for with an action of the next turn. One must always be left for that turn itself."""

    kinds = (DecisionKind.DEFEND,)
    common = False

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        if me.count(PowerTally.BORROWED) + 1 >= me.stats.actions or me.sheet.is_squad:
            return "no more actions can be borrowed"
        attack = bout.attacks[-1]
        return "Defense is already committed" if attack.guard or attack.padding else None

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.add(PowerTally.BORROWED)
        self.defend(bout, me, bout.attacks[-1])

    def defend(self, bout: BoutState, me: Combatant, attack: Attack) -> None:
        raise NotImplementedError


@TURN_BEGAN.hook("borrowed-actions")
def _pay_back(bout: BoutState, me: Combatant) -> None:
    if paid := min(me.actions_left, me.count(PowerTally.BORROWED)):
        me.actions_left -= paid
        me.add(PowerTally.BORROWED, -paid)


class Dodge(Borrowing):
    verb = "dodge"

    def defend(self, bout: BoutState, me: Combatant, attack: Attack) -> None:
        attack.guard += (Part("dodge", DODGE_DEFENSE),)
        bout.events.append(Acted(me.name, self.verb))


class Blink(Borrowing):
    """A teleport out of the way."""

    verb = "blink"

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return super().barred(bout, me) or unaffordable(me, priced(me, terms(bout).power_ki))

    def defend(self, bout: BoutState, me: Combatant, attack: Attack) -> None:
        spend(bout, me, priced(me, terms(bout).power_ki), "Teleportation")
        attack.over = graded(bout, me, PowerStat.TELEPORTING) >= Degree.GOOD
        bout.events.append(Acted(me.name, self.verb, succeeded=attack.over))


def deflection_steps(attacker_points: int, defender_points: int) -> int:
    """A step for every five points, or part of five, by which the attacker is the stronger."""
    return max(0, -((defender_points - attacker_points) // _POINTS_PER_STEP))


def parry_steps(bout: BoutState, me: Combatant) -> int:
    """The attacker's points are counted as they were before paying for the attack."""
    attacker, move = bout.fighters[bout.attacks[-1].by], incoming(bout)
    return deflection_steps(attacker.ki + move.ki + move.bought + move.ki_drain, me.ki)


class Parry(Borrowing):
    """Knocks a blast aside by hand. Defense plays no part."""

    verb = "parry"

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        if incoming(bout).family != "energy":
            return "only energy can be knocked aside"
        return (
            "too many shots to knock aside"
            if incoming(bout).stats[PowerStat.SCATTERED]
            else super().barred(bout, me)
        )

    def defend(self, bout: BoutState, me: Combatant, attack: Attack) -> None:
        attack.deflecting = True
        _instead_of_the_roll(bout, RollParry())


def _instead_of_the_roll(bout: BoutState, replacement: Step) -> None:
    ordinary = max(index for index, step in enumerate(bout.agenda) if isinstance(step, RollAttack))
    bout.agenda[ordinary] = replacement


class RollParry(AttackStep):
    name = "power-levels-parry"


@attack_step(RollParry)
def _parry(bout: BoutState, attack: Attack, attacker: Combatant, me: Combatant) -> None:
    """The same degree of success turns it aside, and a better one sends it back."""
    aim = attack.aim = take_aim(bout, attack)
    throw = roll(bout, attacker, "attack", aim.attack, aim.attack_parts)
    attack.dice, attack.successes = aim.attack.dice, throw.successes
    theirs = max(Degree.MARGINAL, degree_of(bout, throw))
    mine = graded(bout, me, Stat.PHYSICAL_ATTACK, parry_steps(bout, me), "deflect")
    if theirs > max(Degree.MARGINAL, mine):
        bout.push(RollDamage())
        return
    bout.events.append(
        Deflected(me.name, attacker.name, mine > theirs) if mine > 0 else Missed(attacker.name, me.name)
    )
    MISSED.fire(bout, attacker, attack)
    if mine > theirs:
        send_back(bout, attack, me)


def return_shot(bout: BoutState, me: Combatant) -> Attack:
    attacker = bout.fighters[bout.attacks[-1].by]
    hurried = Part("reaction", -dice_for(bout, REACTION_STEPS))
    choice = Choice("blast", "", attacker.name)
    return Attack(me.index, attacker.index, choice, "counter", bonus=(hurried,), deflecting=True)


class ReturnFire(Borrowing):
    """A counter-blast: neither has Defense, the damage totals cancel, and any surplus goes on."""

    verb = "return-fire"

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        if incoming(bout).family != "energy":
            return "only energy can be met with a blast"
        if incoming(bout).stats[PowerStat.FAST_BEAM]:
            return "too fast to meet"
        return super().barred(bout, me) or too_close_to_blast(bout, me) or cannot_pay(me, BLAST)

    def defend(self, bout: BoutState, me: Combatant, attack: Attack) -> None:
        shot = return_shot(bout, me)
        declare(bout, shot)
        aim, damage = take_aim(bout, shot), 0
        if carryover := roll(bout, me, "counter-blast", aim.attack, aim.attack_parts).successes:
            successes = roll(bout, me, "counter-blast", *aim.damage_roll(carryover)).successes
            damage = max(aim.least_successes, successes) * aim.value
        attack.guard_limit = 0
        attack.marks += (Mark(PowerMark.COUNTER_BLAST, damage),)


def _met_with(attack: Attack) -> int | None:
    return next((mark.amount for mark in attack.marks if mark.id == PowerMark.COUNTER_BLAST), None)


@SOAKING.hook("counter-blasts")
def _meet(bout: BoutState, me: Combatant, attack: Attack) -> None:
    """An attack that is wholly cancelled never lands, on its target or on anyone near."""
    _surplus(bout, me, attack)
    if (met := _met_with(attack)) and met >= attack.damage_successes * attack.aimed.value:
        attack.over, attack.damage_successes, attack.damage = True, 0, 0
        bout.events.append(Deflected(me.name, bout.fighters[attack.by].name, False))


@EVADED.hook("counter-blasts")
def _surplus(bout: BoutState, me: Combatant, attack: Attack) -> None:
    surplus = (_met_with(attack) or 0) - attack.damage_successes * attack.aimed.value
    if surplus > 0:
        hurt(bout, bout.fighters[attack.by], surplus, "the counter-blast", me)


@TARGETED.hook("counter-blasts")
def _cancel_out(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if (met := _met_with(draft.attack)) is not None:
        draft.revisions += (lambda aim: aim._replace(struggle=None, screen=aim.screen + met),)


@TARGETED.hook("layers")
def _layers(bout: BoutState, me: Combatant, draft: Draft) -> None:
    """Only the best layer soaks; each further one takes a point off the damage."""
    if (spare := sum(effect.modifiers.get(Stat.ARMOR, 0) > 0 for effect in me.profile.effects) - 1) > 0:

        def layered(aim: Aim) -> Aim:
            return aim._replace(screen=aim.screen + spare)

        draft.revisions += (layered,)
