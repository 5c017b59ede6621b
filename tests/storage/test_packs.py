import json
from importlib.resources import files
from pathlib import Path

import pytest

from game.fighters.innate import resting_profile
from game.fighters.tables import FORMS, MERITS
from game.rules.library import Library
from game.rules.ruleset import Ruleset, load_ruleset
from game.storage.fighters import find_fighter
from game.storage.packs.folders import read_pack
from game.storage.packs.rulesets import choose_ruleset
from game.storage.vocabulary import words_of
from tests.support.hand_written import PARTNER, problems, written

BOOK = load_ruleset("book")


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(texts, rules="book"):
        for name, text in texts.items():
            written(tmp_path / "p" / name, text)
        return choose_ruleset(rules, (), [Path("p")])

    return load


@pytest.fixture
def house(tmp_path):
    return lambda text: choose_ruleset(str(written(tmp_path / "ours.toml", text)))


def test_the_games_own_content_passes_the_checks_that_a_pack_must():
    everything = Library(variants=list(BOOK.rows("variants")))
    for variant in everything.variants:
        load_ruleset("book", [variant])
    assert "super-saiyan" in read_pack(Path(str(files("content"))), everything)["forms"]


def test_a_known_row_changes_only_the_keys_given(pack):
    form = pack({"Forms.toml": '["Super Saiyan"]\nSustain = 1\nmodifiers = { "Damage Value" = 9 }'})[FORMS]
    changed, printed = form["super-saiyan"], BOOK[FORMS]["super-saiyan"]
    assert (changed.sustain, changed.xp, printed.sustain) == (1, 45, 6)
    assert changed.modifiers == {**printed.modifiers, "damage_value": 9}


def test_a_packs_fighter_may_use_the_packs_merit(pack):
    rules = pack(
        {
            "fighters/Hana.toml": 'name = "Hana"\nmerits = ["Big Lungs"]',
            "merits/mine.toml": '[big_lungs]\nname = "Big Lungs"\nxp = 5\nmodifiers = { ki = 7 }',
            "README.md": "Not content.",
        }
    )
    assert resting_profile(find_fighter("hana", 200, rules), rules).stats["ki"] == (1 + 1) * 6 + 7


def test_a_fighter_file_replaces_a_roster_fighter_whole(pack):
    rules = pack({"fighters/aya.toml": PARTNER.read_text(encoding="utf-8")})
    sheet = find_fighter("aya", 200, rules)
    assert (sheet.name, sheet.forms, sheet.techniques) == ("Sparring Partner", (), ())


def test_a_pack_travels_in_a_save(pack):
    rules = pack({"merits.toml": "[vigor]\nxp = 1", "kai.toml": 'name = "Kai"\nrace = "cyborg"'})
    restored = Ruleset(**json.loads(json.dumps(rules.to_data())))
    assert restored[MERITS]["vigor"].xp == 1
    assert find_fighter("kai", 0, restored).model == "cybernetic-organism"


def test_a_pack_may_add_a_ruleset(pack):
    rules = pack({"rulesets.toml": '[light]\nname = "Light"\nhouse_rules = ["Solid Hits"]'}, "Light")
    assert list(rules.house_rules) == ["solid-hits"]


def test_mistakes_in_several_files_are_named_together(pack):
    texts = {
        "merit.toml": "[a]\nxp = 1",
        "forms.toml": "[ozaru]\nmodifiers = { sped = 1 }\nsteps_from = 'brute'",
    }
    assert [problem.replace("\\", "/") for problem in problems(pack, texts)] == [
        "p/merit.toml: unknown table 'merit'; did you mean 'merits'?",
        "p/forms.toml: ozaru.modifiers: unknown stat 'sped'; did you mean 'speed'?",
        "p/forms.toml: ozaru.steps_from: unknown form 'brute'; did you mean 'brute-form'?",
    ]


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("merits", "[vigor]\nhooks = ['no-such']", "unknown hook"),
        ("merits", "[vigor]\ngrants = ['juggle']", "unknown action"),
        ("merits", "[vigor]\nafter = ['vigour']", "did you mean 'vigor'"),
        ("merits", "[vigor]\nmodifiers = { ki = 100000 }", "-1,000 to 1,000"),
        ("merits", "[vigor]\nxp = -1", "from 0"),
        ("merits", "[vigor]\npicks = 'colour'", "unknown picks"),
        ("merits", "[new]\nname = 'New'", "xp is missing"),
        ("merits", "vigor = 3", "expected a table"),
        ("merits", '[vigor]\nname = "\\u001b[31m"', "control character"),
        ("forms", "[ozaru]\nkind = 'alternat'", "did you mean 'alternate'"),
        ("races", "[saiyan]\ntraits = ['flying']", "unknown trait"),
        ("races", "[saiyan]\nsizes = []", "cannot be empty"),
        ("advantages", "[accurate]\nmodifiers = { attack = [] }", "cannot be empty"),
        ("stats", "[strength]\nsum = ['life']", "worked out after it"),
        ("stats", "[life]\nper = 0", "from 1"),
        ("sizes", "[huge]\nname = 'Huge'", "a size is a number"),
        ("terrain", "[rock]\nsquares = [9, 2]", "low to high"),
        ("roster", "[mob]\nname = 'Mob'\nrole = 'goons'", "needs a menace"),
        ("roster", "[aya]\nlines = { entrence = ['Hi'] }", "did you mean 'entrance'"),
        ("house-rules", "[ki-flow]\ndials = { scheduler = 'dice' }", "unknown scheduler"),
        ("house-rules", "[ki-flow.content.forms.ozaru]\nstres = 1", "did you mean 'stress'"),
    ],
)
def test_a_row_that_no_bout_could_use_is_refused_up_front(pack, name, text, complaint):
    (problem,) = problems(pack, {f"{name}.toml": text})
    assert complaint in problem


@pytest.mark.parametrize(
    ("variants", "patch"),
    [
        ([], {"conditions": {"dazed": {"kind": ""}}}),
        ([], {"forms": {"ozaru": {"kind": ""}}}),
        ([], {"merits": {"vigor": {"hooks": ["combo"], "grants": ["single"]}}}),
        ([], {"house-rules": {"ki-flow": {"dials": {"scheduler": "phases"}}}}),
        ([], {"phase-singles": {"jab": {"name": "Jab"}}}),
        (["martial-styles"], {"powers": {"slap": {"ranks": 0}}}),
        (["martial-styles"], {"powers": {"slap": {"ranks": -1}}}),
    ],
)
def test_an_odd_row_that_1_0_took_is_still_taken(variants, patch):
    assert choose_ruleset("book", variants, [patch]).patches[-1] == patch


def test_a_folder_that_is_no_pack(tmp_path):
    assert "no TOML files" in problems(read_pack, tmp_path, BOOK)[0]
    assert "is a folder" in problems(read_pack, PARTNER, BOOK)[0]


def test_a_rules_file_picks_house_rules_on_top_of_the_book(house):
    rules = house('house_rules = ["Solid Hits", "open_guard"]')
    assert (rules.name, list(rules.house_rules)) == ("ours", ["solid-hits", "open-guard"])


@pytest.mark.parametrize("line", ['without = "ring stamina"', "house_rules.ring-stamina = false"])
def test_a_rules_file_switches_one_rule_off(house, line):
    rules = house(f'base = "Arena"\n{line}')
    assert rules.house_rules == load_ruleset("arena").without("ring-stamina").house_rules


def test_a_rules_file_changes_values(house):
    rules = house("house_rules.ki-flow.dials.ki_flow = 7\ndials.round_limit = 3\ncontent.forms.ozaru.ki = 9")
    assert (rules.dials.ki_flow, rules.dials.round_limit, rules[FORMS]["ozaru"].ki) == (7, 3, 9)
    assert rules.dials.refresh_share == load_ruleset("arena").dials.refresh_share


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('house_rules = ["ki-flo"]', "did you mean 'ki-flow'"),
        ("house_rules.ki-flo.dials.ki_flow = 1", "did you mean 'ki-flow'"),
        ('without = ["ki-flow"]', "not on in book"),
        ("dials.round_limit = 0", "from 1 to"),
        ("dials.ring_out = 1", "true or false"),
        ("content.merits.new.xp = 1", "name is missing"),
    ],
)
def test_a_mistake_in_a_rules_file(house, text, complaint):
    (problem,) = problems(house, text)
    assert complaint in problem
    assert "ours.toml" in problem


def test_a_rulesets_name_in_any_case():
    assert choose_ruleset("Book") is BOOK
    assert "did you mean 'arena'" in problems(choose_ruleset, "arina")[0]


LATER_IDS = {
    "conditions": ["winded", "hidden", "braced"],
    "roster": ["wick", "nettle", "sallow"],
    "forms": ["full-power"],
    "merits": ["iron-jaw"],
    "stats": ["dodging"],
    "house-rules": ["combos"],
    "rulesets": ["saga"],
}


@pytest.mark.parametrize(("table", "ids"), LATER_IDS.items())
def test_a_new_row_of_a_1_0_pack_stands_alone_and_last_though_the_game_has_taken_its_id(pack, table, ids):
    row = {"name": "Mine", "xp": 1} if table in ("forms", "merits") else {"name": "Mine"}
    text = "".join(f"{key}.{field} = {value!r}\n" for key in ids for field, value in row.items())
    assert set(ids) <= set(BOOK.rows(table))
    rows = pack({f"{table}.toml": text}, "arena").rows(table)
    assert list(rows.items())[-len(ids) :] == [(key, row) for key in ids]


def test_a_later_row_is_still_changed_key_by_key_if_it_is_given_no_name(pack):
    winded = pack({"conditions.toml": "winded.modifiers.damage_taken = 5"}).rows("conditions")["winded"]
    assert winded["modifiers"] == {"damage_dealt": -30, "damage_taken": 5}


@pytest.mark.parametrize(("table", "key"), [("conditions", "dazed"), ("playbooks", "wick")])
def test_any_other_row_can_be_renamed(pack, table, key):
    renamed = pack({f"{table}.toml": f'{key}.name = "Mine"'}).rows(table)[key]
    assert renamed == {**BOOK.rows(table)[key], "name": "Mine"}


def test_a_second_pack_changes_the_first_packs_own_row():
    first, second = ({"roster": {"wick": {"name": "Wick", **more}}} for more in ({"size": 4}, {}))
    assert choose_ruleset("book", (), [first, second]).rows("roster")["wick"] == {"name": "Wick", "size": 4}


def test_a_rules_files_own_house_rule_takes_nothing_from_a_later_one(house):
    rules = house('house_rules.combos = { name = "Combos", modifiers = { attack = 1 } }')
    assert rules.house_rules == {"combos": {"name": "Combos", "modifiers": {"attack": 1}}}


def test_a_fighter_may_lie_in_a_folder_that_has_since_become_a_table(pack):
    assert pack({"mentors/hana.toml": 'name = "Hana"'}).rows("roster")["hana"]["name"] == "Hana"


@pytest.mark.parametrize("typed", ["Iron Jaw", "iron jaw", "iron-jaw", "tough"])
def test_a_packs_name_for_its_row_still_means_it_though_the_game_has_gained_the_same_name(pack, typed):
    rules = pack({"merits.toml": 'tough = { name = "Iron Jaw", xp = 3 }'})
    assert words_of("merits", rules)[typed] == "tough"
    assert words_of("merits", BOOK)["Iron Jaw"] == "iron-jaw"


@pytest.mark.parametrize(("rules", "told"), [("saga", 1), ("arena", 0)])
def test_saga_says_so_when_a_pack_replaces_a_row_that_it_plays_with(rules, told):
    said = []
    own = {"conditions": {"braced": {"name": "Braced"}, "dazed": {"name": "Groggy"}}}
    choose_ruleset(rules, (), [own], say=said.append)
    assert len(said) == told and all("conditions.braced;" in each for each in said)
