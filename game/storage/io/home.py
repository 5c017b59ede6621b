"""Where a player's saves, replays and settings are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """`KICLASH_HOME`, or the platform's data folder. It need not exist yet."""
    # Path.expanduser would raise on an unknown user.
    chosen = os.path.expanduser(os.environ.get("KICLASH_HOME", ""))  # noqa: PTH111
    return Path(chosen or user_data_path("kiclash", appauthor=False))
