"""Records a bout. During play only the choices are noted; the replay is made by playing them once more."""

from collections.abc import Iterable, Mapping, Sequence

from attrs import Factory, define

from game.combat.engine.bout import Bout
from game.combat.model.questions import DecisionKind
from game.combat.model.setup import Setup
from game.combat.rounds.autoplay import streams
from game.combat.rounds.start import start_bout
from game.play.replay_frames import Camera
from game.play.seats import decide
from game.rules.decisions import DECLINE, Choice, Event, Game
from game.rules.dice import Dice, ScriptedDice, SeededDice
from game.rules.errors import IllegalChoice
from game.rules.ruleset import CORRECTIONS, Ruleset
from game.storage.saves.games import PlayedChoice
from game.storage.saves.replays import Faces, Replay, ReplayStep

_ASKED_MORE = (DecisionKind.RESIST, DecisionKind.TRIGGER)


def seeded(dice: Dice) -> SeededDice:
    """The stream under any script."""
    stream = dice.fallback if isinstance(dice, ScriptedDice) else dice
    assert isinstance(stream, SeededDice)
    return stream


@define
class Recorder:
    setup: Setup
    bout: Bout
    """Begun at the start of its stream of dice, and changed only through `apply`."""
    title: str = ""
    moves: list[PlayedChoice] = Factory(list)
    opening: Faces = Factory(dict)
    """The faces scripted for what came before the first choice."""

    @classmethod
    def start(cls, setup: Setup, rules: Ruleset, dice: Dice, title: str = "") -> "Recorder":
        bout = start_bout(setup, rules, dice)
        return cls(setup, bout, title, opening=_scripted_since({}, dice))

    def apply(self, choice: Choice, through: Game | None = None) -> Sequence[Event]:
        """`through` is the campaign that the bout belongs to, if any."""
        dice = self.bout.dice
        thrown = dict(dice.thrown) if isinstance(dice, ScriptedDice) else {}
        events = (through or self.bout).apply(choice)
        self.moves.append(PlayedChoice(choice, _scripted_since(thrown, dice)))
        return events

    def replay(self, players: Mapping[str, str] | None = None) -> Replay:
        """The bout so far."""
        return self.retake().replay(self.title, players or {})

    def retake(self) -> "Take":
        take = Take(self.setup, self.bout.rules, seeded(self.bout.dice).seed, self.opening)
        take.play_all(self.moves)
        return take


def _scripted_since(thrown: Mapping[str, int], dice: Dice) -> Faces:
    if not isinstance(dice, ScriptedDice):
        return {}
    return {
        label: tuple(dice.script[label][thrown.get(label, 0) : count])
        for label, count in dice.thrown.items()
        if count > thrown.get(label, 0)
    }


class _NotedDice(ScriptedDice):
    """Notes every face thrown since the script was last loaded."""

    def load(self, script: Mapping[str, Sequence[int]]) -> None:
        super().load(script)
        self.noted: dict[str, tuple[int, ...]] = {}

    def faces(self, label: str, count: int) -> list[int]:
        faces = super().faces(label, count)
        self.noted[label] = (*self.noted.get(label, ()), *faces)
        return faces


class Take:
    """A bout played from its start with everything written down."""

    def __init__(self, setup: Setup, rules: Ruleset, stream: str, opening: Faces) -> None:
        self._dice = _NotedDice(SeededDice(stream), opening)
        self.recorder = Recorder.start(setup, rules, self._dice)
        self.bout = self.recorder.bout
        self._camera = Camera(self.bout, setup)
        self.steps = [self._step("", "", opening)]

    def play(self, move: PlayedChoice) -> ReplayStep:
        who = self.bout.decision.who if self.bout.decision else ""
        self._dice.load(move.scripted)
        self.recorder.apply(move.choice)
        self.steps.append(self._step(who, str(move.choice), move.scripted))
        return self.steps[-1]

    def play_all(self, moves: Iterable[PlayedChoice]) -> None:
        """A question that 1.0 did not ask has no answer among the moves in its saves, and is declined."""
        for move in moves:
            while (
                self.bout.asking and self.bout.question.kind in _ASKED_MORE and self.bout.refusal(move.choice)
            ):
                self.play(PlayedChoice(DECLINE, {}))
            self.play(move)

    def _step(self, who: str, choice: str, scripted: Faces) -> ReplayStep:
        events, changes = tuple(self.bout.events), self._camera.changes()
        return ReplayStep(
            who=who, choice=choice, dice=self._dice.noted, scripted=scripted, events=events, changes=changes
        )

    def replay(self, title: str, players: Mapping[str, str]) -> Replay:
        setup = self.recorder.setup
        return Replay(
            title=title or billing(setup),
            rules=self.bout.rules,
            corrections=CORRECTIONS,
            stream=seeded(self._dice).seed,
            players=players,
            setup=setup,
            steps=tuple(self.steps),
        )


def choice_in(bout: Bout, text: str) -> Choice:
    """From the text that was recorded for it."""
    if bout.decision is None:
        raise IllegalChoice("the bout is over")
    return next((choice for choice in bout.options() if str(choice) == text), None) or bout.read(text)


def billing(setup: Setup) -> str:
    names = [entrant.sheet.name for entrant in setup.entrants]
    return " v ".join(names) if len(names) <= 3 else f"{names[0]}, {names[1]} and {len(names) - 2} others"


def rewatch(
    setup: Setup, rules: Ruleset, seed: int | str, players: Mapping[str, str], title: str = ""
) -> Replay:
    """Fight an AI bout again, exactly as it went, and record it. `players` is ids by fighter name."""
    dice, thinking = streams(seed)
    take = Take(setup, rules, dice.seed, {})
    while take.bout.asking:
        take.play(PlayedChoice(decide(players[take.bout.decider.name], take.bout, thinking).choice, {}))
    return take.replay(title, players)
