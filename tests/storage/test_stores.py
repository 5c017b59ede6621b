from game.storage.io.home import home as find_home
from game.storage.saves.hall import Honour, add_honour, read_hall
from game.storage.saves.settings import Settings, load_settings, save_settings
from tests.support.sessions import short_duel


def test_home_is_the_platforms_data_folder_unless_told(home, monkeypatch):
    assert find_home() == home
    monkeypatch.delenv("KICLASH_HOME")
    assert find_home().name == "kiclash" and find_home().is_absolute()


def test_settings_are_kept():
    assert load_settings() == Settings()
    save_settings(Settings(ascii=True, orders={"counter": "never"}))
    assert load_settings() == Settings(ascii=True, orders={"counter": "never"})


def test_a_bad_setting_costs_only_itself(home):
    home.mkdir()
    text = '{"kind": "settings", "format": 1, "ascii": true, "orders": 3, "later": 1}'
    (home / "settings.json").write_text(text, encoding="utf-8")
    assert load_settings() == Settings(ascii=True)
    (home / "settings.json").write_bytes(b"\xff\x00")
    assert load_settings() == Settings()


def test_the_hall_lists_each_game_once_newest_first_past_a_damaged_entry(home):
    sheet = short_duel().entrants[0].sheet
    first, second = (Honour(saved=f"2026-01-0{day}", record={"wins": day}, sheet=sheet) for day in (1, 2))
    for game, honour in (("a", second), ("a", first), ("b", second)):
        add_honour(game, honour)
    (home / "hall" / "c.json").write_bytes(b"{")
    assert read_hall() == [second, first]
