import pytest

from tests.support.sitting import let_everyone_quit


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("KICLASH_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def pushovers(monkeypatch):
    let_everyone_quit(monkeypatch)
