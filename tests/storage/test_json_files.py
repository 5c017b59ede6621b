import json

import pytest

from game.rules.errors import UserError
from game.storage.io.json_files import Format

NOTE = Format("note")
SEALED = Format("note", sealed=True)


@pytest.mark.parametrize("escaped", [True, False])
@pytest.mark.parametrize("control", ["\x1b", "\r", "\b", "\f", "\x7f", "\x9b", "\u202e"])
def test_a_control_character_is_refused_however_it_is_written(tmp_path, control, escaped):
    text = json.dumps({"kind": "note", "format": 1, "deep": [{"name": f"A{control}"}]}, ensure_ascii=escaped)
    (path := tmp_path / "note.json").write_text(text, encoding="utf-8")
    with pytest.raises(UserError, match="control character"):
        NOTE.read(path)


@pytest.mark.parametrize("indent", [None, 2])
def test_a_seal_holds_whatever_the_layout_and_breaks_with_any_edit(tmp_path, indent):
    text = SEALED.encode({"name": "Zoë", "life": 41}).decode()
    text = json.dumps(json.loads(text), indent=indent) if indent else text
    (path := tmp_path / "note.json").write_text(text)
    assert SEALED.read(path) == {"name": "Zoë", "life": 41}
    path.write_text(text.replace("41", "42", 1))
    with pytest.raises(UserError, match="changed outside the game"):
        SEALED.read(path)
