"""A figure as the terms that make it up, so that it can be explained."""

from collections.abc import Iterable
from typing import NamedTuple


class Part(NamedTuple):
    """One term of a total."""

    source: str
    amount: int


def total(parts: Iterable[Part]) -> int:
    figure = 0
    for part in parts:
        figure += part.amount
    return figure
