"""The docs stay true to the code."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from game.campaign.machine import CAMPAIGN_MACHINE
from game.combat.engine.parameters import PARAMETERS
from game.combat.engine.triggers import CONSEQUENCES
from game.combat.rounds.machine import BOUT_MACHINE
from game.rules.library import Library
from game.rules.schema import Word
from game.storage.packs.known_words import known_words
from tests.support.hand_written import PARTNER
from tests.support.sessions import kiclash

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("flow", [BOUT_MACHINE, CAMPAIGN_MACHINE])
def test_the_state_diagrams_are_current(flow):
    assert flow.diagram() in (ROOT / "docs/architecture.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists() and (not heading or heading in anchors(target)), f"{file}#{heading}"


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.casefold()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_file_of_the_project_that_is_named_is_there(page):
    named = re.findall(
        r"[` ]((?:game|ai|content|tests|scripts|benchmarks)/[\w./-]*)", page.read_text(encoding="utf-8")
    )
    assert [name for name in named if not (ROOT / name).exists()] == []


def shown_commands():
    """The other pages build on files of their own, and their tests run them in order."""
    for page in PAGES:
        if page.stem not in ("bots", "commands", "content", "files", "saves"):
            text = page.read_text(encoding="utf-8")
            found = re.findall(r"^kiclash (.*)", text, re.MULTILINE)
            yield from found + re.findall(r"`kiclash (?!resume)([^`]+)`", text) * (page.stem == "README")


@pytest.mark.parametrize("line", list(shown_commands()))
def test_every_command_shown_runs(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "content/scenarios", "content/scenarios")
    shutil.copy(PARTNER, "mine.toml")
    Path("cup.csv").write_text("name,race\nAnn,saiyan\nBo,namekian\n", encoding="utf-8")
    result = kiclash(*shlex.split(re.sub(r"--runs \d+", "--runs 2", line), comments=True))
    assert (result.exit_code, bool(result.stdout)) == (0, True), result.stderr


def test_every_moment_and_effect_of_a_trigger_is_described():
    pages = "".join(
        (ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("architecture.md", "content.md")
    )
    names = [*known_words(Word.MOMENT, Library()).words, *CONSEQUENCES]
    assert [name for name in names if f"`{name}`" not in pages] == []


def test_the_reference_gives_the_parameters_that_the_manual_leaves_to_it():
    hooks = json.loads(kiclash("rules", "--reference", "hooks", "--json").stdout)
    assert {each["id"] for each in hooks if "Parameters: " in each["about"]} == set(PARAMETERS)
