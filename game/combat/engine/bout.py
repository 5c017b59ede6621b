"""The state of a bout, and its loop: ask, check, apply, run the agenda."""

from operator import attrgetter
from typing import NamedTuple

from attrs import Factory, define, fields

from game.combat.engine.action import (
    ACTIONS,
    FORFEIT,
    FULL_TURN,
    TURN,
    Action,
    is_forbidden,
    known,
    permitted,
    short_of_actions,
)
from game.combat.engine.agenda import STEPS, Step, fighter_step
from game.combat.engine.hooks import ACTING
from game.combat.engine.typed_choices import understand
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.events import BoutEnded
from game.combat.model.grid import Field
from game.combat.model.setup import Stage
from game.rules.decisions import DECLINE, Choice, Decision, Event, Offer
from game.rules.dice import Dice, Pool, Throw
from game.rules.errors import IllegalChoice, unknown
from game.rules.ruleset import Ruleset


class Roll(NamedTuple):
    label: str
    pool: Pool
    throw: Throw


@define(eq=False)
class Bout:
    """Made by `start_bout`."""

    rules: Ruleset
    stage: Stage
    field: Field
    dice: Dice
    fighters: list[Combatant]
    names: dict[str, int]
    sides: int
    weather: tuple[str, ...] = ()
    moon: bool = False
    round: int = 0
    order: tuple[int, ...] = ()
    turn: int = -1
    phase: str = "between"
    margin: int = 0
    """How far the field has closed in."""
    fallen: tuple[int, ...] = ()
    last_roll: Roll | None = None
    """The roll that the next step will read, once its owner has had the chance to be lucky."""
    asking: Step | None = None
    """Its `text` is the kind of decision, and `other` is who prompted a reaction."""
    outcome: BoutEnded | None = None
    agenda: list[Step] = Factory(list)
    attacks: list[Attack] = Factory(list)
    """Under way, innermost last: a counter sits on top of the attack that provoked it."""
    tally: dict[str, int] = Factory(dict)
    """Variants keep their shared state here, under their own prefix."""
    events: list[Event] = Factory(list)
    """Since the last choice, or since the start."""
    legal: tuple[Choice, ...] | None = None

    def __getitem__(self, name: str) -> Combatant:
        return self.fighters[self.names[name]]

    def enemies(self, me: Combatant) -> list[Combatant]:
        return [other for other in self.fighters if other.standing and other.team != me.team]

    def allies(self, me: Combatant) -> list[Combatant]:
        return [
            other for other in self.fighters if other.standing and other.team == me.team and other is not me
        ]

    def standing(self) -> list[Combatant]:
        return [fighter for fighter in self.fighters if fighter.standing]

    @property
    def round_limit(self) -> int:
        dials = self.rules.dials
        return self.stage.round_limit or (dials.royale_round_limit if self.sides > 2 else dials.round_limit)

    @property
    def stakes(self) -> int:
        """Percent of its damage that an attack deals this round."""
        dials = self.rules.dials
        return 100 + dials.escalation * max(0, self.round - dials.escalation_round)

    @property
    def question(self) -> Step:
        """`asking`, for code that only runs while there is a question."""
        assert self.asking is not None
        return self.asking

    @property
    def decider(self) -> Combatant:
        return self.fighters[self.question.who]

    @property
    def decision(self) -> Decision | None:
        if self.asking is None:
            return None
        return Decision(self.fighters[self.asking.who].name, self.asking.text, self.asking.text != TURN)

    def options(self) -> tuple[Choice, ...]:
        if self.legal is None:
            self.legal = () if self.asking is None else self._list_options()
        return self.legal

    def _list_options(self) -> tuple[Choice, ...]:
        found = [choice for action in self.actions() for choice in self.options_of(action)]
        return tuple(found) if self.question.text == TURN else (*found, DECLINE)

    def actions(self) -> tuple[Action, ...]:
        """Those that the decider may have legal choices for."""
        question = self.question
        me, kind = self.fighters[question.who], question.text
        return permitted(kind, me.profile.permits, kind == TURN and not me.actions_left)

    def options_of(self, action: Action) -> list[Choice]:
        """One action's share of `options`, for a player that has no need of the rest."""
        question = self.question
        me = self.fighters[question.who]
        found: list[Choice] = []
        if not action.barred(self, me):
            for choice in action.candidates(self, me):
                if question.text == TURN and short_of_actions(me, action.cost(self, me, choice)):
                    continue
                if not action.refusal(self, me, choice):
                    found.append(choice)
        return found

    def menu(self) -> list[Offer]:
        if self.asking is None:
            return []
        me, kind = self.decider, self.asking.text
        choices = [c for action in known(kind, me.profile.permits) for c in action.candidates(self, me)]
        return [Offer(c, self.refusal(c)) for c in (choices if kind == TURN else [*choices, DECLINE])]

    def extras(self, choice: Choice) -> list[tuple[str, str | None]]:
        """What else could follow `with`, each with its refusal if it has one."""
        action = self.action_for(choice)
        offered = action.extras(self, self.decider, choice) if action else ()
        return [(key, self.refusal(choice.plus(key))) for key in offered if key not in choice.extras]

    def action_for(self, choice: Choice) -> Action | None:
        return ACTIONS[TURN if choice.verb == FORFEIT.verb else self.question.text].get(choice.verb)

    def refusal(self, choice: Choice) -> str | None:
        if self.asking is None:
            return "the bout is over"
        me, kind = self.decider, self.asking.text
        if choice == DECLINE and kind != TURN:
            return None
        action = self.action_for(choice)
        if action is None or not (action.common or action.verb in me.profile.permits.granted):
            return f"{me.name} cannot {choice.verb} now"
        if is_forbidden(action, me.profile.permits):
            return f"ruled out by {me.profile.forbidder(action.verb)}"
        if reason := action.barred(self, me):
            return reason
        if not action.recognises(self, me, choice):
            return unknown("choice", str(choice), map(str, action.candidates(self, me)))
        if choice.extras:
            offered = list(action.extras(self, me, choice))
            if strange := [key for key in choice.extras if key not in offered]:
                return unknown("modifier", strange[0], offered)
            if len(set(choice.extras)) < len(choice.extras):
                return "each modifier can be added only once"
        short = short_of_actions(me, action.cost(self, me, choice)) if kind == TURN else None
        return short or action.refusal(self, me, choice)

    def read(self, text: str) -> Choice:
        """Typed text as a choice, legal or not."""
        return FORFEIT if text == FORFEIT.verb else understand(self, text)

    def apply(self, choice: Choice) -> list[Event]:
        if not (self.legal and choice in self.legal) and (reason := self.refusal(choice)):
            raise IllegalChoice(reason)
        self.events = []
        if action := self.action_for(choice):
            me = self.decider
            if self.question.text == TURN:
                if cost := action.cost(self, me, choice):
                    me.actions_left = 0 if cost == FULL_TURN else me.actions_left - cost
                    me.acted = True
                self.agenda.append(Step("after-action", me.index, text=choice.verb))
                ACTING.fire(self, me, action, choice)
            action.perform(self, me, choice)
        self.asking = self.legal = None
        self.run()
        return self.events

    def push(self, *steps: Step) -> None:
        """These run next, in this order."""
        self.agenda += steps[::-1]

    def run(self) -> None:
        """Work through the agenda to the next decision, or to the end."""
        agenda = self.agenda
        while self.asking is None and self.outcome is None:
            todo = agenda.pop()
            STEPS[todo.name](self, todo)

    def clone(self) -> "Bout":
        twin = Bout(*_every_field(self))
        twin.dice = self.dice.copy()
        twin.fighters = [fighter.clone() for fighter in self.fighters]
        twin.agenda = self.agenda.copy()
        twin.attacks = [attack.clone() for attack in self.attacks]
        twin.tally = self.tally.copy()
        twin.events = []
        return twin

    def view(self, dice: Dice, who: str | None = None) -> "Bout":
        """What `who` knows, by default the decider: no unseen enemy technique, form or item."""
        twin = self.clone()
        twin.dice = dice
        me = self.decider if who is None else self[who]
        for other in twin.fighters:
            if other.team != me.team:
                insight = me.count(f"insight:{other.index}")
                other.loadout = other.loadout.masked(other.shown, insight)
                other.pack = other.pack if insight >= 2 else ()
        if who is not None:
            twin.legal = None
        return twin


_every_field = attrgetter(*(each.name for each in fields(Bout)))


@fighter_step("ask")
def ask(bout: Bout, me: Combatant, todo: Step) -> None:
    """Offer a reaction of the kind in `text`, unless declining is all that there is to do."""
    bout.asking = todo
    if not any(map(bout.options_of, bout.actions())):
        bout.asking = None
