"""Whole bouts between AIs, with every motion painted."""

import pytest

from game.combat.model.setup import Entrant, Setup, Stage, named_apart
from game.fighters.roster import characters, roster_sheet
from game.play.session import Session
from game.rules.amendments import VARIANTS
from game.rules.ruleset import load_ruleset
from game.ui.app import App
from game.ui.model import Space
from game.ui.screens.replay import ReplayScreen
from game.ui.text import cells
from tests.support.mat import BOOK

SAGA = load_ruleset("saga")
ENEMIES = [each.id for role in ("villain", "goons") for each in characters(SAGA, role) if not each.follower]
BOUTS = [
    *(("saga", (), ("aya", key)) for key in ENEMIES),
    *((name, (), ("juno", "old-moss")) for name in ("book", "arena")),
    *((name, (), ("aya", "tamsin", "harrow", "floe", "dock-rats")) for name in ("arena", "saga")),
    *(("arena", (key,), ("juno", "sleet")) for key in BOOK[VARIANTS]),
]


def watch(name, variants, keys, seed=1, every=9):
    """Yields the screen at every so many frames."""
    rules = load_ruleset(name, variants)
    sheets = named_apart(roster_sheet(key, 150, rules) for key in keys)
    setup = Setup(tuple(Entrant(sheet=each) for each in sheets), Stage(ring=len(keys) == 2, round_limit=7))
    session = Session.of_bout(setup, rules, seed, {each.name: "rookie" for each in sheets}, keep=False)
    session.run()
    screen = ReplayScreen(App(rules), session.replay())
    next(item for item in screen.menu().items if item.key == "p").act()
    while timer := screen.timer():
        if screen.feed.frames % every == 0:
            yield screen
        timer.fire()
    assert screen.playback.position == screen.playback.last
    assert {n: a.life for n, a in screen.feed.tableau.actors.items()} == {
        each.name: each.life for each in session.bout.fighters
    }


@pytest.mark.parametrize(("name", "variants", "keys"), BOUTS, ids=str)
def test_a_replay_plays_to_its_end_with_the_stage_in_view(name, variants, keys):
    pictures = set()
    for screen in watch(name, variants, keys):
        ((panel,),) = screen.body(Space(80, 20, window=24))
        pixels = panel.picture.paint(0)
        assert len(pixels) >= 2 * panel.picture.rows * panel.picture.width
        assert max(map(cells, panel.lines)) <= 80
        pictures.add(tuple(pixels))
    assert len(pictures) > 8
