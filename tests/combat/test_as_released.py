"""`book` and `arena` change only by correction. The figures are checksums of what release 1.0.0 plays.

After a correction, put in the new figures, and say in the commit which rule moved them.
"""

import json
import zlib

import pytest

from game.rules.ruleset import load_ruleset
from game.storage.saves.replays import event_data
from tests.support.chaos import random_play, wild_setup

BOUTS = 8


def checksum(rules):
    events = []
    for seed in range(BOUTS):
        for bout, choice in random_play(wild_setup(seed, rules), rules, seed):
            events += [*map(event_data, bout.events), str(choice)]
        events += map(event_data, bout.events)
    return zlib.crc32(json.dumps(events).encode())


@pytest.mark.parametrize(("name", "released"), [("book", 821257474), ("arena", 795016963)])
def test_random_play_comes_out_as_it_was_released(name, released):
    assert checksum(load_ruleset(name)) == released
