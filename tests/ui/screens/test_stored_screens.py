"""What the screens make of the settings file and the hall of fame."""

import pytest

from game.fighters.sheet import Sheet
from game.rules.errors import UserError
from game.storage.saves.hall import Honour, add_honour
from game.storage.saves.settings import Settings, load_settings
from game.ui.app import App
from tests.support.hand_written import written
from tests.support.sessions import BOOK, kiclash
from tests.support.sitting import Sitting

HEAD = '{"kind": "settings", "format": 1, '
MISTAKES = {
    "damaged or cut short": HEAD + '"ascii": tru}',
    "expected true or false": HEAD + '"ascii": "yes"}',
    "did you mean 'ascii'": HEAD + '"asci": true}',
    "did you mean 'always'": HEAD + '"orders": {"counter": "alwys"}}',
    "newer version": '{"kind": "settings", "format": 99}',
}


@pytest.mark.parametrize("complaint", MISTAKES)
def test_a_faulty_settings_file_is_reported_and_left_as_it_is(complaint, home):
    path = written(home / "settings.json", MISTAKES[complaint])
    start, options, changed, _ = " ".join(kiclash(typed="settings\nanimation\n").stdout.split()).split(">")
    assert complaint in start and complaint in options
    assert "only until you quit" in changed and "Animation off" in changed
    assert path.read_text(encoding="utf-8") == MISTAKES[complaint]


def test_a_change_that_could_not_be_written_goes_with_the_next(home):
    path, app = written(home / "settings.json", "{"), App(BOOK)
    with pytest.raises(UserError):
        app.change(ascii=True)
    path.unlink()
    app.change(animation=False)
    assert load_settings() == Settings(ascii=True, animation=False)


def test_two_copies_keep_each_others_settings():
    first, second = App(BOOK), App(BOOK)
    first.change(ascii=True, orders={"counter": "never"})
    second.change(animation=False, orders={"lucky": "always"})
    first.change(four_zeroes=True)
    orders = {"counter": "never", "lucky": "always"}
    assert load_settings() == Settings(ascii=True, animation=False, four_zeroes=True, orders=orders)


def test_an_unreadable_champion_is_listed_with_the_reason(home):
    written(home / "hall" / "torn.json", "{")
    sitting = Sitting(["hall of fame", "? 1"])
    assert "torn (no: unreadable)" in " ".join(sitting.text.split()) and "cut short" in sitting.said
    assert "plinths" not in sitting.text


@pytest.mark.parametrize("own", [{"race": "oni"}, {"role": "referee"}])
def test_a_champion_from_a_pack_that_is_not_loaded_is_refused_in_words(own):
    add_honour("game", Honour(saved="2026-01-01", record={}, sheet=Sheet(name="Zed", **own)))
    assert "Zed was made with a content pack" in Sitting(["hall of fame", "1"]).said
