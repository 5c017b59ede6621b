"""The Python interface is what its page describes, and no more."""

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
