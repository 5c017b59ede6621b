"""A replay as text, from its events alone."""

from game.play.playback import Playback
from game.storage.io.json_files import distrusting
from game.storage.saves.replays import Replay
from game.ui.narration import Narrator
from game.ui.text import printable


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
        lines.append("The recording ends before the bout does.")
    return [printable(line) for line in lines]
