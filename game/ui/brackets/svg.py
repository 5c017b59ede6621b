"""A bracket as a picture. Its type is monospaced, so that a name's width is known without a font."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from game.brackets.bracket import Feed, Match, Source
from game.play.quick_brackets import QuickBracket
from game.ui.brackets.report import Report, Section, bouts
from game.ui.brackets.tree import origin, sides_of
from game.ui.text import cells, unstyled, wrap

MAKER = "Ki Clash bracket"
STYLE = """
svg text { font: 13px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; fill: #20242c;
  unicode-bidi: isolate }
svg .strong { font-weight: bold }
svg .dim { fill: #5d6470 }
svg .title { font-size: 16px; font-weight: bold }
svg .box { fill: #fff; stroke: #aab0bb }
svg .won { fill: #ffe9bf }
svg path { fill: none; stroke: #aab0bb }
"""
_CELL, _LINE, _PAD, _GAP = 8, 20, 8, 28
_BOX = 3 * _LINE
_NOTE_CELLS = 90


def _add(parent: Element, tag: str, style: str = "", **attributes: object) -> Element:
    given = {key: str(value) for key, value in attributes.items()}
    return SubElement(parent, tag, given | ({"class": style} if style else {}))


def _text(parent: Element, x: int, top: int, text: str, style: str = "") -> None:
    _add(parent, "text", style, x=x, y=top + _LINE - 6).text = text


def _sized(svg: Element, width: int, height: int) -> Element:
    svg.attrib |= {"width": str(width), "height": str(height), "viewBox": f"0 0 {width} {height}"}
    return svg


def tree(bracket: QuickBracket, matches: Sequence[Match], linked: bool = False) -> Element:
    """One side of a knockout. If `linked`, each bout that was fought leads to `#bout-N`."""
    svg = Element("svg")
    by_feed = {Feed(Source.WINNER, match.number): match for match in matches}
    labels = {match.number: _labels(bracket, match) for match in matches}
    width = _CELL * max(cells(label) for each in labels.values() for label in each) + 2 * _PAD
    rows = 0

    def place(match: Match) -> tuple[int, int]:
        """Draws all that leads to it too. Returns the middle of its right side."""
        nonlocal rows
        earlier = [place(by_feed[feed]) for feed in dict.fromkeys(match.feeds) if feed in by_feed]
        x, middle = 1 + (match.round - 1) * (width + _GAP), rows * (_BOX + _PAD) + _BOX // 2 + 1
        if earlier:
            middle = sum(y for _, y in earlier) // len(earlier)
        else:
            rows += 1
        for start, y in earlier:
            _add(svg, "path", d=f"M{start} {y}H{x - _GAP // 2}V{middle}H{x}")
        box = _add(svg, "a", href=f"#bout-{match.number}") if linked and match.winner else _add(svg, "g")
        top = middle - _BOX // 2
        _add(box, "rect", "box", x=x, y=top, width=width, height=_BOX, rx=3)
        for line, (label, name) in enumerate(zip(labels[match.number], (*match.fighters, None), strict=True)):
            if won := bool(name) and name == match.winner:
                _add(box, "rect", "won", x=x + 1, y=top + line * _LINE + 1, width=width - 2, height=_LINE - 1)
            _text(box, x + _PAD, top + line * _LINE, label, "strong" if won else "" if name else "dim")
        return x + width, middle

    right, _ = place(matches[-1])
    return _sized(svg, right + 1, rows * (_BOX + _PAD))


def _labels(bracket: QuickBracket, match: Match) -> list[str]:
    names = [
        f"{origin(feed)} {name}".strip() if feed.source is not Source.WINNER or not name else name
        for feed, name in zip(match.feeds, match.fighters, strict=True)
    ]
    ending = bracket.ending(match).partition(":")[0]
    return [*names, f"#{match.number} {ending}".strip()]


def _table(section: Section) -> Element:
    svg, x = Element("svg"), 0
    for heading, *column in zip(section.headings, *section.rows, strict=True):
        _text(svg, x, 0, str(heading), "dim")
        for row, cell in enumerate(column, 1):
            _text(svg, x, row * _LINE, str(cell))
        x += _CELL * (max(cells(str(each)) for each in (heading, *column)) + 2)
    note = wrap(section.note, _NOTE_CELLS) if section.note else []
    for row, line in enumerate(note, len(section.rows) + 1):
        _text(svg, 0, row * _LINE, unstyled(line), "dim")
    return _sized(
        svg, max([x, *(_CELL * cells(line) for line in note)]), _LINE * (len(section.rows) + len(note) + 1)
    )


def picture(report: Report) -> str:
    bracket = report.bracket
    parts = [(heading, tree(bracket, matches)) for heading, matches in sides_of(bracket.draw)]
    in_trees = sum(len(matches) for _, matches in sides_of(bracket.draw))
    listed = [bouts(bracket)] * (in_trees < len(bracket.draw.matches))
    parts += [(section.title, _table(section)) for section in (*report.tables(), *listed)]
    svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "aria-label": MAKER})
    SubElement(svg, "title").text = report.headline
    SubElement(svg, "style").text = STYLE
    _add(svg, "rect", width="100%", height="100%", fill="#fafaf7")
    _text(svg, _LINE, _LINE, report.headline, "title")
    _text(svg, _LINE, 2 * _LINE, report.terms, "dim")
    top, width = 4 * _LINE, max(_CELL * cells(report.terms), 10 * cells(report.headline))
    for heading, part in parts:
        _text(svg, _LINE, top, heading, "title")
        part.attrib |= {"x": str(_LINE), "y": str(top + _LINE + _PAD)}
        svg.append(part)
        top += int(part.attrib["height"]) + 2 * _LINE + _PAD
        width = max(width, int(part.attrib["width"]), 10 * cells(heading))
    return tostring(_sized(svg, width + 2 * _LINE, top), "unicode") + "\n"
