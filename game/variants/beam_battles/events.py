"""What beam battles add to a bout's record."""

from attrs import frozen

from game.rules.decisions import Event


@frozen
class Counterblasted(Event):
    who: str
    rival: str
    size: int
    against: int
    left: int
    """Of the stronger blast."""
    result: str
    """`stronger`, `weaker` or `even`."""


@frozen
class Rebounded(Event):
    who: str
    attacker: str
    size: int


@frozen
class BeamsLocked(Event):
    who: str
    rival: str
    size: int
    against: int


@frozen
class BeamSwelled(Event):
    who: str
    added: int
    size: int
    why: str
    """`pour`, `transform` or `revert`."""


@frozen
class BeamPushed(Event):
    who: str
    """Whom the centre moved away from; if it did not move, whoever pushed."""
    rival: str
    moves: int
    left: int
    """Between the centre and the rival."""
    result: str
    """`creeps`, `surges`, `held` or `outmatched`."""


@frozen
class BeamsParted(Event):
    who: str
    """Whose stream gave out."""
    rival: str
    why: str
    """`overrun`, `backfire`, `disengage` or `broken`."""


@frozen
class BombTicked(Event):
    rounds: int
    """Left after this one."""
