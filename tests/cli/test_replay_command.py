import json
from pathlib import Path

import pytest

from game.storage.saves.replays import write_replay
from tests.support.sessions import duel_session, kiclash


@pytest.fixture
def file(tmp_path):
    session = duel_session(keep=False, Aya="rookie")
    session.run()
    write_replay(tmp_path / "bout.json", session.replay())
    return tmp_path / "bout.json"


def edit(file, change):
    """Changes the first step that threw an attack, and returns its number."""
    data = json.loads(file.read_text(encoding="utf-8"))
    number = next(n for n, step in enumerate(data["steps"]) if "attack" in step.get("dice", {}))
    change(data["steps"][number])
    file.write_text(json.dumps(data), encoding="utf-8")
    return number


def test_piped_it_is_told_all_at_once_and_the_same_as_its_transcript(file, tmp_path):
    told = kiclash("replay", file)
    assert told.stdout.startswith("Aya v Old Moss\nRules: book") and "Round 1" in told.stdout
    kiclash("replay", file, "--transcript", tmp_path / "bout.txt")
    assert (tmp_path / "bout.txt").read_text(encoding="utf-8") == told.stdout


def test_a_true_replay_verifies(file):
    verified = kiclash("replay", file, "--verify")
    assert (verified.exit_code, verified.stdout[:8]) == (0, "verified")


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda step: step["dice"].update(attack=[11]), "dice.attack was recorded as [11]"),
        (
            lambda step: step["events"].insert(0, {"event": "RushGained", "who": "Aya"}),
            "event 1 was recorded as",
        ),
        (lambda step: step["events"][0].update(who="Nobody"), '.who was recorded as "Nobody"'),
        (lambda step: step["changes"].update(margin=3), "state.margin was recorded as 3"),
        (lambda step: step.update(choice="dance"), "is refused"),
    ],
)
def test_verifying_names_the_first_difference(file, change, told):
    number = edit(file, change)
    verified = kiclash("replay", file, "--verify")
    assert verified.exit_code == 1
    assert f"step {number} (" in verified.stdout and told in verified.stdout


def test_the_exported_scenario_passes(file, tmp_path):
    kiclash("replay", file, "--scenario", tmp_path / "bout.toml")
    assert json.loads(kiclash("run", tmp_path / "bout.toml", "--json").stdout)["passed"]


def test_an_export_never_overwrites_the_replay(file):
    assert kiclash("replay", file, "--transcript", file).exit_code == 2
    assert kiclash("replay", file, "--verify").exit_code == 0


def test_a_replay_of_1_0_that_a_correction_bears_on_plays_as_recorded_and_is_not_called_damaged():
    """An Arcosian's blow is in it, and Cruel Intentions now lapses."""
    old = Path(__file__).parents[2] / "saves" / "replay-1-corrected-since.json"
    verified = kiclash("replay", old, "--verify")
    assert (verified.exit_code, "made under earlier rules" in verified.stdout) == (1, True)
    assert "damaged" not in verified.output
    assert json.loads(kiclash("replay", old, "--verify", "--json").stdout)["earlier_rules"]
    assert kiclash("replay", old).exit_code == 0


def test_an_edited_replay_of_todays_rules_is_not_put_down_to_a_correction(file):
    edit(file, lambda step: step["changes"].update(margin=3))
    verified = kiclash("replay", file, "--verify")
    assert (verified.exit_code, "earlier rules" in verified.stdout) == (1, False)
