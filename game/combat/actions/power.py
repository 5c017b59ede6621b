"""Actions that gather strength: Surge, Refresh, Power Up, transforming and mending (p.29, 61, 87)."""

from collections.abc import Iterable

from game.combat.battleground.positions import counters_against, triggered_by
from game.combat.engine.action import FULL_TURN, Action
from game.combat.engine.agenda import fighter_step
from game.combat.fighter.checks import check
from game.combat.fighter.conditions import injuries, lose, until_next_turn_ends
from game.combat.fighter.forms import enter, leave, rushes_to_transform, too_spent_for
from game.combat.fighter.meters import priced, recover, rest, spend, unaffordable
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.combat.model.loadout import BookShift
from game.combat.model.questions import TURN_OR_HELD
from game.combat.model.state import BoutState
from game.combat.model.steps import FinishPowerUp, FinishRegenerating
from game.combat.model.tallies import RoundMark, Tally
from game.fighters.stat_names import Stat
from game.fighters.tables import FORMS
from game.rules.decisions import Choice
from game.rules.ids import ConditionId, ShiftId

_EXTRA_SURGE_SUCCESSES = 6
REGENERATION_KI = 3
REGENERATION_LIFE = 2


def has_surge(me: Combatant) -> bool:
    return me.count(Tally.SURGES) <= me.count(Tally.EXTRA_SURGE)


class Surge(Action):
    verb = "surge"
    kinds = TURN_OR_HELD

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return None if has_surge(me) else "already used this bout"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.add(Tally.SURGES)
        bout.events.append(Acted(me.name, self.verb))
        successes = check(bout, me, Stat.SURGE).successes if me.stats.surge else 0
        if successes >= _EXTRA_SURGE_SUCCESSES:
            me.tally[Tally.EXTRA_SURGE] = 1
        recover(bout, me, "Surge", ki=me.stats.surge_ki + successes * me.stats.surge_per_success)


def refresh_ki(bout: BoutState, me: Combatant) -> int:
    if Stat.REFRESH_KI in me.profile.caps:
        return me.stats.refresh_ki
    return max(me.stats.refresh_ki, me.max_ki * bout.rules.dials.refresh_share // 100)


class Refresh(Action):
    verb = "refresh"
    kinds = TURN_OR_HELD
    actions = FULL_TURN

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        bout.events.append(Acted(me.name, self.verb))
        recover(bout, me, "Refresh", me.stats.refresh_life, refresh_ki(bout, me))
        rest(bout, me, 1)


def _power_up_shift(use: int) -> ShiftId:
    return ShiftId(f"power-up-{use}")


def is_powered_up(me: Combatant) -> bool:
    running = {BookShift.EMPOWER, *map(_power_up_shift, range(me.count(Tally.POWER_UPS) + 1))}
    return any(shift.id in running for shift in me.active.shifts)


class PowerUp(Action):
    verb = "power-up"
    kinds = TURN_OR_HELD

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        if me.count(Tally.POWER_UPS) < me.stats.accumulation:
            return None
        return "no Power Ups left" if me.stats.accumulation else "needs a dot of Accumulation"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.add(Tally.POWER_UPS)
        bout.push(*counters_against(bout, me), FinishPowerUp(me.index))


@fighter_step(FinishPowerUp)
def _power_up(bout: BoutState, me: Combatant, step: FinishPowerUp) -> None:
    """Each use adds a Power Level's worth of Influx; Empower is added once, however many are running."""
    bout.events.append(Acted(me.name, "power-up"))
    key = _power_up_shift(me.count(Tally.POWER_UPS))
    me.shift(key, "Power Up", {Stat.INFLUX: me.stats.power_up})
    me.shift(BookShift.EMPOWER, "Empower", {Stat.INFLUX: me.stats.empower})
    until_next_turn_ends(bout, me, key)
    until_next_turn_ends(bout, me, BookShift.EMPOWER)


class Transform(Action):
    verb = "transform"
    kinds = TURN_OR_HELD

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [
            Choice(self.verb, key)
            for key, mastery in me.loadout.forms.items()
            if key not in me.active.forms and (me.sheet.tail or not mastery.form.needs_moon)
        ]

    def cost(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        speeds = [n for n in (me.loadout.forms[choice.name].actions, bout.rules.dials.transform_actions) if n]
        return min(speeds) if speeds and min(speeds) < me.stats.actions else FULL_TURN

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return "only one change of form a round" if RoundMark.FORM in me.this_round else None

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        mastery = me.loadout.forms[choice.name]
        form = mastery.form
        if form.needs_moon and not bout.moon:
            return "needs a full moon"
        if form.barred_by_tail(me.sheet):
            return "cannot be reached with a tail"
        if form.steps_from and form.steps_from not in me.active.forms:
            return f"can only be reached from {bout.rules[FORMS][form.steps_from].name}"
        if (rushes := rushes_to_transform(me)) > me.rushes:
            life = me.max_life * bout.rules.dials.form_opens_at // 100
            return f"opens at {life} Life, or for {rushes} Dragon Rushes"
        return too_spent_for(me, form) or unaffordable(me, priced(me, mastery.ki))

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        mastery = me.loadout.forms[choice.name]
        spend(bout, me, priced(me, mastery.ki), mastery.form.name)
        me.rushes -= rushes_to_transform(me)
        me.this_round += (RoundMark.FORM,)
        bout.push(*triggered_by(bout, me, "transform"))
        enter(bout, me, choice.name)


class Revert(Action):
    verb = "revert"
    actions = 0

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, key) for key in me.active.forms]

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return "only one change of form a round" if RoundMark.FORM in me.this_round else None

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.this_round += (RoundMark.FORM,)
        leave(bout, me, choice.name, "choice")


class Regenerate(Action):
    """Regrows Life, or the injury that it names."""

    verb = "regenerate"
    kinds = TURN_OR_HELD
    common = False

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [*self._alone, *(Choice(self.verb, str(key)) for key in injuries(bout, me))]

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        if not choice.name and me.life == me.max_life:
            return "Life is already full"
        return unaffordable(me, priced(me, REGENERATION_KI))

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        spend(bout, me, priced(me, REGENERATION_KI), "regeneration")
        bout.push(*counters_against(bout, me), FinishRegenerating(me.index, choice.name))


@fighter_step(FinishRegenerating)
def _regenerate(bout: BoutState, me: Combatant, step: FinishRegenerating) -> None:
    bout.events.append(Acted(me.name, "regenerate", step.injury))
    if step.injury:
        lose(bout, me, ConditionId(step.injury))
    else:
        recover(bout, me, "regeneration", life=REGENERATION_LIFE)


class Vitae(Action):
    verb = "vitae"
    common = False
    actions = 0

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return (
            "no Vitae stored" if not me.count(Tally.VITAE) else None if me.fatigue else "no fatigue to lift"
        )

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.add(Tally.VITAE, -1)
        me.fatigue -= 1
        bout.events.append(Acted(me.name, self.verb))
