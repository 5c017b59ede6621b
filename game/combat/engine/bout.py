"""A bout's loop: ask, check, apply, run the agenda."""

from functools import lru_cache
from operator import attrgetter

from attrs import fields

from game.combat.engine import legality
from game.combat.engine.action import FORFEIT, FULL_TURN, Action
from game.combat.engine.agenda import RUNNERS
from game.combat.engine.hooks import ACTING, ACTING_HELD
from game.combat.engine.typed_choices import understand
from game.combat.model.questions import TURN, DecisionKind
from game.combat.model.state import BoutState
from game.combat.model.steps import AfterAction
from game.combat.model.tallies import INSIGHT
from game.rules.decisions import Choice, Decision, Event, Offer
from game.rules.dice import Dice
from game.rules.errors import IllegalChoice

_after_action = lru_cache(maxsize=1024)(AfterAction)


class Bout(BoutState):
    """Made by `start_bout`."""

    __slots__ = ()

    @property
    def decision(self) -> Decision | None:
        if self.asking is None:
            return None
        return Decision(self.fighters[self.asking.who].name, self.asking.kind, self.asking.kind != TURN)

    def options(self) -> tuple[Choice, ...]:
        if self.legal is None:
            self.legal = () if self.asking is None else legality.options(self)
        return self.legal

    def actions(self) -> tuple[Action, ...]:
        return legality.open_actions(self)

    def options_of(self, action: Action) -> list[Choice]:
        return legality.options_of(self, action)

    def menu(self) -> list[Offer]:
        return legality.menu(self)

    def action_for(self, choice: Choice) -> Action | None:
        return legality.action_for(self, choice)

    def refusal(self, choice: Choice) -> str | None:
        return legality.refusal(self, choice)

    def extras(self, choice: Choice) -> list[tuple[str, str | None]]:
        """What else could follow `with`, each with its refusal if it has one."""
        action = self.action_for(choice)
        offered = action.extras(self, self.decider, choice) if action else ()
        return [(key, self.refusal(choice.plus(key))) for key in offered if key not in choice.extras]

    def read(self, text: str) -> Choice:
        """Typed text as a choice, legal or not."""
        return FORFEIT if text == FORFEIT.verb else understand(self, text)

    def apply(self, choice: Choice) -> list[Event]:
        if not (self.legal and choice in self.legal) and (reason := self.refusal(choice)):
            raise IllegalChoice(reason)
        self.events = []
        if action := self.action_for(choice):
            who, kind, _, _ = self.question
            me = self.fighters[who]
            if kind == TURN:
                if cost := action.cost(self, me, choice):
                    me.actions_left = 0 if cost == FULL_TURN else me.actions_left - cost
                    me.acted = True
                self.agenda.append(_after_action(me.index, choice.verb))
                ACTING.fire(self, me, action, choice)
            elif kind == DecisionKind.TRIGGER:
                me.trigger = ""
                ACTING_HELD.fire(self, me, action, choice)
            action.perform(self, me, choice)
        self.asking = self.legal = None
        self.run()
        return self.events

    def run(self) -> None:
        """Work through the agenda to the next decision, or to the end."""
        agenda = self.agenda
        while self.asking is None and self.outcome is None:
            step = agenda.pop()
            RUNNERS[type(step)](self, step)

    def clone(self) -> "Bout":
        return self._clone_with(self.dice.copy())

    def _clone_with(self, dice: Dice) -> "Bout":
        twin = Bout(*_every_field(self))
        twin.dice = dice
        twin.fighters = [each.clone() for each in self.fighters]
        twin.agenda = self.agenda.copy()
        twin.attacks = [each.clone() for each in self.attacks] if self.attacks else []
        twin.tally = self.tally.copy()
        twin.events = []
        return twin

    def view(self, dice: Dice, who: str | None = None) -> "Bout":
        """What `who` knows, by default the decider: no unseen enemy technique, form or item."""
        twin = self._clone_with(dice)
        twin.is_simulated = True
        me = self.decider if who is None else self[who]
        for other in twin.fighters:
            if other.team != me.team:
                other.secret = ""
                insight = me.count(INSIGHT.of(other.index))
                other.loadout = other.loadout.masked(other.shown, insight)
                other.pack = other.pack if insight >= 2 else ()
        if who is not None:
            twin.legal = None
        return twin


_every_field = attrgetter(*(each.name for each in fields(BoutState)))
