from pathlib import Path

import pytest

from game.rules.errors import UserError
from game.storage.entrants import Signup, named_entrants, read_entrants
from game.storage.fighters import write_fighter
from tests.support.sessions import BOOK, short_duel

SAMPLES = sorted((Path(__file__).parent / "entrants").glob("*.csv"))
TWO = [Signup(name="Aya", race="saiyan", xp=50), Signup(name="Zoë", race="half-saiyan", xp=1000)]


@pytest.fixture
def read(tmp_path):
    def read(text, *options, **named):
        (tmp_path / "cup.csv").write_bytes(text.encode())
        return read_entrants(tmp_path / "cup.csv", BOOK, *options, **named)

    return read


def test_one_list_however_it_was_saved():
    expected = [
        ("Aya", "saiyan", 50),
        ("Zoë", "earthling", 50),
        ("Old Moss", "namekian", 80),
        ("Unit 9", "android", 50),
        ("Rime", "half-saiyan", 20),
    ]
    assert len(SAMPLES) >= 3
    for path in SAMPLES:
        assert [(each.name, each.race, each.xp) for each in read_entrants(path, BOOK)] == expected


@pytest.mark.parametrize(
    "text",
    [
        "name\trace\txp\r\nAya\tsaiyan\t50\r\nZoë\thalf_saiyan\t1000",
        "sep=;\nXP;Name;Race;\n50,00;Aya;Saiyan;\n1.000;Zoe\u0308;Half-Saiyan;\n;;;\n",
        '"Cup, second night"\r\r"name","race","xp"\r"Aya","saiyan","+50"\r"Zoë","half-saiyan","1,000"\r',
        "```csv\nname,race,xp\nAya,saiyan,50\nZoë,half-saiyan,1000\nTotal,,1050\n```\n",
        "Fighter;Race;XP\nAya;saiyan;50\nZoë;half-saiyan;1000\n",
        "Race,Player name,XP\nsaiyan,Aya,50\nhalf-saiyan,Zoë,1000\n",
        "Entrants\nname,race,xp\nAya,saiyan,50\nZoë,half-saiyan,1000\n",
        "Entrants\nFighter,race,xp\nAya,saiyan,50\nZoë,half-saiyan,1000\n",
        ",name,race,xp\n,Aya,saiyan,50.0\n,name,race,xp\n, Zoë ,half-saiyan,1000\n",
    ],
)
def test_other_ways_to_write_it(read, text):
    assert read(text) == TWO


def test_a_seed_column_orders_the_rows(read):
    assert [each.name for each in read("seed,name\n,Aya\n2,Bo\n1,Cy\n")] == ["Cy", "Bo", "Aya"]


def test_a_column_of_remarks_is_passed_over_with_a_warning_but_a_misspelt_one_is_not(tmp_path):
    path, warnings = tmp_path / "cup.csv", []
    path.write_text("name,Remarks,Game\nAya,late,3\n", encoding="utf-8")
    assert read_entrants(path, BOOK, warnings.append) == [Signup(name="Aya")]
    assert len(warnings) == 1 and "passing over 'Remarks', 'Game'" in warnings[0]
    path.write_text("name,stile\nAya,sniper\n", encoding="utf-8")
    with pytest.raises(UserError, match="did you mean 'style'"):
        read_entrants(path, BOOK, warnings.append)


def test_a_single_column_may_hold_other_separators(read):
    assert [each.name for each in read("name\nAya; the Bold\nBo|Cy\n")] == ["Aya; the Bold", "Bo|Cy"]


def test_a_model_a_player_and_a_fighter_file(read, tmp_path):
    sheet = short_duel().entrants[0].sheet
    write_fighter(sheet, tmp_path / "mine.toml")
    assert read("name,race,ai,file\nCell,Bio Android,Random,\n,,,mine.toml\n") == [
        Signup(name="Cell", race="android", model="bio-engineered", player="random"),
        Signup(name=sheet.name, sheet=sheet),
    ]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("name\nAya\n\nBo\naya\n", "row 5: 'aya' is already entered, as row 2"),
        ("name,race\nAya,sayan\n", "row 2, race: unknown race 'sayan'; did you mean 'saiyan'"),
        ("name,xp\nAya,50.5\n", "row 2, xp: expected a whole number"),
        ("name,xp\nAya,-5\n", "row 2, xp"),
        ("name,xp\nAya,2001\n", "0 to 2,000"),
        ("name,xp\n,50\n", "row 2: the name is missing"),
        ("name,xp\nMoss, Old,50\n", "row 2: '50' is under no heading"),
        ("name,rase\nAya,saiyan\n", "row 1: unknown column 'rase'; did you mean 'race'"),
        ("name,xp,XP\nAya,1,2\n", "two xp columns"),
        ("name,seed\nAya,1\nBo,1\n", "seed 1 is given to 2"),
        ("name,ai\nAya,wizard\n", "row 2, ai: unknown player"),
        ("name,file\nAya,gone.toml\n", "row 2, file"),
        ("name\nA\x1b[2Jya\n", r"control character"),
        ('name\n"Aya\nBo\nCy\n', "row 2"),
        ("name\n" + "x" * 41, "at most 40 characters"),
        ("Player,Character\nSam,Aya\n", "row 1: are the names under 'Player' or 'Character'"),
        ("name\nAya\nname,race\nBo,saiyan\n", "row 3: 'race' is under no heading"),
        ("race\nsaiyan\nnamekian\n", "holds the names? Say with --name-column"),
        ("x\n" * 400_000, "at most 1,024 entrants, and this has far more"),
        ("Sam,Aya\nKim,Bo\n", "are the names in column 1 or 2? Say with --name-column"),
        ("Your name,Nickname\nSam,Aya\n", "under 'Your name' or 'Nickname'? Say with --name-column"),
        ("1. Aya\n2. Bo\nCy\n3. Di\n", "row 3: 'Cy' has no number or bullet"),
        ("a@example.org\nb@example.org\n", "no names here"),
        ('name = "Aya"\nrace = "saiyan"\n', "this is JSON, TOML"),
        ("name,ai\nAya,evil.py\n", "only the command line can load"),
        ("name\n" + "".join(f"F{n}\n" for n in range(1025)), "1,024"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_row_is_named(read, text, told):
    with pytest.raises(UserError) as caught:
        read(text)
    assert told in str(caught.value) and "\x1b" not in str(caught.value)


def test_every_bad_row_is_named_at_once(read):
    with pytest.raises(UserError) as caught:
        read("name,race,xp\nAya,elf,50\nBo,saiyan,lots\n")
    assert len(caught.value.problems) == 2


def test_a_name_on_the_command_line_may_be_from_the_roster():
    assert named_entrants(["old-moss", "Bo"], BOOK) == [
        Signup(name="Old Moss", roster="old-moss"),
        Signup(name="Bo"),
    ]
    with pytest.raises(UserError, match="name 3: 'bo' is already entered, as name 1"):
        named_entrants(["Bo", "Cy", "bo"], BOOK)


def test_names_may_be_typed_with_commas_between_them():
    assert [each.name for each in named_entrants(["Ann,", "Bo", ",", "Cy"], BOOK)] == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("file", "field"),
    [
        ("bye-row.csv", [("Ilse", "earthling"), ("Okoro", "saiyan"), ("Wen", "namekian")]),
        ("one-name-a-line.txt", [(name, "") for name in ("Ilse", "Okoro", "Wen", "Tavi", "Marek")]),
        (
            "first-and-last-name.csv",
            [(name, "") for name in ("Ilse Varga", "Okoro Dane", "Wen Lo", "Tavi Rook")],
        ),
        ("sign-up-form.csv", [("Ilse", "saiyan"), ("Okoro", "namekian"), ("Wen", "earthling")]),
    ],
)
def test_an_organisers_list_gives_the_field_that_was_meant(file, field):
    warnings = []
    signups = read_entrants(Path(__file__).parent / "lists" / file, BOOK, warnings.append)
    assert signups == [Signup(name=name, race=race) for name, race in field]
    assert "@" not in "".join(warnings)


@pytest.mark.parametrize(
    "text",
    [
        "Ilse\r\nUnit 9\r\n\r\n18 Dragons",
        "Ilse, Unit 9, 18 Dragons\n",
        "1. Ilse\n2. Unit 9\n3. 18 Dragons\n",
        "Friday cup\n1) Ilse\n2) Unit 9\n3) BYE\n4) 18 Dragons\n",
        "#3 18 Dragons\n#1 Ilse\n#2 Unit 9\n",
        "1 Ilse\n2 Unit 9\n3 18 Dragons\n",
        "1 - Ilse\n2 - Unit 9\n3 - 18 Dragons\n",
        "1.\tIlse\n2.\tUnit 9\n3.\t18 Dragons\n",
        "Coming tonight:\n- Ilse\n- Unit 9\n- 18 Dragons\n",
        "Friday cup\n\nIlse\nUnit 9\n18 Dragons\n",
        "Participants\nIlse\n(bye)\nUnit 9\n18 Dragons\nBye 2\n",
        "name\n1. Ilse\n2. Unit 9\n3. 18 Dragons\n",
        "Players:\n* Ilse\n* Unit 9\n* 18 Dragons\n",
        "2;Unit 9\n1;Ilse\n3;18 Dragons\n",
        "Ilse,i@example.org\nUnit 9,u@example.org\n18 Dragons,d@example.org\n",
        "Ilse <i@example.org>\nUnit 9\n18 Dragons\n",
        "Username,Gamertag,Team name\ni@x.test,Ilse,A\nu@x.test,Unit 9,A\nd@x.test,18 Dragons,B\n",
        "Attendee first name,Attendee last name\nIlse,\nUnit,9\n18,Dragons\n",
        "Surname;Given name\n;Ilse\n9;Unit\nDragons;18\n",
        "| # | Name |\n|--:|:--|\n| 1 | Ilse |\n| 2 | Unit 9 |\n| 3 | 18 Dragons |\n",
        ",Name\n,Ilse\n,Unit 9\n,18 Dragons\n",
        "name;;\nIlse;;\nUnit 9;;\n18 Dragons;;\n",
        ",,\n,Friday cup,\n,Player,\n,Ilse,\n,Unit 9,\n,18 Dragons,\n",
        "| Name |\n|---|\n| Ilse |\n| Unit 9 |\n| 18 Dragons |\n",
        "Name,Player\nIlse,Sam\nUnit 9,Kim\n18 Dragons,Lee\n",
    ],
)
def test_lists_as_they_are_typed_and_exported(read, text):
    assert [each.name for each in read(text, lambda _: None)] == ["Ilse", "Unit 9", "18 Dragons"]


def test_columns_are_known_by_their_contents_or_by_a_forms_question(read):
    assert read("Aya,saiyan,50\nZoë,half-saiyan,1000\n") == TWO
    assert read("Who are you?,Which race?,How much XP?\nAya,Saiyan,50\nZoë,Half Saiyan,1000\n") == TWO


def test_somebody_may_be_called_bye(read):
    assert [each.name for each in read("name,race\nBye,saiyan\nByers,\nBYE,-\n")] == ["Bye", "Byers"]


@pytest.mark.parametrize("column", ["Character", "character", "char", "2"])
def test_the_name_column_can_be_chosen(read, column):
    assert read("Player,Character\nSam,Aya\n", lambda _: None, column) == [Signup(name="Aya")]


def test_a_second_column_that_could_be_the_name_is_pointed_out(read):
    warnings = []
    assert read("Name,Fighter name\nSam,Aya\n", warnings.append) == [Signup(name="Sam")]
    assert "--name-column takes 'Fighter name'" in warnings[0]
    assert read("Name,Fighter name\nSam,Aya\n", warnings.append, "fighter name") == [Signup(name="Aya")]
    with pytest.raises(UserError, match="choose from 'Name', 'Club', or a number from 1 to 2"):
        read("Name,Club\nSam,North\n", warnings.append, "Fighter")


def test_a_team_column_is_read_only_when_teams_are_asked_for(read):
    text, warnings = "name,team\nAya,Reds\nBo,reds\nCy,\n", []
    assert [each.team for each in read(text, warnings.append)] == ["", "", ""] and "--teams" in warnings[0]
    assert [each.team for each in read(text, teams=True)] == ["Reds", "Reds", ""]


def test_a_roster_fighter_is_found_in_any_spelling():
    for text in ("OLD-MOSS", "old moss", "Old_Moss"):
        assert named_entrants([text], BOOK) == [Signup(name="Old Moss", roster="old-moss")]
