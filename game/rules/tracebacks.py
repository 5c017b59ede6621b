"""Where a bot raised, for its author. The first is kept until the command can show it."""

import traceback
from pathlib import Path

from game.rules.spelling import printable

_OURS = Path(__file__).parents[1]
_MOST_FRAMES = 20
_first: list[str] = []


def _frames(error: BaseException) -> list[traceback.FrameSummary]:
    return [each for each in traceback.extract_tb(error.__traceback__) if not each.filename.startswith("<")]


def _is_bots(frame: traceback.FrameSummary) -> bool:
    """A compiled module gives its path from the top of the packages."""
    return not (_OURS.parent / frame.filename).is_relative_to(_OURS)


def place_of(error: BaseException) -> str:
    """` at slugger.py, line 12`: the last line that is not the game's own."""
    frames = list(filter(_is_bots, _frames(error)))
    return f" at {Path(frames[-1].filename).name}, line {frames[-1].lineno}" if frames else ""


def trace_of(error: BaseException) -> str:
    """From the bot's first frame on."""
    frames = _frames(error)
    start = next((n for n, frame in enumerate(frames) if _is_bots(frame)), len(frames))
    text = "".join(
        [*traceback.format_list(frames[start:][-_MOST_FRAMES:]), *traceback.format_exception_only(error)]
    )
    return "\n".join(["the bot's traceback, most recent call last:", *map(printable, text.splitlines())])


def note(trace: str) -> None:
    if trace and not _first:
        _first.append(trace)


def take_noted() -> str:
    return _first.pop() if _first else ""
