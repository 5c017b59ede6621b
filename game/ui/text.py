"""Styled lines, measured in terminal cells. Text is never read as markup, so any name is safe to show."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from wcwidth import wcwidth

Style = Literal[
    "", "title", "strong", "dim", "good", "bad", "warn", "life", "ki", "hero", "foe", "speech", "key",
    "edge", "target", "command", "clear",
]  # fmt: skip
"""A panel's picture shows through blanks that are `clear`."""
Fragment = tuple[Style, str]
Line = list[Fragment]
Text = str | Line
"""Wherever a line is wanted, a bare string is a line with no style."""

_BETWEEN: Fragment = ("dim", " · ")
_ASCII = str.maketrans(
    {
        **dict.fromkeys("┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝", "+"),
        **dict.fromkeys("─━–—", "-"),
        **dict.fromkeys("│┃║", "|"),
        **dict.fromkeys("█▓▀▄■", "#"),
        **dict.fromkeys("░▒…·", "."),
        **dict.fromkeys("●★✦•", "*"),
        **dict.fromkeys("“”", '"'),
        **dict.fromkeys("‘’", "'"),
        **dict(zip("═○▲▼↑↓←→▶◀×≈✓✗╱╲", "=o^v^v<>><x~+x/\\", strict=True)),
    }
)


def to_ascii(text: str) -> str:
    """Swap each drawing character for one ASCII character, so layouts hold. Names keep their letters."""
    return text.translate(_ASCII)


def line(*parts: str | Fragment) -> Line:
    return [("", part) if isinstance(part, str) else part for part in parts]


def styled(text: Text, style: Style = "") -> Line:
    """`text` as a line, with `style` on the parts that have none."""
    return [(style, text)] if isinstance(text, str) else [(own or style, part) for own, part in text]


def unstyled(text: Text) -> str:
    return text if isinstance(text, str) else "".join(part for _, part in text)


def printable(text: str) -> str:
    """Control characters, which a terminal would obey, become question marks."""
    if text.isprintable():
        return text
    return "".join("?" if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)


def cells(text: Text) -> int:
    chars = unstyled(text)
    return len(chars) if chars.isascii() else _wide_cells(chars)


@lru_cache(maxsize=4096)
def _wide_cells(chars: str) -> int:
    """Cached, since a frame is mostly the lines of the frame before."""
    return sum(max(0, wcwidth(char)) for char in chars)


def _cut(text: Line, width: int) -> tuple[Line, Line]:
    """As much as fits in `width`, and the rest."""
    for index, (style, part) in enumerate(text):
        if cells(part) <= width:
            width -= cells(part)
            continue
        for position, char in enumerate(part):
            width -= cells(char)
            if width < 0:
                return [*text[:index], (style, part[:position])], [
                    (style, part[position:]),
                    *text[index + 1 :],
                ]
    return text, []


def clip(text: Text, width: int) -> Line:
    """No wider than `width`, with an ellipsis where something was left out."""
    if cells(text) <= width:
        return styled(text)
    return [*_cut(styled(text), width - 1)[0], ("", "…")] if width > 0 else []


def fit(text: Text, width: int, align: Literal["<", "^", ">"] = "<") -> Line:
    """Exactly `width` cells."""
    clipped = clip(text, width)
    spare = max(0, width - cells(clipped))
    before = {"<": 0, "^": spare // 2, ">": spare}[align]
    return [("", " " * before), *clipped, ("", " " * (spare - before))]


def wrap(text: Text, width: int, indent: int = 0) -> list[Line]:
    """Break at spaces. Lines after the first start with `indent` spaces."""
    if cells(text) <= width:
        return [styled(text)]
    width = max(2, width)
    margin: Line = [("", " " * min(indent, width - 2))]
    rows: list[Line] = [[]]
    for word in _words(styled(text)):
        size = cells(unstyled(word).rstrip())
        if cells(rows[-1]) + size > width and unstyled(rows[-1]).strip():
            rows.append([*margin])
        rows[-1] += word
        while cells(unstyled(rows[-1]).rstrip()) > width:
            rows[-1], rest = _cut(rows[-1], width)
            rows.append([*margin, *rest])
    return [_cut(row, cells(unstyled(row).rstrip()))[0] for row in rows]


def _words(text: Line) -> list[Line]:
    """Each word with the spaces after it. A word may change style half-way."""
    words: list[Line] = [[]]
    for style, part in text:
        for piece in re.findall(r"[^ ]+ *| +", part):
            words[-1].append((style, piece))
            if piece.endswith(" "):
                words.append([])
    return words


def wrapped(text: str, width: int, indent: int = 0) -> list[str]:
    """`wrap`, for text that has no styles."""
    return [unstyled(row) for row in wrap(text, width, indent)]


def wrap_all(texts: Iterable[Text], width: int, indent: int = 0) -> list[Line]:
    return [row for text in texts for row in wrap(text, width, indent)]


def joined(texts: Iterable[Text], between: str = " · ") -> Line:
    """The texts that are not empty, on one line."""
    result: Line = []
    for text in texts:
        if unstyled(text):
            result += [("dim", between), *styled(text)] if result else styled(text)
    return result


def shortened(text: Text, width: int) -> Line:
    """What was `joined` gives up whole parts, from its end, until it fits or only one is left."""
    parts = styled(text)
    while cells(parts) > width and _BETWEEN in parts:
        parts = parts[: len(parts) - parts[::-1].index(_BETWEEN) - 1]
    return parts


def is_figure(text: Text) -> bool:
    """Whether a table cell is a number, which lines up on the right."""
    return re.fullmatch(r"[-+×<]?[\d.,/]*( ?(%|XP|SP|Ki))?", unstyled(text)) is not None


def table(rows: Sequence[Sequence[Text]], width: int, gap: int = 2) -> list[Line]:
    """Rows as aligned columns. The widest column gives way until they fit; the first row may be headings."""
    count = max(map(len, rows), default=0)
    columns = [[row[n] if n < len(row) else "" for row in rows] for n in range(count)]
    widths = [max(map(cells, column)) for column in columns]
    while sum(widths) + gap * (count - 1) > width and max(widths, default=0) > 1:
        widths[widths.index(max(widths))] -= 1
    lines: list[Line] = [[] for _ in rows]
    for n, (column, size) in enumerate(zip(columns, widths, strict=True)):
        figures = n > 0 and all(map(is_figure, column[1:] or column))
        for row, cell in zip(lines, column, strict=True):
            row += [("", " " * gap * bool(n)), *fit(cell, size, ">" if figures else "<")]
    return lines


def bar(value: float, most: float, width: int, style: Style = "") -> Line:
    """A meter that looks empty only when it is."""
    filled = min(width, max(int(value > 0), round(width * value / most))) if most > 0 else 0
    return [(style, "█" * filled), ("dim", "░" * (width - filled))]


def listed(names: Sequence[str]) -> str:
    """`Aya, Bo and Cy`."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def sentence(text: str) -> str:
    """A refusal or a summary, made to stand alone."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?", '"')) or not text else ".")
