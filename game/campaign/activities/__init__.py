"""Importing these modules registers the activities."""

from game.campaign.activities import days, encounters, growth, onward, shop, training, visits

__all__ = ["days", "encounters", "growth", "onward", "shop", "training", "visits"]
