"""Holding a form and falling out of it (p.61-69)."""

from game.combat.engine.agenda import fighter_step
from game.combat.engine.hooks import ENTERED_FORM, LEFT_FORM
from game.combat.fighter.checks import check, last_throw, offer_luck, passes
from game.combat.fighter.conditions import gain, set_timer
from game.combat.fighter.meters import lose_ki, priced, tire
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import Reverted, Transformed
from game.combat.model.state import BoutState
from game.combat.model.steps import KeepControl, Step, StressCheck, StressFailed
from game.fighters.stat_names import Stat
from game.fighters.tables import Form

_FALLING_OUT_FATIGUE = 2
_EXHAUSTED = 3
_FALLS = ("stress", "sustain", "spent")


def too_spent_for(me: Combatant, form: Form) -> str | None:
    if me.life <= form.ends_at_life:
        return f"needs more than {form.ends_at_life} Life"
    return "cannot be held while Exhausted" if form.ends_exhausted and me.ki_level == _EXHAUSTED else None


def rushes_to_transform(me: Combatant) -> int:
    """Nothing, once Life is low enough for forms to be open."""
    dials = me.loadout.rules.dials
    return 0 if 100 * me.life <= dials.form_opens_at * me.max_life else dials.form_rushes


def forms_after(me: Combatant, key: str) -> tuple[str, ...]:
    """A form takes the place of any other of its kind."""
    forms = me.loadout.forms
    kept = [other for other in me.active.forms if forms[other].form.kind != forms[key].form.kind]
    return tuple(sorted((*kept, key)))


def enter(bout: BoutState, me: Combatant, key: str) -> None:
    forms = forms_after(me, key)
    for other in me.active.forms:
        if other not in forms:
            LEFT_FORM.fire(bout, me, other)
    me.set_active(forms=forms)
    me.show(key)
    bout.events.append(Transformed(me.name, key))
    ENTERED_FORM.fire(bout, me, key)


def leave(bout: BoutState, me: Combatant, key: str, why: str) -> None:
    """Falling out costs the form's Ki again, and fatigue."""
    mastery = me.loadout.forms[key]
    me.set_active(forms=tuple(other for other in me.active.forms if other != key))
    bout.events.append(Reverted(me.name, key, why))
    LEFT_FORM.fire(bout, me, key)
    if why in _FALLS and mastery.form.kind == "alternate":
        lose_ki(bout, me, mastery.ki, "falling out")
        if not mastery.blocks_fatigue:
            tire(bout, me, _FALLING_OUT_FATIGUE)


def drop_spent_forms(bout: BoutState, me: Combatant) -> None:
    for key in me.active.forms:
        if me.standing and too_spent_for(me, me.loadout.forms[key].form):
            leave(bout, me, key, "spent")


def sustain_forms(bout: BoutState, me: Combatant) -> None:
    for key in me.active.forms:
        mastery = me.loadout.forms[key]
        if (cost := priced(me, mastery.sustain)) > me.ki:
            leave(bout, me, key, "sustain")
        else:
            lose_ki(bout, me, cost, mastery.form.name)


def stress_checks(me: Combatant) -> list[Step]:
    return [StressCheck(me.index, key) for key in me.active.forms if me.loadout.forms[key].stress]


@fighter_step(StressCheck)
def _stress(bout: BoutState, me: Combatant, step: StressCheck) -> None:
    dc = me.loadout.forms[step.form].stress
    if step.form in me.active.forms and check(bout, me, Stat.STRESS, dc).successes < dc:
        bout.push(StressFailed(me.index, step.form, dc))
        offer_luck(bout, me)


@fighter_step(StressFailed)
def _stress_failed(bout: BoutState, me: Combatant, step: StressFailed) -> None:
    if last_throw(bout).successes < step.dc:
        leave(bout, me, step.form, "stress")


@fighter_step(KeepControl)
def _keep_control(bout: BoutState, me: Combatant, step: KeepControl) -> None:
    """A form with an Enrage DC runs wild on a failure, against friend or foe (p.64)."""
    for key in me.active.forms:
        dc = me.loadout.forms[key].form.enrage
        if dc and not passes(bout, me, Stat.ENRAGE, dc):
            others = [other for other in bout.standing() if other is not me]
            if others:
                enrage(bout, me, others[bout.dice.pick(len(others))])


def enrage(bout: BoutState, me: Combatant, target: Combatant) -> None:
    me.forced_target = target.index
    gain(bout, me, Condition.ENRAGED)
    set_timer(me, Condition.ENRAGED, "end")
