"""The full-screen front end. Only `application`, `editor` and `keys` know about prompt_toolkit."""

from game.ui.fullscreen.application import FullScreen, run

__all__ = ["FullScreen", "run"]
