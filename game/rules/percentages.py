"""A chance, as the player is told it."""


def percent(chance: float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if chance < 1e-6 or chance > 1 - 1e-6:
        return f"{chance:.0%}"
    return "<1%" if chance < 0.005 else f"{min(chance, 0.99):.0%}"
