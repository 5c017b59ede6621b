"""State machines, run by `transitions`. One machine serves every bout, or every campaign."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from transitions import Machine, MachineError

Model = TypeVar("Model")


class Transition(NamedTuple):
    """Of several with one trigger and source, the first whose `guard` holds is taken."""

    trigger: StrEnum
    source: StrEnum | tuple[StrEnum, ...]
    destination: StrEnum
    guard: Callable[[Any], bool] | None = None
    action: Callable[[Any], None] | None = None
    """Runs on the way, before the destination is entered."""

    @property
    def sources(self) -> tuple[StrEnum, ...]:
        return self.source if isinstance(self.source, tuple) else (self.source,)


class StateMachine(Generic[Model]):
    """It keeps nothing of any game. The state is a field of the model, so it clones and saves freely."""

    def __init__(
        self,
        field: str,
        transitions: Sequence[Transition],
        on_enter: Mapping[Any, Callable[[Model], None]],
    ) -> None:
        """The first transition's source is the initial state. Guards and actions are given the model."""
        self.field, self.transitions, self.on_enter = field, tuple(transitions), on_enter
        self.initial = transitions[0].sources[0]
        self._machine = Machine(
            model=None,
            states=[{"name": state, "on_enter": on_enter.get(state)} for state in type(self.initial)],
            initial=self.initial,
            model_attribute=field,
            auto_transitions=False,
        )
        self._table: dict[tuple[StrEnum, StrEnum], list[Transition]] = {}
        for each in transitions:
            self._machine.add_transition(
                each.trigger, list(each.sources), each.destination, conditions=each.guard, before=each.action
            )
            for source in each.sources:
                self._table.setdefault((source, each.trigger), []).append(each)

    def offer(self, model: Model, trigger: StrEnum) -> bool:
        """Fire, and say whether any guard let it through."""
        if trigger not in self._machine.events:
            raise MachineError(f"no transition has the trigger {trigger}")
        return bool(self._machine.events[trigger].trigger(model, model))

    def fire(self, model: Model, trigger: StrEnum) -> None:
        """Raises MachineError, unless some transition is taken."""
        if not self.offer(model, trigger):
            raise MachineError(f"no guard lets {trigger} leave {getattr(model, self.field)}")

    def fire_quickly(self, model: Model, trigger: StrEnum) -> None:
        """The same guards and actions, from a table. In a search, firing would be a sixth of all the work."""
        for _, _, destination, guard, action in self._table.get((getattr(model, self.field), trigger), ()):
            if guard is None or guard(model):
                if action:
                    action(model)
                setattr(model, self.field, destination)
                if enter := self.on_enter.get(destination):
                    enter(model)
                return
        self.fire(model, trigger)  # Which raises.

    def diagram(self) -> str:
        """As a Mermaid state diagram, with each guard in brackets."""
        lines = ["stateDiagram-v2", f"  [*] --> {self.initial}"]
        for each in self.transitions:
            guard = f" [{each.guard.__name__.lstrip('_')}]" if each.guard else ""
            lines += [f"  {source} --> {each.destination}: {each.trigger}{guard}" for source in each.sources]
        return "\n".join(lines)
