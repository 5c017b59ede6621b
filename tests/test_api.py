"""The Python interface is what its page describes, and no more."""

import json
import pickle
import re
from pathlib import Path

import pytest

from game import api

PAGE = (Path(__file__).parent.parent / "docs/bots.md").read_text(encoding="utf-8")


def test_every_exported_name_is_described():
    assert [name for name in api.__all__ if not re.search(rf"`{name}[`(]", PAGE)] == []


def test_the_script_on_the_page_runs(capsys):
    exec(re.findall(r"```python\n(.*?)```", PAGE, re.S)[-1], {})
    assert re.fullmatch(r"(Aya|Torrin).* wins by [a-z-]+ in round \d+\n", capsys.readouterr().out)


def test_a_bad_name_is_a_user_error_that_names_the_nearest():
    with pytest.raises(api.UserError) as raised:
        api.find_fighter("torin", 50, api.choose_ruleset())
    assert "torrin" in raised.value.problems[0]


@pytest.mark.parametrize("name", api.__all__)
def test_every_name_can_be_sent_to_another_process(name):
    assert pickle.loads(pickle.dumps(getattr(api, name))) is getattr(api, name)


def test_a_fighters_stats_can_be_read_as_the_dict_that_they_were_in_1_0():
    rules = api.choose_ruleset()
    sheets = [api.find_fighter(key, 0, rules) for key in ("aya", "torrin")]
    players = {sheet.name: api.load_player("rookie") for sheet in sheets}
    stats = api.play_out(api.duel(*sheets), rules, 1, players)["Aya"].stats
    figures = {key: stats[key] for key in rules.rows("stats")}
    assert isinstance(stats, dict) and stats == stats.copy() == json.loads(json.dumps(stats)) == figures
    assert pickle.loads(pickle.dumps(stats)).life == figures["life"]
    assert (list(stats), list(stats.values())) == (list(figures), list(figures.values()))
    assert ("life" in stats, "luck" in stats, len(stats)) == (True, False, len(figures))
    assert (stats.get("life"), stats.get("luck"), stats.get("luck", 3)) == (figures["life"], None, 3)
