import json
import re
import shlex
from pathlib import Path

import pytest

from game.storage.saves.replays import read_replay
from tests.support.hand_written import EXAMPLES, PARTNER, kiclash, step, twins, written

SAMPLES = sorted((EXAMPLES / "scenarios").glob("*.toml"))
DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("KICLASH_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


def test_the_example_scenarios_pass():
    result = kiclash("run", *SAMPLES, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["passed"], report["failures"]) == (0, True, [])
    assert [each["fighters"][1]["life"] for each in report["scenarios"]] == [38, 36]


def test_a_failure_exits_1_and_names_the_file_and_the_step():
    path = written(Path("wrong.toml"), twins(step("Aya", "end", "expect = { 'Bo.life' = 1 }")))
    result = kiclash("run", path, SAMPLES[0], "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["failures"] == ["wrong.toml: step 1 (Aya: end): Bo.life is 48, not 1"]
    assert "FAILED  wrong.toml\n  step 1" in kiclash("run", path).stdout


def test_an_unseeded_run_says_which_seed_repeats_it():
    path = written(
        Path("s.toml"), twins(step("Aya", "blast Bo"), "terrain = 'forest'").replace("seed = 1", "")
    )
    first = kiclash("run", path)
    assert kiclash("run", path, "--seed", first.stderr.split()[1]).stdout == first.stdout


def test_a_recording_holds_the_scripted_dice_and_verifies():
    assert kiclash("run", SAMPLES[0], "--record", "r.json").exit_code == 0
    faces = [each.dice["attack"] for each in read_replay(Path("r.json")).steps if "attack" in each.dice]
    assert faces == [(10, 10, 1, 4, 8), (2, 3, 4, 5, 6)]
    assert kiclash("replay", "r.json", "--verify").exit_code == 0


def test_a_recording_never_replaces_its_scenario():
    path = written(Path("s.toml"), twins())
    assert kiclash("run", path, "--record", path).exit_code == 2
    assert path.read_text(encoding="utf-8") == twins()
    assert kiclash("run", path, path, "--record", "r.json").exit_code == 2


def test_a_human_takes_over_is_coached_and_is_recorded():
    tip = "[[tips]]\ntext = 'Mind the gap.'"
    path = written(Path("s.toml"), twins(tip, aya="player = 'human'", bo="at = [5, 0]"))
    result = kiclash("run", path, "--plain", "--record", "r.json", typed="surge\n")
    assert "Mind the gap." in result.stdout
    assert read_replay(Path("r.json")).steps[-1].choice == "surge"


BAD_FILES = {
    "empty": (b"", "empty"),
    "cut": (PARTNER.read_bytes().partition(b"Partner")[0], "not valid TOML"),
    "binary": (bytes(range(256)) * 9, "not UTF-8"),
    "UTF-16": ("name = 'A'".encode("utf-16"), "not UTF-8"),
    "escape codes": (b"\x1b[2J = 1", "not valid TOML"),
    "curly quotes": ("name = “A”".encode(), "curly quotes"),
    "nested lists": (b"a = " + b"[" * 100_000, "levels deep"),
    "nested keys": (b"a." * 400_000 + b"a = 1", "levels deep"),
    "nested tables": (b"[" + b"a." * 30 + b"a]", "levels deep"),
    "oversized": (b"#" * 1_000_001, "at most 1 MB"),
    "a save": (b'{"format": 1}', "this is JSON"),
}
READERS = {
    "fighter": ("sheet", "p/forms.toml"),
    "scenario": ("run", "p/forms.toml"),
    "rules": ("sheet", "aya", "--rules", "p/forms.toml"),
    "pack": ("sheet", "aya", "--content", "p"),
}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_file_that_cannot_be_read_gets_one_line(reader, kind):
    content, complaint = BAD_FILES[kind]
    written(Path("p/forms.toml"), content)
    result = kiclash(*READERS[reader])
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in line
    assert "forms.toml" in line
    assert line.isprintable()


def test_a_file_of_the_wrong_kind_is_called_what_it_is():
    assert "looks like a fighter file" in kiclash("run", PARTNER).stderr
    assert "looks like a scenario file" in kiclash("sheet", SAMPLES[0]).stderr
    assert "looks like a fighter file" in kiclash("sheet", "aya", "--rules", PARTNER).stderr


@pytest.mark.parametrize("page", ["files.md", "content.md"])
def test_the_examples_in_the_manual_run(page):
    text = (DOCS / page).read_text(encoding="utf-8")
    for name, content in re.findall(r"```toml\n# (\S+)\n(.*?)```", text, re.DOTALL):
        written(Path(name), content)
    commands = "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL)).splitlines()
    assert commands
    for command in commands:
        result = kiclash(*shlex.split(command)[1:])
        assert result.exit_code == 0, f"{command}\n{result.output}"


def test_the_scenarios_of_corrected_rules_pass():
    result = kiclash("run", *sorted((EXAMPLES / "corrections").glob("*.toml")), "--json")
    report = json.loads(result.stdout)
    assert (len(report["scenarios"]), report["failures"]) == (9, [])
