"""Windows will not rename or delete a file while a virus scanner or an indexer has it open."""

import sys
import time
from collections.abc import Callable

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
"""Seconds. Each autosave to a file that stays locked costs the player their sum."""


def once_let_go(change: Callable[[], object]) -> None:
    """Elsewhere a refusal is lasting, and so is raised at once."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        try:
            change()
            return
        except PermissionError:
            time.sleep(pause)
    change()
