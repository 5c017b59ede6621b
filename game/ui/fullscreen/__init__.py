"""The full-screen front end. Its controller and its layout know nothing of prompt_toolkit."""

from game.ui.fullscreen.application import FullScreen, run

__all__ = ["FullScreen", "run"]
