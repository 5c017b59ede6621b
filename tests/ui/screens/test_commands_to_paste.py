import os
import shlex

import pytest

from game.ui.dialogs import Page
from game.ui.history_text import challenge
from tests.support.campaigns import begin, fight
from tests.support.sitting import Sitting

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the quoting is a POSIX shell's")


def command_in(sitting):
    return next(line for line in sitting.text.splitlines() if line.startswith("kiclash "))


def test_an_exported_fighters_path_is_safe_from_the_shell(tmp_path):
    sitting = Sitting(["duel", "you", "build me a", "saiyan", "export", "$HOME’s.toml"])
    assert command_in(sitting) == f"kiclash duel '{tmp_path}/$HOME’s.toml'"


def test_a_long_challenge_stays_one_line(pushovers):
    seed = "a seed of several words, for a friend"
    campaign = begin("arena", seed=seed, difficulty="moderate")
    fight(campaign, won=False)
    words = shlex.split(command_in(Sitting([], lambda app: Page("End", challenge(campaign)))))
    assert seed in words and words[-2:] == ["--rules", "arena"]
