"""Beam battles: blasts of a chosen size, shields that reflect, counterblasts, and streams that lock."""

from game.variants.beam_battles import battle, binding, bomb, counterblasts, shields, streams

__all__ = ["battle", "binding", "bomb", "counterblasts", "shields", "streams"]

BUILDS_ON = ("game.variants.sized_blasts",)
