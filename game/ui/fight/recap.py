"""A round of a crowded bout runs to a hundred lines. This is the one line of it that a player needs."""

from collections import Counter
from collections.abc import Iterable

from game.combat.model import events as ev
from game.rules.decisions import Event
from game.ui.narration import figure
from game.ui.text import Line, line, listed


def recap(events: Iterable[Event], me: str, four_zeroes: bool = False) -> Line:
    """Who went for `me`, who fell and who arrived. Empty if none of that happened."""
    taken: Counter[str] = Counter()
    fallen, arrived, lost = [], [], 0
    for event in events:
        match event:
            case ev.Attacked() if event.target == me:
                taken[event.who] += 0
            case ev.Hit() if event.target == me:
                taken[event.who] += event.damage
            case ev.Damaged() if event.who == me:
                lost += event.amount
            case ev.Defeated():
                fallen.append(event.who)
            case ev.Arrived():
                arrived.append(event.who)
    blows = ", ".join(
        f"{who} hit you for {figure(amount, four_zeroes)}" if amount else f"{who} failed to hurt you"
        for who, amount in taken.most_common()
    )
    news = [f" {listed(names)} {did}." for did, names in (("fell", fallen), ("arrived", arrived)) if names]
    if (other := lost - taken.total()) > 0:
        news.insert(0, f" Other harm cost you {figure(other, four_zeroes)}.")
    if not (blows or news):
        return []
    return line(("key", "Meanwhile:"), ("strong", f" {blows}." * bool(blows)), *news)
