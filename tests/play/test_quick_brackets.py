from game.play.bracket_sessions import open_bout, settle
from game.play.quick_brackets import advance, enter, enter_as
from game.play.resume import resume
from game.rules.decisions import DECLINE, Choice
from game.rules.ruleset import load_ruleset
from game.storage.entrants import Signup
from game.storage.saves.game_list import list_saves
from game.storage.saves.replays import list_replays

ARENA = load_ruleset("arena")
ANYONE = Signup(player="rookie")


def surrender(session):
    while session.run() or not session.over:
        if not session.over:
            session.apply(DECLINE if session.decision.optional else Choice("surrender"))


def test_entrants_are_built_as_asked():
    asked = Signup(name="Bo", race="namekian", style="sniper", xp=150, player="random")
    bo, other = enter([asked, ANYONE], ARENA, 1, 50).sheets
    assert (bo.name, bo.race, bo.style, bo.path) == ("Bo", "namekian", "sniper", "legendary")
    assert other.name and other.path == "heroic"


def test_the_human_may_take_a_generated_entrant_or_a_place_of_their_own():
    names = enter([ANYONE] * 3, ARENA, 1, 50).draw.entrants
    taken = enter_as(names[2].upper(), [ANYONE] * 3, ARENA, 1, 50)
    assert (taken.draw.entrants, taken.human) == (names, names[2])
    assert enter_as("Newcomer", [ANYONE] * 3, ARENA, 1, 50).draw.entrants[0] == "Newcomer"


def test_a_humans_bracket_is_one_game_that_can_be_resumed_at_any_bout():
    session = open_bout(advance(enter_as("Me", [ANYONE] * 3, ARENA, 2, 50, format="double"), ARENA), ARENA)
    titles = []
    while session:
        assert len(list_saves()) == 1
        surrender(resume())
        last = resume()
        titles.append(last.title.split(":")[0])
        bracket = settle(last).bracket
        session = open_bout(bracket, ARENA, last)
    assert titles == ["Winners' final", "Losers' final"]
    assert bracket.draw.losses("Me") == 2 and bracket.draw.champion
    assert list_saves() == [] and len(list_replays()) == 2
