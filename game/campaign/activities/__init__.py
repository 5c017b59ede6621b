"""Importing these modules registers the activities."""

from game.campaign.activities import days, encounters, growth, onward, shop, training

__all__ = ["days", "encounters", "growth", "onward", "shop", "training"]
