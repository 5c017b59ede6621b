import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.rules.errors import UserError
from game.storage.packs.rulesets import choose_ruleset
from game.ui.screens.rulesets import RulesetScreen
from tests.support.sitting import Sitting


def kiclash(arguments):
    return CliRunner().invoke(main, arguments.split(), input="", catch_exceptions=False)


@pytest.fixture
def chosen(monkeypatch):
    """The ruleset that a command settles on, at a terminal. The command itself is stopped."""

    def stop(rules, variants, content, say):
        raise SystemExit(rules)

    monkeypatch.setattr("game.cli.options.is_terminal", lambda stream: True)
    monkeypatch.setattr("game.cli.options.choose_ruleset", stop)

    def run(arguments):
        command = main.get_command(None, arguments.split()[0]) if arguments else main
        # Click keeps the help option of a command's first run, so other tests would lose -h.
        return CliRunner().invoke(command, arguments.split()[1:], **main.context_settings).output.strip()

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


@pytest.mark.parametrize(("line", "option"), [("", "--variant phases"), ('variants = ["phases"]', "")])
def test_so_does_a_rules_file_that_only_names_saga(tmp_path, line, option):
    (tmp_path / "mine.toml").write_text(f'base = "saga"\n{line}')
    result = kiclash(f"duel --seed 1 --rules {tmp_path / 'mine.toml'} {option}")
    assert "Arena rules" in result.stdout
    assert "variants do not run on saga" in result.stderr


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('base = "saga"\nwithout = ["late-stakes"]', "would lose the changes"),
        ('base = "arena"\nhouse_rules = ["combos"]', "do not run with combos"),
    ],
)
def test_a_rules_file_with_changes_of_its_own_is_refused(tmp_path, text, why):
    (tmp_path / "mine.toml").write_text(text)
    assert choose_ruleset("mine.toml", folder=tmp_path).name == "mine"
    with pytest.raises(UserError, match=why):
        choose_ruleset("mine.toml", ["phases"], folder=tmp_path)


def test_a_scenario_written_for_saga_says_so_once():
    assert kiclash("run saga-1 --variant phases").stderr.count("variants do not run on saga") == 1


def test_and_so_does_one_opened_from_the_menu(tmp_path):
    fighters = '[[fighters]]\nname = "Aya"\nplayer = "human"\n[[fighters]]\nname = "Bo"'
    (tmp_path / "mine.toml").write_text(f'rules = "saga"\nvariants = ["phases"]\n{fighters}')
    assert "do not run on saga" in Sitting(["tutorial", "from a file", str(tmp_path / "mine.toml")]).said
