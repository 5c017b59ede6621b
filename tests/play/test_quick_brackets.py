from game.play.bracket_bouts import advance, showing_of
from game.play.bracket_entry import Terms, enter
from game.play.bracket_sessions import open_bout, settle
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
    taken = enter([ANYONE] * 3, ARENA, 1, 50, people=[names[2].upper()])
    assert (taken.draw.entrants, taken.humans) == (names, [names[2]])
    assert enter([ANYONE] * 3, ARENA, 1, 50, people=["Newcomer"]).draw.entrants[0] == "Newcomer"


def test_a_humans_bracket_is_one_game_that_can_be_resumed_at_any_bout():
    session = open_bout(advance(enter([ANYONE] * 3, ARENA, 2, 50, Terms(losers=True), ["Me"]), ARENA), ARENA)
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


def test_several_people_play_their_own_bouts_and_each_other_leg_by_leg():
    bracket = enter([ANYONE] * 3, ARENA, 2, 50, Terms(format="round-robin", best_of=3), ["Ann", "Bo"])
    session, seated = open_bout(advance(bracket, ARENA), ARENA), []
    while session:
        seated.append(sorted(session.humans))
        surrender(session)
        bracket = settle(session).bracket
        session = open_bout(bracket, ARENA, session) and resume()
    assert seated[:4] == [["Bo"], ["Bo"], ["Ann"], ["Ann"]] and seated[4:6] == [["Ann", "Bo"]] * 2
    assert bracket.draw.champion == bracket.draw.entrants[2]
    own = showing_of(bracket, 1, ARENA, leg=2).replay
    assert (own.outcome.how, own.setup.entrants[1].sheet.name) == ("surrender", "Bo")


def test_a_newcomer_does_not_rename_a_generated_entrant_that_someone_else_asked_for():
    first = enter([ANYONE] * 4, ARENA, 1, 50).draw.entrants[0]
    assert enter([ANYONE] * 4, ARENA, 1, 50, people=["Newcomer", first]).humans == [first, "Newcomer"]
