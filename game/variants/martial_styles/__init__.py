"""Martial styles: manoeuvres bought one by one, power attacks shaped on the fly, and initiative by mind."""

from game.variants.martial_styles import deflection, initiative, manoeuvres, power

__all__ = ["deflection", "initiative", "manoeuvres", "power"]

BUILDS_ON = ("game.variants.sized_blasts",)
