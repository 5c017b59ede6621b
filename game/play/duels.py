"""A lone bout between two sides, each a fighter or a team, and who plays whom."""

from collections.abc import Collection, Sequence

from game.combat.model.setup import Entrant, Setup, named_apart
from game.fighters.sheet import Sheet
from game.play.seats import HUMAN


def team_duel(first: Sequence[Sheet], second: Sequence[Sheet]) -> Setup:
    """In the tournament ring. A team is called after its first fighter."""
    sheets = named_apart([*first, *second])
    sides = sheets[: len(first)], sheets[len(first) :]
    return Setup(
        tuple(Entrant(sheet=each, team=side[0].name * (len(side) > 1)) for side in sides for each in side)
    )


def sides_of(setup: Setup) -> list[list[str]]:
    sides: dict[str, list[str]] = {}
    for entrant in setup.entrants:
        sides.setdefault(entrant.team or entrant.sheet.name, []).append(entrant.sheet.name)
    return list(sides.values())


def seats(setup: Setup, by_hand: Collection[str], player: str) -> dict[str, str]:
    """`player` has all who are not `by_hand`."""
    return {each.sheet.name: HUMAN if each.sheet.name in by_hand else player for each in setup.entrants}
