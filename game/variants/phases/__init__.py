"""Phases: four to a round, each with a random order and 1 to 4 actions, taken one at a time."""

from game.variants.phases import moves, quick, schedule

__all__ = ["moves", "quick", "schedule"]
