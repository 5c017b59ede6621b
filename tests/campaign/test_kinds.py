"""A new kind of campaign is one module and its rows."""

import json
import subprocess
import sys

import pytest

MODULE = """
from game.campaign.kinds.registry import KINDS, Kind, Option


def draw(organiser):
    (rival,) = organiser.enlist(1, with_villain=False)
    organiser.schedule("Encore" if organiser.run.terms.has("encore") else "Showcase", [rival])


def advance(organiser, winners):
    organiser.run.champion = winners[0]


option = Option("encore", "As an encore", "It is billed otherwise.", "Bill it as an encore.", "has an encore")
KINDS["showcase"] = Kind("One bout, for show", draw, advance, lambda terms: 0, option)
"""
ROWS = {
    "circuits": """
[showcase]
name = "Showcase Match"
xp = 50
path = "heroic"
purses = [100]
""",
    "story": """
[showcase]
lines = ["{hero} bows to the crowd."]
""",
    "difficulties": """
[standard.against.showcase]
days = 1
rival_player = "rookie"
rival_xp = [20, 0]
henchmen = 0
henchman_xp = [0, 0]
villain_player = "rookie"
villain_xp = [0, 0]
villain_level = 1
menace = []
squad_life = 1
""",
}


@pytest.fixture
def kiclash(tmp_path):
    """In a process of its own, since a kind cannot be unregistered from a command that is already built."""
    (tmp_path / "pack").mkdir()
    for table, rows in ROWS.items():
        (tmp_path / "pack" / f"{table}.toml").write_text(rows, encoding="utf-8")

    def run(*arguments, typed=""):
        code = f"{MODULE}\nfrom game.cli.main import main\nmain()"
        command = [sys.executable, "-c", code, *arguments, "--seed", "1", "--content", tmp_path / "pack"]
        return subprocess.run(command, input=typed, capture_output=True, text=True, check=False)

    return run


def test_it_is_played_from_the_command_line_with_its_own_flag(kiclash):
    played = kiclash("play", "showcase", "--encore", "--auto", "rookie", "--json")
    assert played.returncode == 0, played.stderr
    result = json.loads(played.stdout)
    assert (result["kind"], [bout["title"] for bout in result["bouts"]]) == ("showcase", ["Encore"])
    assert result["champion"]


def test_it_is_on_the_title_menu_and_has_a_set_up_screen(kiclash):
    said = " ".join(kiclash(typed="showcase\naya\nas an encore\nbegin\n\n").stdout.split())
    for words in ("Showcase Match One bout, for show", "As an encore on", "Aya bows", "Fight: Encore"):
        assert words in said


def test_its_option_is_refused_to_others_and_a_missing_row_is_named(kiclash):
    assert "--encore is for a showcase" in kiclash("play", "royale", "--encore").stderr
    refused = kiclash("play", "showcase", "--difficulty", "hard", "--auto", "rookie")
    assert refused.returncode == 2 and "[hard.against.showcase]" in refused.stderr
