import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.ui.screens.rulesets import RulesetScreen
from tests.support.sitting import Sitting


def kiclash(arguments):
    return CliRunner().invoke(main, arguments.split(), input="", catch_exceptions=False)


@pytest.fixture
def chosen(monkeypatch):
    """The ruleset that a command settles on, at a terminal. The command itself is stopped."""

    def stop(rules, variants, content):
        raise SystemExit(rules)

    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda self: True)
    monkeypatch.setattr("game.cli.options.choose_ruleset", stop)

    def run(arguments):
        command = main.get_command(None, arguments.split()[0]) if arguments else main
        return CliRunner().invoke(command, arguments.split()[1:]).output.strip()

    return run


@pytest.mark.parametrize(
    ("arguments", "rules"),
    [
        ("", "saga"),
        ("duel", "saga"),
        ("play tournament", "saga"),
        ("duel --rules book", "book"),
        ("play tournament --auto veteran", "arena"),
        ("sim aya rime", "arena"),
        ("roster", "arena"),
    ],
)
def test_only_a_person_playing_at_a_terminal_gets_saga(chosen, arguments, rules):
    assert chosen(arguments) == rules


def test_piped_input_keeps_arena():
    assert "Arena rules" in kiclash("duel --seed 1").stdout


def test_a_variant_takes_saga_to_arena_and_says_so():
    result = kiclash("duel --seed 1 --rules saga --variant phases")
    assert "Arena rules" in result.stdout
    assert "variants do not run on saga" in result.stderr
    assert not kiclash("duel --seed 1 --rules arena --variant phases").stderr


def test_the_rules_screen_says_so_too():
    sitting = Sitting(["beam battles"], RulesetScreen, rules="saga")
    assert (sitting.app.rules.name, sitting.app.rules.variants) == ("arena", ("beam-battles",))
    assert "Variants do not run on Saga" in sitting.said
