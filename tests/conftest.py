import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the saves of whoever runs it."""
    monkeypatch.setenv("KICLASH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
