import pytest
from attrs import evolve

from game.play.resume import resume
from game.rules.errors import UserError
from game.storage.saves.game_list import folder, list_saves
from game.storage.saves.games import NameTaken, delete_save, find_save, write_save
from tests.support.sessions import duel_session, play_some


def moves_in(name):
    return len(resume(name, keep=False).recorder.moves)


@pytest.mark.parametrize(
    "names",
    [("Final+", "Final-", "Final"), ("Go 🔥", "Go 💧"), ("कि", "की"), ("Con", "CON"), ("Maße", "Masse")],
)
def test_names_that_differ_are_different_saves(names):
    session = duel_session(keep=False)
    paths = [play_some(session).save_as(name) for name in names]
    assert len({path.name.casefold() for path in paths}) == len(names)
    assert all(path.name.startswith("save-") for path in paths)
    assert [moves_in(name) for name in names] == [*range(1, len(names) + 1)]
    assert [session.save_as(name) for name in names] == paths


def test_a_name_keeps_its_file_when_its_twin_is_deleted():
    session = duel_session(keep=False)
    first, second = session.save_as("Final+"), session.save_as("Final-")
    delete_save(first)
    assert session.save_as("Final-") == second and len(list_saves()) == 1


def test_a_loose_spelling_never_picks_between_two_saves():
    session = duel_session(keep=False)
    session.save_as("Final+")
    second = session.save_as("Final-")
    assert find_save("FINAL-") == second
    with pytest.raises(UserError, match="give the name exactly"):
        find_save("final")


def test_an_accent_is_the_same_however_it_is_composed():
    session = duel_session(keep=False)
    assert session.save_as("Cafe\u0301") == session.save_as("Caf\xe9")


@pytest.mark.parametrize(("name", "file"), [("Final+", "save-final.json"), ("Cafe\u0301", "save-cafe.json")])
def test_a_save_in_a_file_named_by_its_slug_is_found_and_replaced(name, file):
    write_save(folder() / file, evolve(duel_session(keep=False).to_save(), name=name))
    assert play_some(resume(name, keep=False)).save_as(name) == folder() / file
    assert moves_in(name) == 1 and len(list_saves()) == 1


def test_a_file_whose_name_cannot_be_read_is_left_alone():
    newer = duel_session(keep=False).save_as("Final+")
    newer.write_bytes(b'{"kind": "save", "format": 99}')
    assert duel_session(keep=False).save_as("Final-", replace=True) != newer
    assert b"99" in newer.read_bytes()


@pytest.mark.parametrize("name", ["Start", "Later"])
def test_two_copies_of_one_game_ask_before_replacing_each_others_save(name):
    start = duel_session(keep=False).save_as("Start")
    first, second = play_some(resume(start), 1), play_some(resume(start), 2)
    for writer, other in ((first, second), (second, first)):
        writer.save_as(name, replace=writer is second)
        writer.save_as(name)
        with pytest.raises(NameTaken, match="another sitting"):
            other.save_as(name)
        assert moves_in(name) == len(writer.recorder.moves)
