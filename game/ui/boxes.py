"""Boxes, and blocks of lines side by side. A block's lines are all equally wide."""

from collections.abc import Sequence

from game.ui.text import Line, Style, Text, cells, clip, fit, styled

Block = list[Line]


def padded(lines: Sequence[Text], width: int, height: int) -> Block:
    return [fit(lines[row] if row < len(lines) else "", width) for row in range(height)]


def rule(width: int, title: Text = "", aside: Text = "", style: Style = "") -> Line:
    """A horizontal line with a title near its left end and an aside near its right."""
    if width < 2:
        return [(style or "edge", "─" * width)]
    left: Line = [("", " "), *clip(styled(title, style or "strong"), width - 4), ("", " ")] if title else []
    room = width - cells(left) - 4
    right: Line = [("", " "), *clip(styled(aside, "dim"), room), ("", " ")] if aside and room > 3 else []
    stroke = "─" * max(0, width - cells(left) - cells(right) - 2)
    ends: Style = style or "edge"
    return fit([(ends, "─"), *left, (ends, stroke), *right, (ends, "─")], width)


def box(
    lines: Sequence[Text], width: int, height: int, title: Text = "", aside: Text = "", style: Style = ""
) -> Block:
    """The frame takes 4 columns and 2 rows."""
    edge: Style = style or "edge"
    return [
        [(edge, "╭"), *rule(width - 2, title, aside, style), (edge, "╮")],
        *([(edge, "│ "), *row, (edge, " │")] for row in padded(lines, width - 4, height - 2)),
        [(edge, f"╰{'─' * (width - 2)}╯")],
    ]


def beside(*blocks: Block) -> Block:
    return [[fragment for row in rows for fragment in row] for rows in zip(*blocks, strict=True)]
