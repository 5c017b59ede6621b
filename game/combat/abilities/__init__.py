"""The part of each trait, merit and technique that a number cannot say. Importing these registers it."""

from game.combat.abilities import consequences, merits, techniques, traits

__all__ = ["consequences", "merits", "techniques", "traits"]
