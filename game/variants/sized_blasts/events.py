"""What measured blasts and shields add to a bout's record. Amounts are in the variant's own unit."""

from attrs import frozen

from game.rules.decisions import Event


@frozen
class BlastLoosed(Event):
    """A blast that nobody has just declared: a stray, a leftover or one that was waiting."""

    who: str
    target: str
    size: int
    how: str


@frozen
class ShieldRaised(Event):
    who: str
    shield: str
    size: int
    facing: str
    """Whom it stands against: a name, or `everyone`."""


@frozen
class ShieldTested(Event):
    who: str
    shield: str
    size: int
    against: int
    left: int
    """What gets past it."""
    result: str
    """`pierced` or `held`."""


@frozen
class ShieldDropped(Event):
    who: str
    shield: str
    why: str
    """`choice`, `overpowered` or `struck`."""
