"""Who meets whom, for campaigns and quick brackets alike. Importing a format's module registers it."""

from game.brackets import knockout

__all__ = ["knockout"]
