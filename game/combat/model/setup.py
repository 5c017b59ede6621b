"""Everything that is decided before a bout begins."""

from collections.abc import Collection, Iterable, Mapping

from attrs import evolve, field, frozen

from game.fighters.sheet import Sheet

Square = tuple[int, int]


@frozen(kw_only=True)
class Entrant:
    sheet: Sheet
    team: str = ""
    """By default, a side of one."""
    at: Square | None = None
    airborne: bool = False
    life: int | None = None
    ki: int | None = None
    fatigue: int = 0
    conditions: tuple[str, ...] = ()
    form: tuple[str, ...] = ()
    """Those that it is already in, at no cost."""
    stance: str = ""
    wear: Mapping[str, int] = field(factory=dict)
    """Break damage that gear has already taken."""
    scouted: Mapping[str, int] = field(factory=dict)
    """By enemy name: 1 knows their techniques, 2 their forms and items too."""
    arrives: int = 1
    """The round in which it joins."""
    contender: bool = True
    """If not, it is only a hazard: it cannot win, and need not be beaten."""


@frozen(kw_only=True)
class Ground:
    width: int = 12
    height: int = 8
    terrain: tuple[tuple[Square, str], ...] = ()
    floor: str = ""
    """A terrain that covers every other square."""


@frozen(kw_only=True)
class Goal:
    """Another way for one team to win, or to lose."""

    team: str
    survive: int = 0
    """Still standing after this round is a win."""
    protect: str = ""
    """This fighter's fall is a loss."""


@frozen(kw_only=True)
class Stage:
    """The public terms of a bout."""

    ground: Ground = Ground()
    ring: bool = False
    """A tournament ring, which the ring's house rules apply to."""
    weather: tuple[str, ...] = ("clear",)
    moon: bool = False
    order: tuple[str, ...] = ()
    """A fixed turn order, in place of initiative."""
    ambush: str = ""
    """The team that may surprise the others."""
    survivors: int = 1
    """The bout ends when this many sides are left."""
    goal: Goal | None = None
    round_limit: int = 0
    """0 for the ruleset's own."""


RING = Stage(ring=True)


@frozen
class Setup:
    entrants: tuple[Entrant, ...]
    stage: Stage = RING


def free_name(name: str, taken: Collection[str]) -> str:
    """The name or, if that is `taken` (in lower case), the same with the first number that is free."""
    names = (name if n == 1 else f"{name[:37]} {n}" for n in range(1, len(taken) + 2))
    return next(each for each in names if each.casefold() not in taken)


def named_apart(sheets: Iterable[Sheet]) -> list[Sheet]:
    """Number any repeated names, since choices and events refer to fighters by name."""
    result: list[Sheet] = []
    for sheet in sheets:
        taken = {other.name.casefold() for other in result}
        result.append(evolve(sheet, name=free_name(sheet.name, taken)))
    return result


def duel(first: Sheet, second: Sheet) -> Setup:
    """Two fighters in the tournament ring."""
    return Setup(tuple(Entrant(sheet=sheet) for sheet in named_apart([first, second])))
