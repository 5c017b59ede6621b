import json
from pathlib import Path

import pytest

from tests.support.sessions import kiclash

LISTS = sorted((Path(__file__).parents[1] / "storage" / "entrants").glob("*.csv"))
QUICK = ("--seed", 4, "--ai", "rookie", "--jobs", 1)


def bracket(*arguments):
    return json.loads(kiclash("bracket", *arguments, *QUICK, "--json").stdout)


def test_names_are_seeded_in_order_and_a_size_fills_the_rest():
    found = bracket("Bo", "old-moss", "--size", 3)
    third = found["entrants"][2]["name"]
    assert [(each["seed"], each["name"]) for each in found["entrants"]] == [
        (1, "Bo"),
        (2, "Old Moss"),
        (3, third),
    ]
    first, final = found["bouts"]
    assert (first["side"], first["round"], first["fighters"]) == ("winners", 1, ["Old Moss", third])
    assert (final["round"], final["fighters"], final["winner"]) == (
        2,
        ["Bo", first["winner"]],
        found["champion"],
    )


def test_every_way_of_saving_one_list_gives_the_same_bracket():
    first, *others = (bracket("--entrants", path) for path in LISTS)
    assert len(first["bouts"]) == 4 and others == [first, first]


def test_each_bout_can_be_watched_again(tmp_path):
    for bout in bracket("--size", 3, "--losers")["bouts"]:
        bracket("--size", 3, "--losers", "--watch", bout["number"], "--record", tmp_path / "bout.json")
        again = json.loads(kiclash("replay", tmp_path / "bout.json", "--verify", "--json").stdout)
        assert (again["fighters"], again["winners"], again["verified"]) == (
            bout["fighters"],
            [bout["winner"]],
            True,
        )


def test_odds_are_shares_of_the_runs_and_nothing_is_recorded(home, tmp_path):
    (tmp_path / "cup.csv").write_text("name,xp,ai\nWeak,0,random\nStrong,150,\n", encoding="utf-8")
    assert bracket("--entrants", tmp_path / "cup.csv", "--runs", 4)["odds"] == {"Weak": 0, "Strong": 1}
    assert not home.exists()


def test_processes_change_nothing():
    arguments = ("--size", 4, "--losers", "--runs", 3)
    shared = kiclash("bracket", *arguments, *QUICK, "--jobs", 2, "--json")
    assert json.loads(shared.stdout) == bracket(*arguments)


def test_the_tree_names_the_champion():
    assert f"Champion: {bracket('Bo', 'Cy')['champion']}" in kiclash("bracket", "Bo", "Cy", *QUICK).stdout


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("Bo", "2 to 1,024"),
        ("--size 1025", "2 to 1,024"),
        ("--size 0", "2 to 1,024"),
        ("Bo Cy Di --size 2", "3 entrants are named"),
        ("Bo Cy --as Cyy", "did you mean 'Cy'"),
        ("Bo Cy --as Bo --runs 2", "only one of"),
        ("Bo Cy --watch 2", "no bout 2"),
        ("Bo Cy --runs 1000001", "1000000"),
    ],
)
def test_mistakes(arguments, told):
    refused = kiclash("bracket", *arguments.split(), *QUICK)
    assert refused.exit_code == 2 and told in refused.stderr
