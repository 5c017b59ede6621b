import json

import pytest
from click.testing import CliRunner

from game.cli.main import main
from tests.support.sessions import kiclash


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


@pytest.mark.parametrize(
    ("arguments", "named"), [("201", "200"), ("six", "not a pool"), ("3 --rate 11", "--rate")]
)
def test_a_bad_pool_is_refused(arguments, named):
    result = odds(arguments)
    assert result.exit_code == 2
    assert named in result.stderr


def test_a_pool_may_be_given_as_it_is_said_at_a_table():
    assert odds("6D10").output.startswith("6 dice")
    assert odds("6d6").exit_code == 2


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ("6d10>=8!>=9", "6 --critical 9"),
        ("6D10 !>8 >6", "6 --rate 7 --critical 9"),
        ("6d10!≥7f1", "6 --critical 7"),
        ("d10!r1", "1 --reroll-ones"),
        ("12d10!10>=6", "12 --rate 6"),
    ],
)
def test_a_dice_bots_notation_is_the_pool_of_these_options(typed, options):
    written, spelt = (kiclash("odds", *each, "--json") for each in ([typed], options.split()))
    assert written.exit_code == 0 and written.stdout == spelt.stdout


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("6d6", "not a pool of d10s"),
        ("6d100", "not a pool of d10s"),
        ("6d10!9", "not a pool of d10s"),
        ("6d10>=11", "from 2 to 10"),
        ("6d10>=8>=7", "twice"),
        ("201d10", "0 to 200"),
        ("6d10>=7 --rate 8", "--rate disagree"),
    ],
)
def test_notation_that_is_not_understood_is_refused(typed, told):
    refused = kiclash("odds", *typed.split())
    assert refused.exit_code == 2 and told in refused.stderr
