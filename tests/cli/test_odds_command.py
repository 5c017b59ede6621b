import json

import pytest
from click.testing import CliRunner

from game.cli.main import main


def odds(arguments):
    return CliRunner().invoke(main, ["odds", *arguments.split()])


@pytest.mark.parametrize(
    ("arguments", "successes", "chance"),
    [
        ("1", 1, 0.2 + 0.1 * 0.9),
        ("1 --no-cancel", 1, 0.3),
        ("1 --no-cancel", 2, 0.1 * 0.3),
        ("1 --no-cancel --rate 6", 1, 0.5),
        ("1 --no-cancel --critical 8", 2, 0.3 * 0.3),
        ("1 --no-cancel --reroll-ones", 1, 0.3 + 0.1 * 0.3),
        ("2 --critical 11", 2, 0.3 * 0.3),
        ("0", 1, 0),
    ],
)
def test_each_option_changes_the_odds(arguments, successes, chance):
    at_least = json.loads(odds(f"{arguments} --json").stdout)["at_least"]
    assert (at_least[0], at_least[successes]) == (1, pytest.approx(chance))
    assert len(at_least) > 10


def test_the_table():
    assert odds("1 --no-cancel --plain").stdout.splitlines()[:3] == [
        "1 die: 0.33 successes on average",
        "  1 or more  30.0%",
        "  2 or more   3.0%",
    ]


@pytest.mark.parametrize(("arguments", "named"), [("201", "200"), ("six", "DICE"), ("3 --rate 11", "--rate")])
def test_a_bad_pool_is_refused(arguments, named):
    result = odds(arguments)
    assert result.exit_code == 2
    assert named in result.stderr


def test_a_pool_may_be_given_as_it_is_said_at_a_table():
    assert odds("6D10").output.startswith("6 dice")
    assert odds("6d6").exit_code == 2
