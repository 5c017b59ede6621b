from itertools import pairwise

import pytest

from game.combat.model import events as ev
from game.combat.model.state import Patch
from game.rules.ruleset import load_ruleset
from game.ui.fight.pacing import FRAME_SECONDS
from game.ui.picture import RGB
from game.ui.stage.blocking import at_rest
from game.ui.stage.tableau import tableau_of
from game.ui.stage.wardrobe import Wardrobe
from tests.support.mat import technique
from tests.support.ringside import session_of
from tests.support.stage import ROWS, WIDTH, columns_of, painted, shots_of

SAGA = load_ruleset("saga")
KINDS = ("physical", "sphere", "blast", "explosion", "beam")
AYAS_KI, AYAS_TOP = 0xFF8818, 0x10B0A0


def bout_of(bo=None, **stage):
    aya = {"techniques": [technique(kind, kind) for kind in KINDS]}
    return session_of(aya, {"name": "Rime", "at": (9, 3), **(bo or {})}, rules=SAGA, **stage).bout


def attack(verb, move="", family="energy", damage=20):
    ending = ev.Hit("Aya", "Rime", move, "action", 3, 0, (), damage) if damage else ev.Missed("Aya", "Rime")
    return ev.Attacked("Aya", "Rime", verb, move, family, 0), ending


MOTIONS = {
    "strike": attack("strike", family="physical"),
    "ki blast": attack("blast"),
    "combo": attack("flurry", family="physical"),
    "barrage": attack("barrage"),
    "miss": attack("flurry", family="physical", damage=0),
    **{kind: attack("wind-up", kind) for kind in KINDS},
    "omen": attack("omen", "Shatter"),
    "wind-up": [ev.WoundUp("Aya", "beam", "Rime")],
    "broken": [ev.WindUpLost("Aya", "beam", "broken")],
    "brace": [ev.Acted("Aya", "guard")],
    "dodge": [ev.Acted("Aya", "sidestep")],
    "clash": [ev.ClashBegan("Aya", "beam", "Rime", "Ray")],
    "the book's clash": [ev.Clashed("Aya", "Rime", ((5, 5, 1), (5, 1, 5), (5, 5, 1), (5, 5, 1)), "Aya")],
    "transformation": [ev.Transformed("Aya", "super-saiyan")],
    "entrance": [ev.PhaseBegan(1, who="Rime", title="Dusk")],
    "phase": [ev.PhaseBegan(2, who="Rime", title="Night")],
    "foretold": [ev.Foretold("Rime", "Shatter", (), "Aya")],
    "befell": [ev.Befell("Rime", "Shatter", (), "Aya")],
    "foiled": [ev.Foiled("Rime", "Shatter", "empty")],
    "ground": [ev.GroundChanged("Rime", "ice", ((3, 3),), "spread")],
    "said": [ev.Said("Rime", "No.")],
    "rank": [ev.RankGained("Rime", "relish", 2)],
    "arrival": [ev.Arrived("Rime", (9, 3))],
    "ring-out": [ev.Defeated("Rime", "ring-out", "Aya")],
    "knockout": [ev.Defeated("Rime", "knockout", "Aya")],
}


@pytest.fixture(scope="module")
def films():
    bout = bout_of()
    shots = {name: shots_of(bout, *events) for name, events in MOTIONS.items()}
    return {
        name: tuple(painted(shot, SAGA, n) for n, shot in enumerate(each)) for name, each in shots.items()
    }


def test_each_has_a_motion_of_its_own(films):
    assert [name for name, film in films.items() if len(set(film)) < 2] == []
    assert len(set(films.values())) == len(MOTIONS)


def brightness(pixels):
    return sum(sum((pixel & RGB).to_bytes(3)) for pixel in pixels) / (765 * len(pixels))


def test_nothing_flashes_more_than_three_times_a_second_at_the_fastest_speed(films):
    """A flash is the whole stage growing brighter by a tenth. Each motion is played over and over."""
    for name, film in films.items():
        shown = [brightness(film[int(n * 1.8) % len(film)]) for n in range(round(1 / FRAME_SECONDS) * 3)]
        flashes, low = 0, shown[0]
        for before, now in pairwise(shown):
            flashes += before - low < 0.1 <= now - low
            low = now if now < before else low
        assert flashes <= 9, name


def test_a_clash_moves_toward_whoever_loses_the_beat():
    def reach(winner, loser):
        began = ev.ClashBegan("Aya", "beam", "Rime", "Ray")
        last = shots_of(bout_of(), began, ev.ClashBeat(winner, loser, "hold", "hold", (1, 0)))[-1]
        return max(columns_of(painted(last, SAGA), AYAS_KI))

    assert reach("Rime", "Aya") < WIDTH // 2 - 5 < reach("Aya", "Rime")


def test_the_loser_leaves_the_stage_in_a_ring_out_and_lies_on_it_after_a_knockout():
    out, down = (shots_of(bout_of(), *MOTIONS[name])[-1] for name in ("ring-out", "knockout"))
    assert [each.name for each in out.figures] == ["Aya"]
    assert down.figure("Rime").pose == "down"


def resting(bout):
    return painted(at_rest(tableau_of(bout, "Aya", "Rime"), Wardrobe(SAGA, {})), SAGA)


def test_the_stage_shows_distance():
    places = [max(columns_of(resting(bout_of({"at": (x, 3)})), AYAS_TOP)) for x in (4, 6, 11)]
    assert places[0] > places[1] > places[2]


def test_weather_and_the_ring_are_the_backdrop():
    stages = ({}, {"ring": True}, {"weather": ("storm",)}, {"weather": ("volcanic",)}, {"moon": True})
    assert len({resting(bout_of(**stage))[0] for stage in stages}) == len(stages)


def test_ice_is_drawn_under_whoever_stands_on_it():
    bout = bout_of()
    bare = resting(bout)
    bout.patches = (Patch(bout["Aya"].square, "ice"),)
    changed = [n for n, pair in enumerate(zip(bare, resting(bout), strict=True)) if pair[0] != pair[1]]
    assert changed and all(n % WIDTH < WIDTH // 2 and n // WIDTH > ROWS for n in changed)
