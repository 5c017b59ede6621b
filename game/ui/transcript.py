"""A replay as text, from its events alone."""

import re

from game.play.playback import Playback
from game.storage.io.json_files import distrusting
from game.storage.saves.replays import Replay
from game.ui.narration import Narrator
from game.ui.text import printable

_UNFINISHED = "The recording ends before the bout does."
_OPENING = re.compile(r".*\nRules: .+\n\n")
_LAST_LINE = re.compile(rf".+: Life -?\d+/\d+, Ki -?\d+/\d+|{re.escape(_UNFINISHED)}")


def transcript(replay: Replay, detail: bool = False) -> list[str]:
    """`detail` adds each choice as it would be typed, and the working of every roll."""
    playback = Playback(replay)
    rules = replay.rules
    lines = [replay.title, f"Rules: {', '.join([rules.name, *rules.variants])}", ""]
    narrator = Narrator(rules, replay.stream)
    for fighter in playback.bout.fighters:
        narrator.meet(fighter.name, fighter.max_life)
    for number, step in enumerate(replay.steps):
        if detail and number:
            lines.append(f"[{number}] {step.who}: {step.choice}")
        with distrusting(f"step {number} of the replay"):
            lines += narrator.transcript(step.events, detail)
    playback.seek(playback.last)
    lines += [
        "",
        *(f"{f.name}: Life {f.life}/{f.max_life}, Ki {f.ki}/{f.max_ki}" for f in playback.bout.fighters),
    ]
    if replay.outcome is None:
        lines.append(_UNFINISHED)
    return [printable(line) for line in lines]


def is_transcript(text: str) -> bool:
    """By how it begins and ends."""
    return bool(_OPENING.match(text) and _LAST_LINE.fullmatch(text.splitlines()[-1]))
