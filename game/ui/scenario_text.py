"""A scenario in words: its story, and its steps with their notes."""

from collections.abc import Iterator

from game.play.scenarios import ScenarioRun
from game.ui.narration import Narrator
from game.ui.text import Text, styled


def paragraphs(text: str) -> list[Text]:
    blocks = [" ".join(block.split()) for block in text.split("\n\n")]
    spaced: list[Text] = [row for block in blocks if block for row in ("", block)]
    return spaced[1:]


def telling(run: ScenarioRun, detail: bool = False) -> Iterator[Text]:
    scenario = run.scenario
    narrator = Narrator(scenario.rules)
    yield from paragraphs(scenario.story)
    notes = ["", *(step.note for step in scenario.steps), ""]
    for note, events in zip(notes, run.passages, strict=False):
        yield from (styled(row, "warn") for row in ["", *paragraphs(note)] if note)
        yield from narrator.tell(events, detail)
    if run.bout.outcome:
        yield from ["", *paragraphs(scenario.epilogue(run.bout.outcome.winners))]
