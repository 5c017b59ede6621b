"""Commands that the player is given to paste."""

import os
import shlex


def shell_command(*words: str) -> str:
    return " ".join(["kiclash", *map(_quoted, words)])


def _quoted(word: str) -> str:
    """Windows has no single quotes, and no double ones in a path."""
    quoted = shlex.quote(word)
    return f'"{word}"' if os.name == "nt" and quoted != word else quoted
