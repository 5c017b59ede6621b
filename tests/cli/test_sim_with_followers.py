"""`sim` counts how a duel felt, and a boss's followers are no part of that."""

import json

import pytest

from tests.support.sessions import kiclash


@pytest.mark.parametrize("enemy", ["mother-blight", "frost-guard"])
def test_followers_come_and_go_without_stopping_it(enemy):
    result = kiclash(
        "sim", "aya", enemy, "--rules", "saga", "--runs", "3", "--jobs", "1", "--seed", "1", "--json"
    )
    assert sum(json.loads(result.stdout)["wins"]) == 3
