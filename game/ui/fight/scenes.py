"""The set pieces: a few frames each for a transformation, a clash and a knockout."""

from collections.abc import Iterator
from math import sin

from game.combat.events import Clashed, Defeated
from game.ui.fight.cards import beams
from game.ui.narration import Passage
from game.ui.text import Line, Style, Text, fit, line, styled, unstyled, wrap

FRAMES = 14
FRAME_SECONDS = 0.09
_FIGURE = ("       ", "   O   ", " ╱─┼─╲ ", "   │   ", "  ╱ ╲  ")
_RISEN = (" ╲╲│╱╱ ", " ╲ O ╱ ", "  ─┼─  ", "   │   ", "  ╱ ╲  ")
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
        picture = list(_clash(event if isinstance(event, Clashed) else None, progress, frame, min(width, 66)))
    elif passage.scene == "knockout":
        ring_out = isinstance(event, Defeated) and event.how == "ring-out"
        picture = list(_banner("OUT" if ring_out else "K.O.", progress))
    else:
        picture = list(_aura(progress, frame))
    caption = unstyled(passage.line).partition(" [")[0].strip()
    words = wrap(styled(caption, "strong"), width - 4)
    rows = [*picture, [], *(words if progress == 1 or passage.scene == "knockout" else [[] for _ in words])]
    above: list[Text] = [""] * ((height - len(rows)) // 2)
    return [fit(row, width, "^") for row in [*above, *rows][:height]]


def _aura(progress: float, frame: int) -> Iterator[Line]:
    """Flames that climb and widen, around a figure that throws up its arms."""
    body = ["       "] * 3 + list(_RISEN if progress > 0.6 else _FIGURE)
    for row, middle in enumerate(body):
        reach = progress * (3 + 2.4 * min(row, 6)) - (1 - progress) * (7 - row)
        flames = [
            _flame(reach + 2 * sin(column * 1.7 + row * 2.3 + frame * 1.9), column) for column in range(20)
        ]
        core = line(("strong", middle)) if row > 2 else [_flame(reach, 0)] * 7
        yield [*flames[::-1], *core, *flames]


def _flame(reach: float, column: int) -> tuple[Style, str]:
    heat = reach - column
    return "warn", "█" if heat > 9 else "▓" if heat > 6 else "▒" if heat > 3 else "░" if heat > 0 else " "


def _clash(event: Clashed | None, progress: float, frame: int, width: int) -> Iterator[Line]:
    """The meeting point follows the exchanges as they were rolled."""
    exchanges = event.exchanges if event else ()
    fought = exchanges[: round(progress * len(exchanges))]
    lead = sum((abs(a - aim) < abs(b - aim)) - (abs(a - aim) > abs(b - aim)) for aim, a, b in fought)
    ending = float(event.winner == event.who) if event and progress == 1 else None
    share = 0.5 + lead * 0.13 + 0.03 * sin(frame * 2.1) if ending is None else ending
    size = max(9, width - 14)
    point = round(share * (size - 3)) + 1
    left, right = (event.who, event.rival) if event else ("", "")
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
