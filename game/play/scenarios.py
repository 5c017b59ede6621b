"""Plays a scenario's steps, checks them, and hands the bout to its players."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.combat.engine.action import ACTIONS
from game.combat.engine.bout import Bout
from game.combat.model.questions import TURN
from game.combat.rounds.autoplay import streams
from game.play.recording import Recorder
from game.rules.decisions import DECLINE, Choice, Event
from game.rules.dice import ScriptedDice
from game.rules.errors import IllegalChoice, UserError
from game.rules.reader import mistake
from game.rules.spelling import printable, slug
from game.storage.scenarios.expectations import Expectation
from game.storage.scenarios.files import Scenario, ScenarioStep, parse_scenario

if TYPE_CHECKING:
    from game.play.session import Session


class ScenarioFailed(AssertionError):
    """A step was not as its scenario says."""


class ScenarioRun:
    """A scenario played as far as its steps go, or to the first that fails."""

    def __init__(self, scenario: Scenario, seed: int | str) -> None:
        self.scenario = scenario
        self.failures: list[str] = []
        self.passages: list[list[Event]] = []
        """The opening's events, then each step's."""
        self._why_not = ""
        """Why the next step was no answer to a reaction that it seemed meant for."""
        steps = scenario.steps
        # The first step's dice also cover whatever is rolled before it.
        self._dice = ScriptedDice(streams(seed)[0], steps[0].dice if steps else {})
        try:
            self.recorder = Recorder.start(scenario.setup, scenario.rules, self._dice, scenario.title)
        except UserError as error:
            raise mistake(scenario.source, *error.problems) from None
        self.bout = self.recorder.bout
        self.passages.append(list(self.bout.events))
        if steps:
            self._run_on(0)
        for index, step in enumerate(steps):
            if problems := self._play(index):
                where = f"step {index + 1} ({step.by}: {step.do})"
                self.failures = [f"{where}: {printable(problem)}" for problem in problems]
                break

    @property
    def events(self) -> list[Event]:
        return [event for passage in self.passages for event in passage]

    def hand_over(self, keep: bool = True) -> "Session":
        """A fighter with no player of its own is played by the stand-in."""
        from game.play.session import Session

        return Session.take_over(self.recorder, self.scenario.players, keep, self.scenario.cues)

    def play_on(self) -> None:
        """Let any AI players take over, as far as the end or a human's decision."""
        if self.scenario.players and not self.failures:
            self.passages.append(self.hand_over(keep=False).run())

    def conclude(self) -> None:
        """Check what the scenario expects last of all, unless its players have left the bout unfinished."""
        if not self.failures and (self.bout.outcome or not self.scenario.players):
            self.failures = [f"at the end: {problem}" for problem in self._unmet(self.scenario.expect)]

    def _play(self, index: int) -> list[str]:
        step = self.scenario.steps[index]
        self.passages.append([])
        if index:
            self._dice.load(step.dice)
        choice, refusal = self._read(step)
        if step.refused and choice and not refusal:
            return ["expected to be refused, but it is allowed"]
        if not step.refused:
            if refusal or not choice:
                return [f"refused: {self._why_not or refusal}"]
            self._why_not = ""
            self._apply(choice)
            self._run_on(index + 1)
        miscounts = [f"dice for {miscount}" for miscount in self._dice.miscounts()]
        return miscounts + self._unmet(step.expect)

    def _unmet(self, expectations: Iterable[Expectation]) -> list[str]:
        return [problem for each in expectations if (problem := each.unmet(self.bout))]

    def _apply(self, choice: Choice) -> None:
        self.passages[-1] += self.recorder.apply(choice)

    def _read(self, step: ScenarioStep) -> tuple[Choice | None, str | None]:
        """The step as a choice, if it is one of the present decision's, and why it cannot be made."""
        decision = self.bout.decision
        if decision is None:
            return None, "the bout is over"
        if decision.who != step.by:
            advice = "; a turn ends only on `end`" if decision.kind == TURN else ""
            return None, f"it is {decision.who} who is to decide, not {step.by}{advice}"
        try:
            choice = self.bout.read(step.do)
        except IllegalChoice as error:
            verb = slug(step.do).split("-")[0]
            elsewhere = verb not in ACTIONS[decision.kind] and any(verb in each for each in ACTIONS.values())
            return None, f"{step.by} cannot {verb} now" if elsewhere else str(error)
        return choice, self.bout.refusal(choice)

    def _run_on(self, following: int) -> None:
        """Decline reactions up to a turn decision, or to one that the steps from `following` answer."""
        while (decision := self.bout.decision) and decision.optional and not self._answered(following):
            self._apply(DECLINE)

    def _answered(self, following: int) -> bool:
        """A step that is rightly refused answers nothing, but the one after it may."""
        steps: Sequence[ScenarioStep] = self.scenario.steps
        for index in range(following, len(steps)):
            step = steps[index]
            if step.by != self.bout.decider.name:
                break
            choice, refusal = self._read(step)
            if not refusal:
                return True
            if not step.refused:
                self._why_not = refusal if choice else self._why_not
                break
        return False


def run_steps(scenario: Scenario, seed: int | str | None = None) -> ScenarioRun:
    """`seed` is for a scenario that has none of its own."""
    return ScenarioRun(scenario, next(each for each in (scenario.seed, seed, 0) if each is not None))


def open_scenario(scenario: Scenario, seed: int | str | None = None) -> tuple["Session", list[str]]:
    """The bout after its steps, ready for its players, and whatever went wrong in those steps."""
    run = run_steps(scenario, seed)
    return run.hand_over(), run.failures


def check(text: str, folder: Path = Path()) -> Bout:
    """For tests: play a scenario from its TOML, and raise unless all is as it expects."""
    run = run_steps(parse_scenario(text, folder))
    run.play_on()
    run.conclude()
    if run.failures:
        raise ScenarioFailed("\n".join(run.failures))
    return run.bout
