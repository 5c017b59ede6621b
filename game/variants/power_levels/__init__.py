"""Power levels: scouters, gales, borrowed actions, a timed Super Saiyan, and powers bought one by one."""

from game.variants.power_levels import defences, forms, powers, reading, sky

__all__ = ["defences", "forms", "powers", "reading", "sky"]
