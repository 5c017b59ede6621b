"""State machines, declared with `transitions` and shared by every bout or campaign."""

from collections.abc import Sequence

from transitions import Machine


class Flow:
    """Holds no state of its own: a bout or campaign keeps the state's name, which clones and saves freely."""

    def __init__(self, transitions: Sequence[tuple[str, str, str]]) -> None:
        """Each transition is (trigger, source, destination); the first source is the initial state."""
        self.transitions = [list(transition) for transition in transitions]
        self.states = list(dict.fromkeys(state for _, *ends in transitions for state in ends))
        self.initial = self.states[0]
        self.machine = Machine(
            model=None,
            states=self.states,
            transitions=self.transitions,
            initial=self.initial,
            auto_transitions=False,
        )
        # Firing the machine costs 13 µs, too much for a search, so its table is read out once.
        self._next = {
            (str(transition.source), trigger): str(transition.dest)
            for trigger in self.machine.events
            for transition in self.machine.get_transitions(trigger)
        }

    def after(self, state: str, trigger: str) -> str:
        return self._next[state, trigger]

    def diagram(self) -> str:
        """The machine as a Mermaid state diagram, without the library's styling."""
        from transitions.extensions import GraphMachine

        graph = GraphMachine(
            states=self.states,
            transitions=self.transitions,
            initial=self.initial,
            auto_transitions=False,
            graph_engine="mermaid",
        )
        drawn = str(graph.get_graph().draw(None)).splitlines()
        return "\n".join(["stateDiagram-v2", *(line for line in drawn if "-->" in line)])
