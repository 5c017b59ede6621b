import pytest

from tests.support.campaigns import Quitter


@pytest.fixture(autouse=True)
def favour(monkeypatch):
    """Off-screen bouts end by surrender. The villain never gives up, unless a test favours someone else."""

    def favouring(favoured):
        monkeypatch.setattr("game.campaign.fights.load_player", lambda name: Quitter(favoured))

    favouring(lambda fighter: fighter.sheet.role == "villain")
    return favouring
