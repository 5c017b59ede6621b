import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli.main import main

SHEETS = Path(__file__).parents[1] / "fighters" / "sheets"


def sheet(*arguments):
    result = CliRunner().invoke(main, ["sheet", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize("rules", ["book", "arena"])
def test_the_figures_are_the_books_under_every_ruleset(rules):
    figures = json.loads(sheet(SHEETS / "sparring-partner.toml", "--json", "--rules", rules))
    expected = {"life": 48, "ki": 36, "influx": 8, "actions": 4, "initiative": 4, "speed": 4, "defense": 2}
    expected |= {"devastated": 12, "techniques": [], "problems": []}
    expected |= {"physical": {"attack": 4, "damage_pool": 3, "damage_value": 3}}
    expected |= {"energy": {"attack": 6, "damage_pool": 2, "damage_value": 5}}
    assert {key: figures[key] for key in expected} == expected


def test_the_techniques_of_page_103():
    figures = json.loads(sheet(SHEETS / "technician.toml", "--json"))
    assert figures["problems"] == []
    assert figures["techniques"] == [
        {"name": "Spiral Lance", "xp": 47, "ki": 15, "sustain": 0},
        {"name": "Thorn Aura", "xp": 40, "ki": 6, "sustain": 8},
        {"name": "Cinder Fist", "xp": 40, "ki": 16, "sustain": 0},
    ]


def test_ratings_are_dots_or_with_plain_numbers():
    assert "Strength     ●●●○○" in sheet(SHEETS / "sparring-partner.toml")
    plain = sheet(SHEETS / "sparring-partner.toml", "--plain")
    assert "Strength     3" in plain
    assert plain.isascii()


def test_a_sheet_that_breaks_the_rules_is_shown_with_what_it_breaks(tmp_path):
    file = tmp_path / "giant.toml"
    file.write_text(
        'name = "Giant"\nrace = "earthling"\nsize = 5\n[attributes]\nstrength = 12', encoding="utf-8"
    )
    shown = sheet(file)
    assert "Earthlings are size 1 to 3, not 5." in shown
    assert "Strength     ● x12" in shown
    assert "Legendary path" in shown


@pytest.mark.parametrize("fighter", ["nana-okoro", "verglas", "sample-forty", "dock-rats"])
def test_a_roster_sheet_fits_80_columns(fighter):
    assert max(map(len, sheet(fighter, "--xp", 400).splitlines())) < 80


def test_the_roster_lists_every_role():
    listed = json.loads(CliRunner().invoke(main, ["roster", "--json"]).stdout)
    assert {"id": "aya", "name": "Aya", "race": "saiyan", "role": "hero"}.items() <= listed[0].items()
    assert {each["role"] for each in listed} == {"hero", "henchman", "villain", "goons"}
    shown = CliRunner().invoke(main, ["roster"]).stdout
    assert all(each["id"] in shown for each in listed)
