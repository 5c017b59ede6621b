import csv
import io
import re
from functools import cache
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from game.play.bracket_bouts import advance
from game.play.bracket_entry import Terms, enter
from game.storage.entrants import Signup
from game.ui.brackets.exports import EXPORTS, markdown, spreadsheet
from game.ui.brackets.page import page
from game.ui.brackets.report import Report
from game.ui.brackets.svg import picture
from tests.support.sessions import BOOK

NAMES = ("<img src=x> & </pre>", '=HYPERLINK("a")', "*a* | ```b```", "007", "悟空")
TERMS = [Terms(third_place=True), Terms(format="swiss", rounds=1, best_of=3), Terms(groups=2, losers=True)]


@cache
def report(terms=TERMS[0], names=NAMES):
    return Report(
        advance(enter([Signup(name=name, player="rookie") for name in names], BOOK, 1, 50, terms), BOOK), BOOK
    )


class Parsed(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data)


@pytest.mark.parametrize("terms", TERMS)
def test_the_page_stands_alone_and_every_bout_leads_to_its_story(terms):
    bracket, parsed = report(terms).bracket, Parsed(page(report(terms)))
    assert not {tag for tag, _ in parsed.tags} & {"img", "script", "link"} and set(NAMES) <= set(parsed.texts)
    links = {attributes["href"] for _, attributes in parsed.tags if "href" in attributes}
    targets = {f"#{attributes['id']}" for _, attributes in parsed.tags if "id" in attributes}
    assert {f"#bout-{match.number}" for match in bracket.draw.matches} <= links <= targets | {"#closed"}
    assert sum("Round 1" in text and "Life" in text for text in parsed.texts) == sum(
        map(len, bracket.legs.values())
    )


@pytest.mark.parametrize("terms", TERMS)
def test_the_picture_is_xml_with_every_name_and_ending(terms):
    texts = [each.text for each in ElementTree.fromstring(picture(report(terms))).iter() if each.text]
    bracket = report(terms).bracket
    assert set(NAMES) <= set(texts)
    assert all(any(bracket.ending(match) in text for text in texts) for match in bracket.draw.matches)


def test_the_spreadsheet_holds_the_standings_and_no_formula():
    rows = list(csv.DictReader(io.StringIO(spreadsheet(report()).removeprefix("\ufeff"))))
    standings = report().bracket.draw.standings
    assert [(row["Name"].removeprefix("'"), int(row["Wins"])) for row in rows] == [
        (e.name, e.wins) for e in standings
    ]
    assert {"'007", '\'=HYPERLINK("a")', "悟空"} <= {row["Name"] for row in rows}
    assert rows[0]["Bout 1"].startswith("Beat ")


@pytest.mark.parametrize("name", ["+Bo", "-Bo", "@Bo", "＝Bo", "1/2", "1e5", "TRUE", "Mar 1", "#N/A"])
def test_what_a_spreadsheet_would_convert_is_marked_as_text(name):
    text = spreadsheet(report(Terms(), (name, "Unit 9")))
    assert f'"\'{name}"' in text and ',"Unit 9",' in text


def test_markdown_escapes_names_and_its_fence_outlasts_them():
    text = markdown(report())
    _, tree, tables = text.split("\n````\n")
    assert "*a* | ```b```" in tree
    assert r"| \*a\* \| \`\`\`b\`\`\` |" in tables and not re.search(r"(?<!\\)<", tables)


@pytest.mark.parametrize("suffix", EXPORTS)
def test_an_unfinished_bracket_exports_and_each_kind_knows_its_own(suffix):
    drawn = Report(enter([Signup()] * 6, BOOK, 1, 0, Terms(groups=2)), BOOK)
    text = EXPORTS[suffix].text(drawn)
    assert [key for key, export in EXPORTS.items() if export.wrote(text)] == [suffix]
