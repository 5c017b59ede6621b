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
    def read(text):
        (tmp_path / "cup.csv").write_bytes(text.encode())
        return read_entrants(tmp_path / "cup.csv", BOOK)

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
        ("Aya,saiyan\nBo,namekian\n", "no row has a `name` heading"),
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
