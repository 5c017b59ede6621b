"""One turn: its Effect, Action and End phases (p.78, 90), and the scheduler that hands turns out."""

from game.combat.engine.action import TURN
from game.combat.engine.agenda import Step, fighter_step, step
from game.combat.engine.bout import Bout
from game.combat.engine.hooks import TURN_BEGAN, TURN_ENDED
from game.combat.fighter.boost_and_drain import recover_from_drain, sustain_aura
from game.combat.fighter.checks import passes
from game.combat.fighter.conditions import lose, tick_timers
from game.combat.fighter.forms import enrage, keep_control, stress_checks, sustain_forms
from game.combat.fighter.injuries import bleed
from game.combat.fighter.meters import recover
from game.combat.fighter.thresholds import settle_everyone, settling
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted, TurnBegan
from game.rules.machine import Flow

TAIL_DC = 5

PHASES = Flow(
    [
        ("begin", "between", "effect"),
        ("act", "effect", "action"),
        ("finish", "action", "end"),
        ("pass", "end", "between"),
    ]
)


class Scheduler:
    """The book's turn order. A variant subclasses it, and names its own in the `scheduler` dial."""

    def rank(self, me: Combatant) -> tuple[float, ...]:
        """The highest goes first. Ranked anew each round, since Initiative changes."""
        stats = me.stats
        return me.initiative_roll + stats["initiative"], stats["dexterity"], stats["reflex"], me.tiebreak

    def plan_round(self, bout: Bout) -> list[Step]:
        return [take_turn(index) for index in bout.order]

    def effect_phase(self, bout: Bout, me: Combatant) -> list[Step]:
        return [upkeep(me.index), settling(me.index, amount=1), self_control(me.index)]

    def keeps_turn(self, bout: Bout, me: Combatant) -> bool:
        """After an action other than `end`."""
        return True

    def end_phase(self, bout: Bout, me: Combatant) -> list[Step]:
        return [wind_down(me.index)]


SCHEDULERS = {"initiative": Scheduler()}


def scheduler(bout: Bout) -> Scheduler:
    return SCHEDULERS[bout.rules.dials.scheduler]


@fighter_step("turn")
def take_turn(bout: Bout, me: Combatant, todo: Step) -> None:
    bout.turn = me.index
    bout.phase = PHASES.after(bout.phase, "begin")
    bout.events.append(TurnBegan(me.name))
    bout.push(*scheduler(bout).effect_phase(bout, me), _action_phase(me.index), _end_phase(me.index))


def ki_flow(bout: Bout, me: Combatant) -> int:
    dots = me.stats["constitution"] + me.stats["manipulation"]
    return dots * bout.rules.dials.ki_flow * me.stats["ki_flow"] // 10_000


@fighter_step("upkeep")
def upkeep(bout: Bout, me: Combatant, todo: Step) -> None:
    me.trigger = ""
    tick_timers(bout, me, "effect")
    if me.bleeds:
        bleed(bout, me)
    recover_from_drain(bout, me)
    if me.standing:
        recover(bout, me, "Ki flow", ki=ki_flow(bout, me))
        sustain_forms(bout, me)
        if me.active.aura:
            sustain_aura(bout, me)
        TURN_BEGAN.fire(bout, me)


@fighter_step("self-control")
def self_control(bout: Bout, me: Combatant, todo: Step) -> None:
    if me.count("tail-held") and passes(bout, me, "stress", TAIL_DC - me.sheet.tail_training):
        del me.tally["tail-held"]
        lose(bout, me, "helpless")
    if me.tally.pop("possessed", 0) and (prey := bout.enemies(me)):
        enrage(bout, me, min(prey, key=lambda enemy: enemy.life))
    if me.active.forms:
        bout.push(*(stress_checks(me) if bout.rules.dials.stress_every_turn else ()), _control(me.index))


@fighter_step("control")
def _control(bout: Bout, me: Combatant, todo: Step) -> None:
    keep_control(bout, me)


@step("action-phase")
def _action_phase(bout: Bout, todo: Step) -> None:
    bout.phase = PHASES.after(bout.phase, "act")
    bout.push(_next_action(todo.who))
    settle_everyone(bout)


@fighter_step("next-action")
def _next_action(bout: Bout, me: Combatant, todo: Step) -> None:
    if me.shaken:
        bout.push(settling(me.index), todo)
    else:
        bout.asking = Step("ask", me.index, text=TURN)


@step("after-action")
def _after_action(bout: Bout, todo: Step) -> None:
    if todo.text != "end" and scheduler(bout).keeps_turn(bout, bout.fighters[todo.who]):
        bout.push(_next_action(todo.who))
    settle_everyone(bout)


@step("end-phase")
def _end_phase(bout: Bout, todo: Step) -> None:
    bout.phase = PHASES.after(bout.phase, "finish")
    bout.push(*scheduler(bout).end_phase(bout, bout.fighters[todo.who]), _pass_turn())


@fighter_step("wind-down")
def wind_down(bout: Bout, me: Combatant, todo: Step) -> None:
    me.actions_left = 0
    me.forced_target = -1 if not me.has("threatened") else me.forced_target
    if me.has("demoralized"):
        rallied = passes(bout, me, "morale", max(1, me.count("morale-dc")), "save")
        bout.events.append(Acted(me.name, "save", "Demoralized", succeeded=rallied))
        if rallied:
            lose(bout, me, "demoralized")
    tick_timers(bout, me, "end")
    TURN_ENDED.fire(bout, me)


@step("pass-turn")
def _pass_turn(bout: Bout, todo: Step) -> None:
    bout.phase = PHASES.after(bout.phase, "pass")
    bout.turn = -1
