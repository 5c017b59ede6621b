"""Who meets whom, for campaigns and quick brackets alike. Importing a format's module registers it."""

from game.brackets import groups, knockout, round_robin, swiss

__all__ = ["groups", "knockout", "round_robin", "swiss"]
