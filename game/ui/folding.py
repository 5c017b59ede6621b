"""Folds a long run of items such as `Adept (Finesse)`, `Adept (Spot)` into one row that opens them."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from game.ui.dialogs import Picker
from game.ui.model import BACK, Go, Item, Notice, Screen, Swap
from game.ui.text import unstyled

_WORTH_FOLDING = 3


def folded(items: Sequence[Item]) -> list[Item]:
    families: dict[str, list[Item]] = {}
    for item in items:
        families.setdefault(unstyled(item.label).partition(" (")[0], []).append(item)
    return [
        item
        for name, family in families.items()
        for item in (family if len(family) < _WORTH_FOLDING else [_fold(name, family)])
    ]


def _fold(name: str, family: Sequence[Item]) -> Item:
    first = next((each for each in family if not each.refusal), family[0])
    inside = [evolve(each, act=partial(_and_return, each)) for each in family]
    return evolve(first, label=f"{name}…", act=lambda: Picker(name, lambda: inside), words=[name])


def _and_return(item: Item) -> Go:
    go = item.act()
    if isinstance(go, Notice):
        return evolve(go, then=BACK)
    return Swap(go) if isinstance(go, Screen) else BACK
