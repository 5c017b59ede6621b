from itertools import combinations

import pytest
from attrs import evolve

from game.fighters.roster import ROSTER, roster_sheet
from game.fighters.sheet import Sheet
from game.rules.errors import UserError
from game.rules.ruleset import load_ruleset
from game.rules.stage_tables import LOOKS
from game.storage.packs.folders import read_pack
from game.storage.saves.settings import load_settings
from game.ui.screens.looks import LookScreen
from game.ui.stage.looks import in_forms, look_of
from game.ui.stage.sprites import costume_of, joints_of, sprite
from tests.support.mat import BOOK
from tests.support.ringside import Ringside, fight_of
from tests.support.sitting import Sitting
from tests.support.stage import columns_of, painted

SAGA = load_ruleset("saga")


def drawn(look):
    return set(sprite(costume_of(look, SAGA), joints_of(SAGA, "ready"), 1.0, 1))


def test_everyone_on_the_roster_has_a_look_and_no_two_share_half_their_pixels():
    assert set(SAGA[LOOKS]) == set(SAGA[ROSTER])
    sprites = {key: drawn(look_of(roster_sheet(key, 0, SAGA), SAGA)) for key in SAGA[ROSTER]}
    alike = [
        (a, b) for a, b in combinations(sprites, 2) if 2 * len(sprites[a] & sprites[b]) > len(sprites[a])
    ]
    assert alike == []


def test_a_home_made_fighter_is_drawn_from_its_sheet():
    saiyan = Sheet(name="Ro", race="saiyan", size=5, style="tank")
    assert {"monkey-tail", "armour"} <= set(look_of(saiyan, SAGA).parts)
    assert "monkey-tail" not in look_of(evolve(saiyan, tail=False), SAGA).parts
    assert "antennae" in look_of(evolve(saiyan, race="namekian"), SAGA).parts
    big, small = (drawn(look_of(evolve(saiyan, size=size), SAGA)) for size in (5, 1))
    assert len(big) > 1.4 * len(small)


def test_a_fighter_keeps_its_look_as_it_grows_and_strangers_differ():
    ro = Sheet(name="Ro")
    assert drawn(look_of(ro, SAGA)) == drawn(look_of(evolve(ro, power_level=9), SAGA))
    assert len({frozenset(drawn(look_of(Sheet(name=f"Ro {n}"), SAGA))) for n in range(20)}) == 20


def test_a_mirror_bout_has_two_outfits():
    aya = roster_sheet("aya", 0, SAGA)
    first, second = look_of(aya, SAGA), look_of(evolve(aya, name="Aya 2"), SAGA)
    assert first.parts == second.parts and first.top != second.top


def test_a_form_changes_the_figure():
    look = in_forms(look_of(roster_sheet("aya", 0, SAGA), SAGA), ["super-saiyan"], SAGA)
    assert look.hair == "gold" and "headband" not in look.parts


def test_a_pack_dresses_a_fighter_by_name_in_a_colour_of_its_own():
    pack = {"colours": {"rust": {"rgb": "#b7410e"}}, "looks": {"bo": {"name": "Bo", "legs": "rust"}}}
    ring = Ringside(rules=load_ruleset("book", packs=[pack]))
    assert min(columns_of(painted(ring.screen.feed.shot(), ring.bout.rules), 0xB7410E)) > 40


@pytest.mark.parametrize(
    ("table", "row", "complaint"),
    [
        ("looks", 'top = "purpel"', "did you mean 'purple'"),
        ("looks", 'parts = ["wngs"]', "did you mean 'wings'"),
        ("colours", 'rgb = "red"', "#ff8700"),
        ("look-parts", 'name = "x"\nslot = "hat"\nover = [[0, 0, 900, 0, 1, 1]]', "from -24 to 24"),
    ],
)
def test_a_mistake_in_a_look_is_named(table, row, complaint, tmp_path):
    (tmp_path / f"{table}.toml").write_text(f"[mine]\n{row}\n", encoding="utf-8")
    with pytest.raises(UserError, match=complaint):
        read_pack(tmp_path, BOOK)


def test_a_chosen_look_is_kept_and_worn_at_once():
    ring = Ringside(settings={"looks": {"Aya": {"legs": "white"}}}).type("s", "appearance")
    assert isinstance(ring.stack.top, LookScreen)
    ring.type("legs", "done", "back")
    assert load_settings().looks == {"Aya": {"legs": "red"}}
    assert ring.screen.feed.shot().figure("Aya").costume.legs == 0xE03038


def test_a_choice_that_no_longer_exists_is_passed_over():
    ro = Sheet(name="Ro")
    assert drawn(look_of(ro, SAGA, {"top": "rust", "hat": "fez", "gait": "x"})) == drawn(look_of(ro, SAGA))


def test_the_plain_mode_says_how_they_look():
    text = " ".join(Sitting([], first=fight_of({"name": "Juno Sparks"}, {})).text.split())
    assert (
        "Juno Sparks: umber-skinned, in purple and black, with bunches, a pack of rockets; pink Ki." in text
    )
