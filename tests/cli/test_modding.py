"""What the author of a pack, a scenario or a bot relies on."""

import json
import re
from pathlib import Path

import pytest

from game.api import UserError, load_player
from game.combat.engine.hooks import HOOK_MOMENTS
from game.play.scenarios import check
from game.rules import bot_files
from game.rules.errors import unknown
from tests.support.sessions import duel_session, kiclash

MANUAL = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
SLUGGER = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
CRASHER = "class Crasher:\n    def choose(self, view):\n        return weigh()\n\ndef weigh():\n    1 / 0\n"
PAIR = 'rules = "book"\nseed = 1\n[[fighters]]\nroster = "aya"\n{}\n[[fighters]]\nroster = "grudge"\n'


@pytest.fixture(autouse=True)
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(bot_files, "_files", {})
    monkeypatch.syspath_prepend(tmp_path)

    def write(name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")

    return write


def as_json(*arguments):
    return json.loads(kiclash(*arguments, "--json").stdout)


def test_the_manuals_bot_plays_from_its_file_in_any_number_of_processes(write):
    write("slugger.py", SLUGGER)
    sim = ("sim", "aya", "aya", "--ai", "slugger.py", "--ai", "random", "--runs", 2, "--seed", 1)
    one, two = (as_json(*sim, "--jobs", jobs) for jobs in (1, 2))
    assert one["wins"] == two["wins"] == [2, 0] and "forfeit" not in one["endings"]
    assert type(load_player("slugger.py:Slugger")).__name__ == "Slugger"


@pytest.mark.parametrize(
    "command", ["sim aya aya --runs 2 --jobs 2 --ai", "bracket --size 4 --jobs 2 --ai", "run cue.toml --bot"]
)
def test_a_crash_is_traced_once_to_its_line(write, command):
    name = f"{command.split()[0]}.py"
    write(name, CRASHER)
    write("cue.toml", PAIR.format(f'player = "{name}"'))
    told = kiclash(*command.split(), name, "--seed", 1).stderr
    assert told.count("traceback") == 1 and told.endswith("ZeroDivisionError: division by zero\n")
    assert re.findall(r'File ".*?(\w+\.py)", line (\d+)', told) == [(name, "3"), (name, "6")]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("def choose(view):\n    pass\n", "no class here has a `choose`"),
        (CRASHER + "class Other(Crasher):\n    pass\n", "as in bot.py:Other"),
        ("class Bot(:\n", "line 1"),
        ("import nothing_like_it\n", "No module named"),
    ],
)
def test_a_file_that_is_no_bot_is_refused(write, text, told):
    write("bot.py", text)
    refused = kiclash("sim", "aya", "aya", "--ai", "bot.py")
    assert refused.exit_code == 2 and told in refused.stderr


def test_two_bots_with_one_file_name_stay_apart(write):
    write("old/twin.py", CRASHER)
    write("new/twin.py", SLUGGER)
    found = as_json(
        "sim", "aya", "aya", "--ai", "old/twin.py", "--ai", "new/twin.py", "--runs", 2, "--seed", 1
    )
    assert (found["players"], found["wins"]) == (["twin.py", "new/twin.py"], [0, 2])


def test_no_save_or_scenario_runs_a_file(write):
    write("marker.py", f"open('ran', 'w').close()\n{SLUGGER}")
    write("cue.toml", PAIR.format('player = "marker.py"'))
    session = duel_session(Aya="human")
    session.players["Old Moss"] = "marker.py"
    session.save()
    for command in (["resume"], ["run", "cue.toml"]):
        assert "add --bot" in kiclash(*command).stderr and not Path("ran").exists()
    assert kiclash("resume", "--bot", "marker.py").exit_code == 0


def test_read_and_extras_are_as_the_manual_says():
    view = duel_session(Aya="human", keep=False)
    view.run()
    view = view.view()
    strike = view.read("strike")
    assert all(refusal == view.refusal(strike.plus(name)) for name, refusal in view.extras(strike))
    assert view.extras(strike)
    with pytest.raises(UserError):
        view.read("juggle")


def test_copies_of_a_roster_fighter_are_numbered_round_the_names_that_are_taken():
    more = '[[fighters]]\nroster = "grudge"\n[[fighters]]\nroster = "aya"\nname = "Sergeant Grudge 2"\n'
    name = "Sergeant Grudge"
    bout = check(PAIR.format("") + more)
    assert list(bout.names) == ["Aya", name, f"{name} 3", f"{name} 2"]


def test_a_fighter_starts_in_a_form_and_a_stance_and_the_replay_keeps_them(write):
    start = 'forms = ["super-saiyan"]\nform = "Super Saiyan"\nstance = "All-Out"'
    # Her turn has not come, so she has had no check to keep the form.
    second = 'order = ["Sergeant Grudge", "Aya"]\n' + PAIR
    plain, aya = (check(second.format(each))["Aya"] for each in ("", start))
    assert (aya.active.forms, aya.active.stance) == (("super-saiyan",), "all-out")
    assert aya.stats.physical_soak > plain.stats.physical_soak
    write("start.toml", second.format(start))
    kiclash("run", "start.toml", "--record", "start.json")
    assert kiclash("replay", "start.json", "--verify", "--scenario", "again.toml").exit_code == 0
    assert check(Path("again.toml").read_text(encoding="utf-8"))["Aya"].active == aya.active
    with pytest.raises(UserError, match="does not have super-saiyan-2"):
        check(PAIR.format('form = "ssj2"'))


def test_a_packs_scenario_is_run_by_id_and_several_show_every_die(write):
    write("pack/roster.toml", '[kit]\nname = "Kit"\n')
    write("pack/scenarios/First Meeting.toml", 'title = "Hello"\n' + PAIR.replace("aya", "kit").format(""))
    assert re.search("first-meeting +Hello", kiclash("run", "--list", "--content", "pack").stdout)
    both = ("run", "first-meeting", "one-exchange", "--content", "pack")
    assert len(kiclash(*both).stdout.splitlines()) == 2
    told = kiclash(*both, "--detail").stdout
    assert (
        "Hello" in told
        and len(told) > len(kiclash("run", "one-exchange").stdout)
        and "initiative" in told.lower()
    )


def test_a_packs_recipe_has_a_size_of_its_race_and_its_own_power_level(write):
    write("pack/races.toml", '[titan]\nname = "Titan"\nsizes = [4, 5]\n')
    write("pack/roster.toml", '[crag]\nname = "Crag"\nrace = "titan"\nrole = "villain"\npower_level = 6\n')
    found = as_json("sheet", "crag", "--content", "pack")
    assert (found["size"], found["power_level"]) == (4, 6)
    told = kiclash("play", "tournament", "--content", "pack", "--seed", 1).stderr
    assert "Crag has the difficulty's `villain_level` and not Power Level 6" in told


def test_the_reference_lists_the_stats_and_hooks_that_a_pack_may_use(write):
    stats, hooks = (
        {e["id"]: e for e in as_json("rules", "--reference", kind)} for kind in ("stats", "hooks")
    )
    assert "bonus = 1" in hooks["brutal-assault"]["about"] and hooks["brutal-assault"]["examples"]
    assert stats["strength"]["about"] == "Strength. Never below 1"
    assert hooks.keys() <= {name for moment in HOOK_MOMENTS.values() for name in moment.hooks}
    modifiers = ", ".join(f"{key} = 1" for key in stats)
    write(
        "pack/merits.toml",
        f'[all]\nname = "All"\nxp = 1\nhooks = {list(hooks)}\nmodifiers = {{ {modifiers} }}',
    )
    assert kiclash("rules", "all", "--content", "pack").exit_code == 0


def test_a_sheet_shows_its_worth(write):
    write("plain.toml", 'name = "Plain"\npower_level = 4\n')
    # Three levels at 15 XP, less an Earthling's discount of 2. The race starts with 18 XP.
    found = as_json("sheet", "plain.toml")
    assert (found["xp"], found["bonus_xp"]) == (3 * 13, 3 * 13 - 18)
    assert "Plain: worth 39 XP" in kiclash("sheet", "plain.toml").stdout


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("sayan", "saiyan"),
        ("NAMEK", "namekian"),
        ("ik", "ki"),
        ("initiative", "improved-initiative"),
        ("martian", None),
        ("demon", None),
        ("wings", None),
    ],
)
def test_a_suggestion_is_near_or_is_not_made(typed, meant):
    known = ["saiyan", "namekian", "earthling", "ki", "improved-initiative", "wits", "damage", "demise"]
    said = unknown("word", typed, known)
    assert (f"did you mean {meant!r}" if meant else "choose from") in said
