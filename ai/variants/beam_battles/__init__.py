"""Tactics for `beam-battles`."""

from ai.variants.beam_battles import answers, battle, openings

__all__ = ["answers", "battle", "openings"]
