"""The docs stay true to the code."""

import re
from pathlib import Path

import pytest

from game.campaign.flow import FLOW
from game.combat.turns import PHASES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("flow", [PHASES, FLOW])
def test_the_state_diagrams_are_current(flow):
    assert flow.diagram() in (ROOT / "docs/architecture.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
