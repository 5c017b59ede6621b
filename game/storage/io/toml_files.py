"""Reads and writes the TOML files that people edit by hand."""

import json
import os
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomli_w

from game.rules import limits
from game.rules.reader import Shape, expected, mistake
from game.rules.spelling import folded, shortened
from game.storage.io.atomic import write_atomically
from game.storage.io.text_files import read_text

FORMAT = 1
_DEEPEST = 20
# The parser's time grows with the square of a dotted key's length.
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.){0,99}+"|'[^'\n]{0,99}+')[ \t]*+){64}""")
_SLIPS = {
    "[“”‘’]": "it holds curly quotes; type straight ones",
    "\N{NO-BREAK SPACE}": "it holds a no-break space; type a plain one",
    r"^\w++(?: ++\w++)++ *=": "a key with a space needs quotes, or _ for the space",
    r"^[\w -]++:": "write = in place of the colon",
    r"^[\w -]++= *+(?!true|false)[^\W\d]": "text needs quotes",
}
_TELLTALE_KEYS = {
    "fighter": {"race", "attributes", "skills", "menace"},
    "scenario": {"fighters", "steps"},
    "rules": {"houserules", "base", "without"},
}


def looks_like_file(ref: str, folder: Path = Path()) -> bool:
    """Whether a word that is no id was meant as a path, even if nothing is there."""
    # Path.is_file would raise on a name that is too long for the system.
    return ref.casefold().endswith(".toml") or "/" in ref or "\\" in ref or os.path.isfile(folder / ref)  # noqa: PTH113


def read_toml(path: Path, kind: str) -> dict[str, Any]:
    """`kind` is the sort of file that is wanted, such as `fighter`."""
    return parse_toml(read_text(path, limits.HAND_WRITTEN_BYTES, f"a {kind} file", "TOML"), str(path), kind)


def parse_toml(text: str, place: str, kind: str) -> dict[str, Any]:
    too_deep = mistake(place, f"nested more than {_DEEPEST} levels deep")
    if text.lstrip().startswith("{"):
        raise mistake(place, f"this is JSON, like a save or a replay; a {kind} file is TOML")
    if _LONG_KEY.search(text):
        raise too_deep
    try:
        data = tomllib.loads(unicodedata.normalize("NFC", text))
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise mistake(place, f"not valid TOML: {str(error)[:200]}{_line_at_fault(text, error)}") from None
    if not data:
        raise mistake(place, f"the {kind} file is empty")
    if _is_deeper(data, _DEEPEST):
        raise too_deep
    keys = {folded(key) for key in data}
    seems = [other for other, telltales in _TELLTALE_KEYS.items() if telltales & keys]
    if seems and kind in _TELLTALE_KEYS and kind not in seems:
        raise mistake(place, f"this looks like a {seems[0]} file, not a {kind} file")
    return data


def _line_at_fault(text: str, error: ValueError) -> str:
    found = re.search(r"\(at line (\d+), column \d+\)$", str(error))
    line = text.split("\n")[int(found[1]) - 1].strip() if found else ""
    slips = "".join(f" ({advice})" for slip, advice in _SLIPS.items() if re.search(slip, line))
    return f": {shortened(line)}{slips}" if line else ""


def _is_deeper(value: Any, levels: int) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return levels < 0 or any(_is_deeper(each, levels - 1) for each in inner)


def _format_number(value: Any, place: str) -> int:
    if type(value) is not int or value != FORMAT:
        raise expected(f"{FORMAT}, the only format that this version reads", value, place)
    return value


FORMAT_KEY: dict[str, Shape] = {"format": _format_number}


def toml_text(data: Mapping[str, Any]) -> str:
    return tomli_w.dumps(data)


def inline(value: Any) -> str:
    """Texts, numbers, lists and tables on one line, as people write a step's dice."""
    if isinstance(value, Mapping):
        pairs = (
            f"{key if key.isascii() and key.isidentifier() else inline(key)} = {inline(each)}"
            for key, each in value.items()
        )
        return f"{{ {', '.join(pairs)} }}"
    return json.dumps(value, ensure_ascii=False)


def write_text(text: str, path: Path) -> None:
    write_atomically(path, text.replace("\n", os.linesep).encode(), make_folder=False)
