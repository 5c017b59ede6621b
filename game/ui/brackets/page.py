"""A bracket as one web page. It loads nothing and runs no script: a story opens as the link's target."""

from xml.etree.ElementTree import Element, SubElement, tostring

from game.brackets.bracket import Match
from game.play.bracket_bouts import showing_of
from game.rules.errors import UserError
from game.rules.spelling import slug
from game.ui.brackets import svg
from game.ui.brackets.report import Report, Section, bouts
from game.ui.brackets.tree import sides_of
from game.ui.text import sentence
from game.ui.transcript import transcript

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
body { margin: 0; padding: 1rem clamp(.75rem, 3vw, 3rem); font: 16px/1.45 system-ui, sans-serif;
  color: #20242c; background: #fafaf7; overflow-wrap: anywhere }
h1 { margin: .5rem 0 0 } h2 { margin: 1.75rem 0 .5rem; font-size: 1.15rem }
p { max-width: 46rem; margin: .4rem 0 } .note, th { color: #5d6470 }
a { color: #1651a8 }
.wide { overflow-x: auto }
@media (min-width: 60rem) { .wide svg { max-width: 100%; height: auto } }
nav a { margin-right: 1rem }
table { border-collapse: collapse; white-space: nowrap }
th, td { padding: .3rem .9rem .3rem 0; text-align: left; border-bottom: 1px solid #dfe2e7;
  unicode-bidi: isolate }
td a { display: block }
svg a:hover .box, svg a:focus .box { stroke: #1651a8; stroke-width: 2 }
.story { display: none; position: fixed; inset: 0; padding: 3vh 3vw }
.story:target { display: block }
.shade { position: absolute; inset: 0; background: #000a }
article { position: relative; box-sizing: border-box; max-width: 52rem; max-height: 100%; margin: auto;
  padding: 0 1rem 1rem; overflow-y: auto; overscroll-behavior: contain; background: #fff; border-radius: 6px }
.close { position: sticky; top: 0; float: right; padding: .8rem; background: #fff }
article h2 { margin-top: .8rem }
pre { white-space: pre-wrap; font-size: .85rem }
"""


def _add(parent: Element, tag: str, text: str = "", style: str = "", **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes | ({"class": style} if style else {}))
    element.text = text
    return element


def page(report: Report) -> str:
    bracket, html = report.bracket, Element("html", lang="en")
    head, body = _add(html, "head"), _add(html, "body")
    _add(head, "meta", charset="utf-8")
    _add(head, "meta", name="generator", content=svg.MAKER)
    _add(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    SubElement(head, "meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY})
    _add(head, "title", report.headline)
    _add(head, "style", _STYLE + svg.STYLE)
    _add(body, "h1", report.headline)
    _add(body, "p", f"{report.terms} Pick any bout to read how it went.", "note")
    menu = _add(body, "nav")
    _add(menu, "a", "Standings", href="#standings")
    _add(menu, "a", "Bouts", href="#bouts")
    for heading, matches in sides_of(bracket.draw):
        _add(body, "h2", heading)
        _add(body, "div", style="wide").append(svg.tree(bracket, matches, linked=True))
    for section in report.tables():
        _table(body, section)
    _table(body, bouts(bracket), linked=True)
    for match in bracket.draw.matches:
        if match.winner:
            _story(body, report, match)
    return f"<!DOCTYPE html>\n{tostring(html, 'unicode', method='html')}\n"


def _table(body: Element, section: Section, linked: bool = False) -> None:
    """If `linked`, each row leads to the bout whose number it begins with."""
    _add(body, "h2", section.title, id=slug(section.title.removesuffix(" so far")))
    table = _add(_add(body, "div", style="wide"), "table")
    top = _add(table, "tr")
    for heading in section.headings:
        _add(top, "th", heading, scope="col")
    for cells in section.rows:
        row = _add(table, "tr")
        for column, cell in enumerate(cells):
            if linked and column < 2:
                _add(_add(row, "td"), "a", str(cell), href=f"#bout-{cells[0]}")
            else:
                _add(row, "td", str(cell))
    if section.note:
        _add(body, "p", section.note, "note")


def _story(body: Element, report: Report, match: Match) -> None:
    """Closing leads to an id that nothing has, so that the page stays where it was."""
    bracket = report.bracket
    story = _add(body, "section", style="story", id=f"bout-{match.number}")
    _add(story, "a", style="shade", href="#closed", tabindex="-1").set("aria-hidden", "true")
    article = _add(story, "article")
    _add(article, "a", "Close", "close", href="#closed")
    _add(article, "h2", f"#{match.number} {match.winner} beat {match.loser}")
    _add(article, "p", sentence(bracket.ending(match)), "note")
    for leg in range(1, len(bracket.legs_of(match)) + 1):
        try:
            replay, caveat = showing_of(bracket, match.number, report.rules, leg)
        except UserError as error:
            _add(article, "p", sentence(str(error)))
            continue
        if caveat:
            _add(article, "p", caveat)
        _add(article, "pre", "\n".join(transcript(replay)))
