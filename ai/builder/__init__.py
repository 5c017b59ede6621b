"""Makes legal, sensible fighters, and spends their XP."""

from ai.builder.standard import StandardBuilder

__all__ = ["StandardBuilder"]
