import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.play import sim as simulation
from game.play.sim import Totals
from game.rules.intervals import wilson

BOTS_PAGE = Path(__file__).parents[2] / "docs" / "bots.md"
QUICK = "sim aya torrin --seed 1 --ai rookie"


def run(arguments):
    return CliRunner().invoke(main, arguments.split())


def record(arguments):
    result = json.loads(run(f"{arguments} --json").stdout)
    assert result.pop("seconds") > 0
    return result


def test_the_record_adds_up():
    result = record(f"{QUICK} --runs 20")
    assert result["runs"] == sum(result["wins"]) == sum(result["endings"].values()) == 20
    assert result["rounds"]["p5"] <= result["rounds"]["median"] <= result["rounds"]["p95"]
    assert result["decisions"] > 20 and "decision" in result["endings"]


def test_jobs_do_not_change_the_result():
    arguments = "sim aya torrin --seed 4 --runs 6"
    assert record(f"{arguments} --jobs 1") == record(f"{arguments} --jobs 2")


def test_wins_belong_to_the_fighter_and_player_in_that_place():
    wins = record("sim aya aya --seed 1 --runs 12 --ai random --ai rookie")["wins"]
    assert wins[1] > 2 * wins[0]


def test_corners_alternate(monkeypatch):
    firsts, start_bout = [], simulation.start_bout

    def watched(setup, *rest, **named):
        firsts.append(setup.entrants[0].sheet.name)
        return start_bout(setup, *rest, **named)

    monkeypatch.setattr(simulation, "start_bout", watched)
    one, other = record(f"{QUICK} --runs 4 --jobs 1")["fighters"]
    assert firsts == [one, other, one, other]


def test_the_report_has_intervals_a_histogram_and_endings_and_no_progress_bar_in_a_pipe():
    result = run(f"{QUICK} --runs 10 --plain")
    assert re.search(r"Aya \(rookie\) +\d+ won +[\d.]+% +\(95% interval", result.stdout)
    assert "#" * 40 in result.stdout and "Endings: " in result.stdout
    assert not result.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("sim aya torrin --ai vetran", "did you mean 'veteran'"),
        ("sim aya nobody", "nobody"),
        ("sim aya torrin --runs 1000001", "1000000"),
        ("sim aya torrin --ai rookie --ai rookie --ai rookie", "once for each"),
    ],
)
def test_bad_usage_is_named(arguments, said):
    result = run(arguments)
    assert result.exit_code == 2 and said in result.stderr


def test_wilson_intervals_match_the_published_ones():
    # Newcombe (1998), "Two-sided confidence intervals for the single proportion".
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_percentiles_are_nearest_rank():
    tally = Totals(runs=20)
    tally.rounds.update([1] + [4] * 9 + [6] * 9 + [12])
    assert [tally.rounds_at(percent) for percent in (5, 50, 95)] == [1, 4, 6]


def with_the_documented_bot(folder, mend=lambda source: source):
    """Lays the page's two files out as an installer would, and runs the page's command."""
    page = BOTS_PAGE.read_text(encoding="utf-8")
    source, project = (re.search(rf"```{kind}\n(.*?)```", page, re.S)[1] for kind in ("python", "toml"))
    assert len(source.splitlines()) <= 20
    project = tomllib.loads(project)["project"]
    (folder / "slugger.py").write_text(mend(source), encoding="utf-8")
    info = folder / f"{project['name']}-{project['version']}.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(
        f"Name: {project['name']}\nVersion: {project['version']}\n", encoding="utf-8"
    )
    ((group, points),) = project["entry-points"].items()
    lines = [f"[{group}]", *(f"{name} = {target}" for name, target in points.items())]
    (info / "entry_points.txt").write_text("\n".join(lines), encoding="utf-8")
    arguments = re.search(r"kiclash (sim .*slugger .*)", page)[1].split()
    command = [sys.executable, "-c", "from game.cli.main import main; main()", *arguments]
    environment = {**os.environ, "PYTHONPATH": str(folder)}
    done = subprocess.run(
        [*command, "--runs=10", "--seed=1", "--json"], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


def test_the_documented_bot_plays(tmp_path):
    result, errors = with_the_documented_bot(tmp_path)
    assert result["wins"][0] > 0 and "forfeit" not in result["endings"] and not errors


def test_a_broken_bot_forfeits_every_bout_with_one_message(tmp_path):
    result, errors = with_the_documented_bot(
        tmp_path, lambda source: source.replace("view.options()", "view.opshuns()")
    )
    assert result["wins"] == [0, 10] and result["endings"]["forfeit"] == 10
    assert (
        errors.count("Aya forfeits") == errors.count("traceback") == 1
        and "options = view.opshuns()" in errors
    )
