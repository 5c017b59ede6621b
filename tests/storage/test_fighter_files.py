import attrs
import pytest

from game.fighters.roster import ROSTER, roster_sheet
from game.fighters.sheet import Sheet, Technique
from game.rules.ruleset import load_ruleset
from game.storage.fighters import find_fighter, read_fighter, write_fighter
from tests.support.hand_written import PARTNER, problems, written

BOOK = load_ruleset("book")
CLEAN = PARTNER.read_text(encoding="utf-8")


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda text: find_fighter(written(tmp_path / "f.toml", text).name, 0, BOOK)


def test_what_is_left_out_takes_its_default(load):
    sheet = load('name = "Blank"')
    assert (sheet.size, sheet.power_level, sheet.role, sheet.path) == (3, 1, "hero", "heroic")
    assert (sheet.dots("strength"), sheet.dots("finesse")) == (1, 0)


@pytest.mark.parametrize(
    ("dots", "path"), [(5, "heroic"), (6, "paragon"), (11, "legendary"), (50, "legendary")]
)
def test_the_path_is_the_lowest_that_allows_the_dots(load, dots, path):
    assert load(f'name = "A"\nattributes.strength = {dots}').path == path


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(CLEAN.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(CLEAN.replace("\n", "\r"), id="CR"),
        pytest.param("\ufeff" + CLEAN, id="BOM"),
        pytest.param(CLEAN.upper().replace("SPARRING PARTNER", " Sparring  Partner "), id="capitals"),
        pytest.param(
            CLEAN.replace("strength", "STR").replace("precision", "PEC").replace("endurance", "EUD"),
            id="abbreviations",
        ),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, text):
    assert load(text) == read_fighter(PARTNER, BOOK)


def test_ids_take_spaces_underscores_and_the_books_names(load):
    sheet = load("""
        Name = "A"
        race = "Half Saiyan"
        "Power Level" = 2
        merits = ["Improved_Initiative", "Adept (Finesse)", "greater attribute: STR"]
        forms = "SSJ"
        gear = ["Explorer's Outfit"]
    """)
    assert (sheet.race, sheet.power_level, sheet.forms) == ("half-saiyan", 2, ("super-saiyan",))
    assert sheet.merits == ("improved-initiative", "adept:finesse", "greater-attribute:strength")
    assert sheet.gear == ("explorers-outfit",)


@pytest.mark.parametrize(
    ("word", "race", "model"), [("Human", "earthling", ""), ("Bio-Android", "android", "bio-engineered")]
)
def test_other_words_for_a_race(load, word, race, model):
    sheet = load(f'name = "A"\nrace = "{word}"')
    assert (sheet.race, sheet.model) == (race, model)


def test_an_accent_is_the_same_however_it_is_stored(load):
    assert load('name = "Zoe\u0308"').name == "Zo\u00eb"


def test_every_mistake_is_named_at_once_with_its_place_and_the_nearest_word(load):
    text = """
        name = "A"
        race = "sayan"
        merit = []
        attributes = { strenght = 2, wits = "3" }
        techniques = [{ name = "T", kind = "beam" }, { kind = "Beem" }]
    """
    assert problems(load, text) == [
        "f.toml: race: unknown race 'sayan'; did you mean 'saiyan'?",
        "f.toml: unknown key 'merit'; did you mean 'merits'?",
        "f.toml: attributes: unknown attribute 'strenght'; did you mean 'strength'?",
        "f.toml: attributes.wits: expected a whole number from 0 to 50, not the text '3'",
        "f.toml: techniques[2].kind: unknown kind 'beem'; did you mean 'beam'?",
        "f.toml: techniques[2]: name is missing",
    ]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("attributes.wits = true", "not true"),
        ("attributes.wits = 2.5", "not 2.5"),
        ("attributes.wits = 51", "from 0 to 50"),
        ("attributes.wits = -1", "from 0 to 50"),
        ("attributes.wits = 0x" + "f" * 5000, "so large a number"),
        ("attributes = { STR = 2, strength = 3 }", "strength is given twice"),
        ("attributes = [1]", "expected a table"),
        ("tail = 1", "expected true or false"),
        ("race = 2020-01-01", "expected text in quotes"),
        ("size = 6", "from 1 to 5"),
        ("format = 2", "the only format"),
        ('role = "goons"', "needs a menace"),
        ("menace = 6", "for a goon squad"),
        ('techniques = [{ name = "T", kind = "aura", boosts = ["luck"] }]', "unknown attribute"),
        ('techniques = [{ name = "A b", kind = "aura" }, { name = "a-B", kind = "beam" }]', "both called"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_value_is_refused_and_not_converted(load, line, complaint):
    (problem,) = problems(load, f'name = "A"\n{line}')
    assert complaint in problem


def test_a_name_holds_40_characters(load):
    assert load(f'name = "{"x" * 40}"').name == "x" * 40
    assert "at most 40" in problems(load, f'name = "{"x" * 41}"')[0]


@pytest.mark.parametrize("mark", ["\\u001b[2J", "\\n", "\\u0000", "\\u009b", "\\u202e"])
@pytest.mark.parametrize("text", ['name = "A{}"', 'name = "A"\n"k{}" = 1', 'name = "A"\nrace = "saiyan{}x"'])
def test_control_characters_are_refused_and_never_echoed(load, text, mark):
    assert all(problem.isprintable() for problem in problems(load, text.format(mark)))


def test_a_flood_of_mistakes_is_cut_short(load):
    found = problems(load, "".join(f"key{n} = 1\n" for n in range(5000)))
    assert len(found) == 51
    assert "more mistakes" in found[-1]


def test_a_fighter_that_only_breaks_the_rules_of_creation_loads(load):
    sheet = load('name = "A"\nrace = "earthling"\nsize = 5\nforms = ["true-form"]\nskills.finesse = 9')
    assert (sheet.size, sheet.forms, sheet.dots("finesse")) == (5, ("true-form",), 9)


@pytest.mark.parametrize("ref", ["OLD-MOSS", "old_moss", "Old Moss"])
def test_a_roster_id_in_any_spelling(ref):
    assert find_fighter(ref, 50, BOOK) == roster_sheet("old-moss", 50, BOOK)


def test_a_reference_that_is_neither_an_id_nor_a_file():
    assert problems(find_fighter, "tamsyn", 0, BOOK) == ["unknown fighter 'tamsyn'; did you mean 'tamsin'?"]
    assert "cannot be read" in problems(find_fighter, "aya.toml", 0, BOOK)[0]
    assert "unknown fighter" in problems(find_fighter, "x" * 5000, 0, BOOK)[0]


def test_every_field_survives_writing_and_reading(tmp_path):
    technique = Technique(
        name='The "Last" Word',
        kind="aura",
        advantages={"stat-boosting": 1},
        disadvantages={"stat-drain": 1},
        save_dc=2,
        vitality_drain="life",
        boosts=("power",),
        drains=("wits",),
    )
    changed = {
        "name": "Zoë \\ 悟", "race": "android", "role": "goons", "size": 2, "power_level": 4,
        "attributes": {"wits": 2}, "skills": {"spot": 1}, "merits": ("adept:spot",),
        "forms": ("hidden-power",), "gear": ("senzu-bean",), "model": "bio-engineered", "trait": "unyielding",
        "tail": False, "tail_training": 1, "improvements": {"ozaru": {"fatigue-block": 1}},
        "awakened": {"hidden-power": 2}, "focus": "energy", "fused_with": "Limpet", "soul_points": 0,
        "soul": next(iter(BOOK.rows("souls"))), "milestones": ("lower-rate:wits", "extra-merit:adept:spot"),
        "withered": 5, "menace": 5, "squad_life": 20, "style": "tank", "temperament": "turtle",
        "powers": ("knack",), "path": "paragon", "techniques": (technique,),
        "playbook": "harrow", "habit": "panics", "achievement": 12,
    }  # fmt: skip
    assert set(changed) == set(attrs.fields_dict(Sheet))
    rules = load_ruleset("book", (), [{"powers": {"knack": {"name": "Knack", "xp": 1}}}])
    write_fighter(Sheet(**changed), tmp_path / "all.toml")
    assert read_fighter(tmp_path / "all.toml", rules) == Sheet(**changed)


def test_every_roster_fighter_survives_writing_and_reading(tmp_path):
    for key in BOOK[ROSTER]:
        sheet = roster_sheet(key, 120, BOOK)
        write_fighter(sheet, tmp_path / "f.toml")
        assert read_fighter(tmp_path / "f.toml", BOOK) == sheet


def test_a_folder_that_is_not_there_is_a_message(tmp_path):
    assert "cannot be written" in problems(write_fighter, Sheet(name="A"), tmp_path / "no" / "f.toml")[0]


def test_the_words_of_a_paper_sheet_stand_for_their_keys(load):
    sheet = load("""
        name = "A"
        Transformations = "SSJ"
        Equipment = "Senzu Bean"
        techniques = [{ name = "Wave", Type = "Beam" }]
    """)
    assert (sheet.forms, len(sheet.gear), sheet.techniques[0].kind) == (("super-saiyan",), 1, "beam")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("Power Level = 2", "a key with a space needs quotes"),
        ("race = Saiyan", "text needs quotes"),
        ("race: 'saiyan'", "write = in place of the colon"),
        ("Life = 44", "Life: this is worked out from the dots"),
        (
            "techniques = [{ name = 'W', kind = 'beam', advantages = ['Accurate 2'] }]",
            "ranks by name, like {",
        ),
    ],
)
def test_a_slip_in_copying_a_paper_sheet_is_explained(load, line, told):
    (problem,) = problems(load, f'name = "A"\n{line}\n')
    assert told in problem


def test_gear_and_forms_take_the_books_own_spellings(load):
    sheet = load(
        'name = "A"\nrace = "Namekain"\ngear = ["Heavy Weight Gui", "Senzu"]\nforms = ["Great Namek"]'
    )
    assert (sheet.race, sheet.gear) == ("namekian", ("heavy-weighted-gi", "senzu-bean"))
    assert list(sheet.forms) == ["great-namekian"]
