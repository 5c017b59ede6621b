"""What a pack may hold does not depend on what has been imported, and no name is registered twice."""

import subprocess
import sys
from importlib.metadata import EntryPoint

import pytest

from ai.tactics.registry import scorer
from game.combat.engine.action import Action
from game.combat.engine.hooks import AIMING
from game.combat.model.steps import Step
from game.rules import plugins
from game.rules.effects import Entry
from game.rules.library import Table
from game.rules.registry import AlreadyRegistered
from game.rules.ruleset import load_ruleset
from game.storage.packs.rulesets import choose_ruleset
from tests.support.hand_written import problems, written
from tests.support.mat import Mat

THROUGH_THE_API = """
import sys
from pathlib import Path
from game.api import UserError, choose_ruleset
try:
    choose_ruleset("arena", [], [Path(sys.argv[1])])
except UserError as error:
    print(error)
"""


def test_every_table_is_checked_in_a_program_that_imports_only_the_api(tmp_path):
    written(tmp_path / "p/circuits.toml", '[tournament]\nxp = "lots"')
    written(tmp_path / "p/narration.toml", "[Hit]\nquiet = 3")
    said = subprocess.run(
        [sys.executable, "-c", THROUGH_THE_API, tmp_path / "p"], capture_output=True, text=True
    ).stdout
    assert "tournament.xp: expected a whole number" in said and "Hit.quiet: expected true or false" in said


@pytest.mark.parametrize(
    "pack",
    [
        {"merits": {"vigor": {"hooks": ["blast-area"]}}},
        {"merits": {"vigor": {"grants": ["wave"]}}},
        {"beam-terms": {"terms": {"reach": 3}}},
    ],
)
def test_a_variants_names_count_only_while_it_is_on(pack):
    assert choose_ruleset("book", ["beam-battles"], [pack]).packs == (pack,)
    assert "unknown" in problems(choose_ruleset, "book", ["phases"], [pack])[0]


@pytest.mark.parametrize(
    "again",
    [
        lambda: AIMING.hook("sphere")(print),
        lambda: Table("merits", Entry),
        lambda: type("Second", (Action,), {"verb": "strike"}),
        lambda: type("Second", (Step,), {"name": "soak"}),
        lambda: [scorer("juggle")(print) for _ in range(2)],
    ],
)
def test_a_second_registration_is_refused(again):
    with pytest.raises(AlreadyRegistered, match="twice"):
        again()


OUTSIDE = """
from ai.tactics.registry import tactic
from game.api import Advice, Choice

@tactic("meek")
def give_up(view):
    return Advice(Choice("surrender"), "It is the meek thing to do.")
"""


def test_a_variant_from_outside_brings_its_own_tactics(tmp_path, monkeypatch):
    written(tmp_path / "meek_tactics.py", OUTSIDE)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(
        plugins.installed("tactic"), "meek", EntryPoint("meek", "meek_tactics", "kiclash.tactics")
    )
    rules = load_ruleset("book", ["meek"], [{"variants": {"meek": {"name": "Meek"}}}])
    assert plugins.load_player("veteran").choose(Mat(rules=rules).bout).verb == "surrender"
