"""The set pieces: a few frames each for a transformation, a clash and a knockout."""

from collections.abc import Iterator
from math import sin

from game.combat.model.events import Clashed, Defeated
from game.rules.decisions import Event
from game.ui.fight.cards import beams
from game.ui.narration import Passage
from game.ui.text import Line, Style, Text, fit, line, styled, unstyled, wrap

FRAMES = 14
FRAME_SECONDS = 0.09
_FIGURE = ("       ", "   O   ", " ╱─┼─╲ ", "   │   ", "  ╱ ╲  ")
_RISEN = (" ╲╲│╱╱ ", " ╲ O ╱ ", "  ─┼─  ", "   │   ", "  ╱ ╲  ")
_FLAME = (0.5, 2, 3.5, 5.5, 8, 10, 12, 13, 14, 14, 13, 10)
"""Half the width of an aura, row by row."""
_LETTERS = {
    "K": ("██  ██", "██ ██ ", "████  ", "██ ██ ", "██  ██"),
    "O": (" ████ ", "██  ██", "██  ██", "██  ██", " ████ "),
    "U": ("██  ██", "██  ██", "██  ██", "██  ██", " ████ "),
    "T": ("██████", "  ██  ", "  ██  ", "  ██  ", "  ██  "),
    ".": ("  ", "  ", "  ", "  ", "██"),
}


def scene(passage: Passage, frame: int, width: int, height: int) -> list[Line]:
    """One frame, centred, over the words that it illustrates."""
    progress = min(1.0, frame / (FRAMES - 5))
    event = passage.event
    if passage.scene == "clash":
        picture = list(_clash(event, progress, frame, min(width, 66)))
    elif passage.scene == "knockout":
        ring_out = isinstance(event, Defeated) and event.how == "ring-out"
        picture = list(_banner("OUT" if ring_out else "K.O.", progress))
    else:
        picture = list(_aura(progress, frame))
    caption = unstyled(passage.line).partition(" [")[0].strip()
    words = wrap(styled(caption, "strong"), width - 4)
    rows = [
        *picture[-max(1, height - len(words) - 1) :],
        [],
        *(words if progress == 1 or passage.scene == "knockout" else [[] for _ in words]),
    ]
    above: list[Text] = [""] * ((height - len(rows)) // 2)
    return [fit(row, width, "^") for row in [*above, *rows][:height]]


def _aura(progress: float, frame: int) -> Iterator[Line]:
    """Flames that climb and widen, around a figure that throws up its arms."""
    body = [""] * (len(_FLAME) - len(_FIGURE)) + list(_RISEN if progress > 0.6 else _FIGURE)
    for row, (middle, girth) in enumerate(zip(body, _FLAME, strict=True)):
        reach = progress * girth - (1 - progress) * (len(_FLAME) - row) * 0.8
        flicker = [1.6 * sin(column * 1.9 + row * 0.9 + frame * 1.7) for column in range(20)]
        half = [_flame(reach + lick, column) for column, lick in enumerate(flicker)]
        core = line(("strong", middle)) if middle else [*half[3:0:-1], *half[:4]]
        yield [*half[:3:-1], *core, *half[4:]]


def _flame(reach: float, column: int) -> tuple[Style, str]:
    heat = reach - column
    return "warn", "█" if heat > 7 else "▓" if heat > 4.5 else "▒" if heat > 2 else "░" if heat > 0 else " "


def _clash(event: Event | None, progress: float, frame: int, width: int) -> Iterator[Line]:
    """The meeting point follows the exchanges as they were rolled."""
    clashed = event if isinstance(event, Clashed) else None
    exchanges = clashed.exchanges if clashed else ()
    fought = exchanges[: round(progress * len(exchanges))]
    lead = sum((abs(a - aim) < abs(b - aim)) - (abs(a - aim) > abs(b - aim)) for aim, a, b in fought)
    ending = float(clashed.winner == clashed.who) if clashed and progress == 1 else None
    share = 0.5 + lead * 0.13 + 0.03 * sin(frame * 2.1) if ending is None else ending
    size = max(9, width - 14)
    point = round(share * (size - 3)) + 1
    left, right = getattr(event, "who", ""), getattr(event, "rival", "")
    yield [*fit([("ki", left)], width // 2), *fit([("warn", right)], width // 2, ">")]
    yield []
    for row, body in enumerate(_FIGURE):
        spark = ("╲ │ ╱" if row < 2 else "╱ │ ╲") if row % 2 or frame % 2 else ""
        sparks = fit([("warn", " " * max(0, min(point - 2, size - 5)) + spark)], size)
        middle = beams(share, size, "ki", "warn") if row == 2 else sparks
        yield [("strong", body), *middle, ("strong", body)]


def _banner(word: str, progress: float) -> Iterator[Line]:
    """The letters slam down one at a time."""
    landed = 1 + int(min(1, progress * 1.6) * (len(word) - 1))
    for row in range(5):
        strokes = [_LETTERS[letter][row] for letter in word]
        shown = [stroke if n < landed else " " * len(stroke) for n, stroke in enumerate(strokes)]
        yield [("bad" if progress < 1 else "warn", "  ".join(shown))]
