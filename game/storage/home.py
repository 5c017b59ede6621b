"""Where a player's saves, replays and settings are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """`KICLASH_HOME`, or the platform's data folder. It need not exist yet."""
    return Path(os.environ.get("KICLASH_HOME") or user_data_path("kiclash", appauthor=False))
