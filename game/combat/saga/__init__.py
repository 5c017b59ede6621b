"""What `saga` adds to a bout. None of it is on offer until a house rule grants it."""

from game.combat.saga import answers, clashes, combos, omens, wind_ups, wounds

__all__ = ["answers", "clashes", "combos", "omens", "wind_ups", "wounds"]
