"""Files that are no use, given to each command that reads saves, replays or entrants."""

import pytest

from game.rules import limits
from game.storage.saves.replays import write_replay
from tests.support.sessions import duel_session, kiclash

COMMANDS = {
    "resume": ["resume"],
    "replay": ["replay"],
    "verify": ["replay", "--verify"],
    "bracket": ["bracket", "--seed", "1", "--entrants"],
}
CONTENTS = {
    "empty": b"",
    "binary": bytes(range(256)) * 9,
    "nuls": bytes(999),
    "nested": b'{"a":' * 100_000,
    "list": b"[1, 2]",
    "other-json": b'{"format": 1}',
    "hollow-save": b'{"kind": "save", "format": 1}',
    "hollow-replay": b'{"kind": "replay", "format": 1, "steps": 5}',
    "long-number": b'{"format": ' + b"9" * 9999 + b"}",
    "escapes": b'{"kind": "\\u001b[2J", "format": 1}',
    "fighter": b'name = "Bo"\nrace = "saiyan"\n',
}


def refusal(command, path):
    refused = kiclash(*COMMANDS[command], path)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert path.name in refused.stderr and "\x1b" not in refused.stderr and len(refused.stderr) < 1000
    return refused.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_useless_files(command, tmp_path):
    for name, content in CONTENTS.items():
        (tmp_path / name).write_bytes(content)
        refusal(command, tmp_path / name)
    assert "cannot be read" in refusal(command, tmp_path / "missing.json")
    assert "cannot be read" in refusal(command, tmp_path)


@pytest.mark.parametrize("command", COMMANDS)
def test_an_oversized_file(command, tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(limits.SAVE_BYTES + 1)
    assert " MB" in refusal(command, tmp_path / "huge.json")


def test_files_cut_short_or_of_the_other_kind(tmp_path):
    session = duel_session()
    save, replay = session.saver.path, tmp_path / "bout.json"
    write_replay(replay, session.replay())
    assert "is a save file" in refusal("replay", save)
    assert "is a replay file" in refusal("resume", replay)
    assert "CSV" in refusal("bracket", save)
    for command, path in (("resume", save), ("replay", replay), ("verify", replay)):
        path.write_bytes(path.read_bytes()[:-50])
        assert "cut short" in refusal(command, path)


def test_nothing_to_resume():
    refused = kiclash("resume")
    assert refused.exit_code == 2 and "no saved game" in refused.stderr
