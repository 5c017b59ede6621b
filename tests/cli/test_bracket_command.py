import json
from pathlib import Path

import pytest

from tests.support.sessions import kiclash

LISTS = sorted((Path(__file__).parents[1] / "storage" / "entrants").glob("*.csv"))
ENDINGS = ("knockout", "decision", "ring-out", "surrender")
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
        ("Bo Cy --watch 1.2", "no leg 2"),
        ("Bo Cy --best-of 2", "odd number"),
        ("Bo Cy --format suiss", "did you mean 'swiss'"),
        ("Bo Cy --format swiss --losers", "does not go with"),
        ("Bo Cy --advance 1", "only groups"),
        ("Bo Cy --teams", "found none"),
        ("A+B+C D+E --teams --team-size 2", "a team of 3"),
        ("X=A+B x --teams", "two entrants are called"),
        ("--size 1024 --format round-robin", "at most 20,000 fights"),
        ("--entrants - --as Bo", "needs the keyboard"),
        ("Bo Cy --export cup.pdf", ".html, .svg, .csv, .md"),
        ("--open cup.json", "leave out --"),
    ],
)
def test_mistakes(arguments, told):
    refused = kiclash("bracket", *arguments.split(), *QUICK)
    assert refused.exit_code == 2 and told in refused.stderr


@pytest.mark.parametrize(
    ("terms", "bouts"),
    [("--format round-robin", 10), ("--format swiss --rounds 2", 4), ("--groups 2 --third-place", 8)],
)
def test_every_format_ends_with_standings_and_says_how_each_bout_ended(terms, bouts):
    found = bracket("--size", 5, *terms.split())
    assert len(found["bouts"]) == bouts and found["tie_breaks"]
    assert {(each["how"] in ENDINGS, each["rounds"] > 0) for each in found["bouts"]} == {(True, True)}
    assert [each["place"] for each in found["standings"]] == [1, 2, 3, 4, 5]
    assert found["standings"][0]["name"] == found["champion"]
    for each in found["standings"]:
        won = [bout["winner"] == each["name"] for bout in found["bouts"] if each["name"] in bout["fighters"]]
        assert (each["wins"], each["losses"]) == (won.count(True), won.count(False))
    told = kiclash("bracket", "--size", 5, *terms.split(), *QUICK).stdout
    assert "Ranked by" in told and f"{found['bouts'][0]['how']}, round {found['bouts'][0]['rounds']}" in told


def test_losers_is_the_double_format():
    assert bracket("--size", 3, "--losers") == bracket("--size", 3, "--format", "Double")


def test_a_bout_for_third_place_changes_no_other():
    plain, (*semis, third, final) = (
        bracket("--size", 4)["bouts"],
        bracket("--size", 4, "--third-place")["bouts"],
    )
    assert [*semis, final | {"number": 3}] == plain and third["part"] == "third-place"


def test_a_series_stops_when_it_is_won_and_any_leg_can_be_watched(tmp_path):
    (bout,) = bracket("Bo", "Cy", "--best-of", 5)["bouts"]
    winners = [leg["winner"] for leg in bout["legs"]]
    assert winners.count(bout["winner"]) == 3 and winners[-1] == bout["winner"]
    assert bout["score"] == [winners.count("Bo"), winners.count("Cy")]
    told = kiclash(
        "bracket", "Bo", "Cy", "--best-of", 5, *QUICK, "--watch", 1.2, "--record", tmp_path / "b.json"
    )
    assert f"Recorded as {tmp_path / 'b.json'}" in told.stdout and "again" not in told.output
    again = json.loads(kiclash("replay", tmp_path / "b.json", "--verify", "--json").stdout)
    assert (again["fighters"], again["winners"], again["verified"]) == (["Cy", "Bo"], winners[1:2], True)


def test_a_random_draw_is_the_same_fighters_in_another_order():
    seeded, drawn = (
        [(each["name"], each["race"]) for each in bracket("--size", 6, "--draw", draw)["entrants"]]
        for draw in ("seeded", "random")
    )
    assert seeded != drawn and sorted(seeded) == sorted(drawn)


def test_teams_fight_side_by_side(tmp_path):
    teams = ("Reds=Ann+aya", "Bo+Cy", "--teams", "--size", 3)
    found = bracket(*teams, "--watch", 2, "--record", tmp_path / "final.json")
    members = {each["name"]: [one["name"] for one in each["members"]] for each in found["entrants"]}
    assert list(members.items())[:2] == [("Reds", ["Ann", "Aya"]), ("Bo & Cy", ["Bo", "Cy"])]
    final = json.loads(kiclash("replay", tmp_path / "final.json", "--json").stdout)
    assert final["fighters"] == [name for team in found["bouts"][1]["fighters"] for name in members[team]]
    assert sorted(final["winners"]) == sorted(members[found["champion"]])
    paired = bracket("Ann", "Bo", "Cy", "--team-size", 2)["entrants"]
    assert paired[0]["name"] == "Ann & Bo" and paired[1]["name"].startswith("Cy & ")


def test_a_list_may_come_on_the_standard_input():
    piped = kiclash("bracket", "--entrants", "-", *QUICK, "--json", typed="1. Bo\n2. Cy\n")
    assert json.loads(piped.stdout) == bracket("Bo", "Cy")


def test_a_saved_bracket_reopens_whole_and_its_bouts_need_no_ai(tmp_path, monkeypatch):
    file = tmp_path / "cup.json"
    found = bracket("--size", 3, "--format", "swiss", "--rules", "book", "--save", file)
    assert "bracket --open" in kiclash("resume", file).stderr
    monkeypatch.setattr("game.play.seats.player_called", None)
    assert json.loads(kiclash("bracket", "--open", file, "--json").stdout) == found
    for bout in found["bouts"]:
        told = kiclash("bracket", "--open", file, "--watch", bout["number"]).stdout
        assert "Rules: book" in told and " v ".join(bout["fighters"]) in told


def test_people_carry_on_in_a_bracket_that_was_saved_half_way(tmp_path):
    file, people = tmp_path / "cup.json", ("--as", "Bo", "--as", "Cy")
    assert [each["ai"] for each in bracket("Ann", "Bo", "Cy", *people, "--save", file)["entrants"]] == [
        "rookie",
        "human",
        "human",
    ]
    assert "Fight: Bo v Cy" in kiclash("bracket", "--open", file).stdout


@pytest.mark.parametrize(
    "option", ["--save cup.json", "--export cup.csv", "--export cup.html", "--export cup.md"]
)
def test_an_output_replaces_only_its_own_kind(option, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    arguments, file = ("bracket", "Bo", "Cy", *QUICK, *option.split()), Path(option.split()[1])
    file.write_text("name\nBo\n", encoding="utf-8")
    assert kiclash(*arguments).exit_code == 2 and file.read_text(encoding="utf-8") == "name\nBo\n"
    assert kiclash(*arguments, "--force").exit_code == kiclash(*arguments).exit_code == 0
