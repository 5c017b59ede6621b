"""`book` and `arena` change only by correction. The figures are checksums of what they now play.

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


@pytest.mark.parametrize(("name", "released"), [("book", 3035021311), ("arena", 2707023309)])
def test_random_play_comes_out_as_it_was_last_corrected(name, released):
    assert checksum(load_ruleset(name)) == released
