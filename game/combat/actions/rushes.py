"""A Dragon Rush spent on a check or a defence. One for an attack follows `with` (p.86)."""

from collections.abc import Iterable
from typing import ClassVar

from game.combat.actions.contests import chance_to_resist
from game.combat.engine.action import Action
from game.combat.fighter.checks import has_rush_waiting, rush_part
from game.combat.model.attack import Mark
from game.combat.model.combatant import Combatant, Help
from game.combat.model.events import Acted
from game.combat.model.questions import TURN, DecisionKind
from game.combat.model.state import BoutState
from game.combat.model.steps import Ask
from game.combat.model.tallies import RUSH_KEPT_FOR, AttackMark
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.ids import DecisionId
from game.rules.percentages import percent

ON_NEXT_CHECK = Choice("rush", "check")
_ONE_AT_A_TIME = "only one Dragon Rush at a time"


def resists_with_rush(bout: BoutState, me: Combatant) -> float:
    """`chance_to_resist`, were a Dragon Rush spent. Changes nothing."""
    before = me.helped
    me.helped += (Help(*rush_part(me, "check")),)
    chance = chance_to_resist(bout)
    me.helped = before
    return chance


class RushCheck(Action):
    """For the next check; or for the one that holds a form, which comes after a turn's steadfast check."""

    verb = "rush"
    kinds: ClassVar[tuple[DecisionId, ...]] = (TURN, DecisionKind.RESIST)
    actions = 0

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        choices = [ON_NEXT_CHECK]
        if me.active.forms and bout.question.kind == TURN:
            forms = [me.loadout.forms[key] for key in me.active.forms]
            choices += [Choice(self.verb, Stat.STRESS.value)] * any(each.stress for each in forms)
            choices += [Choice(self.verb, Stat.ENRAGE.value)] * any(each.form.enrage for each in forms)
        return choices

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return None if me.rushes else "no Dragon Rush left"

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        is_waiting = (
            has_rush_waiting(me) if choice == ON_NEXT_CHECK else me.count(RUSH_KEPT_FOR.of(choice.name))
        )
        return _ONE_AT_A_TIME if is_waiting else None

    def preview(self, bout: BoutState, me: Combatant, choice: Choice) -> str:
        if bout.question.kind != DecisionKind.RESIST:
            return ""
        return f"{percent(resists_with_rush(bout, me))} to resist, from {percent(chance_to_resist(bout))}"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.rushes -= 1
        bout.events.append(Acted(me.name, self.verb, choice.name))
        self.spend(bout, me, choice)

    def spend(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        if choice == ON_NEXT_CHECK:
            me.helped += (Help(*rush_part(me, "check")),)
        else:
            me.tally[RUSH_KEPT_FOR.of(choice.name)] = 1


class RushGuard(RushCheck):
    """Against an attack: on Defense, on soak, or on a check that it may bring, such as steadfast."""

    verb = "rush"
    kinds = (DecisionKind.DEFEND,)
    _choices = (Choice("rush", "defense"), Choice("rush", "soak"), ON_NEXT_CHECK)

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return self._choices

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        attack = bout.attacks[-1]
        is_spent = attack.guard or attack.padding or attack.marked(AttackMark.RUSHED_CHECK)
        return super().barred(bout, me) or (_ONE_AT_A_TIME if is_spent else None)

    def spend(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        attack = bout.attacks[-1]
        if choice == ON_NEXT_CHECK:
            super().spend(bout, me, choice)
            attack.marks += (Mark(AttackMark.RUSHED_CHECK),)
        elif choice.name == "defense":
            attack.guard += (rush_part(me, "defense"),)
        else:
            attack.padding += (rush_part(me, "soak"),)
        # The other answers are still open.
        bout.push(Ask(bout.question))
