"""What can happen in a bout. Fighters are given by name; conditions, forms, gear and weather by id.

They have no slots, since attrs fills a frozen class's slots slowly.
"""

from attrs import frozen

from game.combat.model.setup import Square
from game.rules.decisions import Event
from game.rules.dice import Pool, Throw
from game.rules.parts import Part


@frozen(slots=False)
class RoundBegan(Event):
    round: int
    """0 is the surprise round."""
    order: tuple[str, ...]


@frozen(slots=False)
class TurnBegan(Event):
    who: str


@frozen(slots=False)
class Arrived(Event):
    who: str
    at: Square


@frozen(slots=False)
class WeatherChanged(Event):
    weather: tuple[str, ...]


@frozen(slots=False)
class FieldClosed(Event):
    margin: int


@frozen(slots=False)
class Rolled(Event):
    who: str
    label: str
    pool: Pool
    throw: Throw
    parts: tuple[Part, ...] = ()
    dc: int | None = None


@frozen(slots=False)
class DieRolled(Event):
    who: str
    label: str
    face: int


@frozen(slots=False)
class Attacked(Event):
    who: str
    target: str
    verb: str
    move: str
    family: str
    ki: int
    extras: tuple[str, ...] = ()
    how: str = "action"
    """Or `counter`, `held` or `clash`."""
    charges: int = 0


@frozen(slots=False)
class Missed(Event):
    who: str
    target: str


@frozen(slots=False)
class Hit(Event):
    """Followed by Damaged, unless `damage` is 0."""

    who: str
    target: str
    move: str
    how: str
    """As in Attacked, or `area` or `reflected`."""
    successes: int
    """Damage successes, before soak."""
    soaked: int
    value: tuple[Part, ...]
    damage: int


@frozen(slots=False)
class Deflected(Event):
    who: str
    attacker: str
    reflected: bool


@frozen(slots=False)
class Clashed(Event):
    who: str
    rival: str
    exchanges: tuple[tuple[int, int, int], ...]
    """Each is the neutral target, then the two Duel Rates."""
    winner: str


@frozen(slots=False)
class Damaged(Event):
    who: str
    amount: int
    life: int
    cause: str
    by: str = ""


@frozen(slots=False)
class KiLost(Event):
    """Anything but the price of an attack."""

    who: str
    amount: int
    cause: str


@frozen(slots=False)
class Recovered(Event):
    who: str
    life: int
    ki: int
    cause: str


@frozen(slots=False)
class ThresholdReached(Event):
    who: str
    threshold: str


@frozen(slots=False)
class Steadfast(Event):
    who: str
    passed: bool


@frozen(slots=False)
class Devastated(Event):
    who: str
    injury: str
    """Empty for a glancing blow."""


@frozen(slots=False)
class ConditionGained(Event):
    who: str
    condition: str


@frozen(slots=False)
class ConditionLost(Event):
    who: str
    condition: str


@frozen(slots=False)
class RushGained(Event):
    who: str


@frozen(slots=False)
class Moved(Event):
    who: str
    start: Square
    end: Square
    airborne: bool
    how: str
    """The verb, or `knockback`, `dragged` or `fall`."""


@frozen(slots=False)
class StanceTaken(Event):
    who: str
    stance: str


@frozen(slots=False)
class Charged(Event):
    who: str
    move: str
    charges: int


@frozen(slots=False)
class ChargeSlipped(Event):
    who: str
    charges: int
    """What is left."""


@frozen(slots=False)
class WoundUp(Event):
    """Its release is an Attacked whose `how` is `wound-up`, or `clash` if it has won one."""

    who: str
    move: str
    target: str
    ki: int = 0


@frozen(slots=False)
class WindUpLost(Event):
    who: str
    move: str
    why: str
    """`broken`, or `no-target` once its target has fallen."""


@frozen(slots=False)
class ClashBegan(Event):
    """It ends with a Clashed that has no exchanges."""

    who: str
    move: str
    rival: str
    rival_move: str


@frozen(slots=False)
class ClashBeat(Event):
    who: str
    """Who took the beat."""
    rival: str
    played: str
    against: str
    """Each is `hold`, `pour` or `rush`."""
    score: tuple[int, int]


@frozen(slots=False)
class PhaseBegan(Event):
    """A boss's phase, counted from 1 at its entrance. With no `who`, one of the variant `phases`."""

    phase: int
    order: tuple[str, ...] = ()
    actions: tuple[int, ...] = ()
    shares: str = ""
    """The two, side by side, for the announcer."""
    who: str = ""
    title: str = ""
    summary: str = ""


@frozen(slots=False)
class Foretold(Event):
    """An omen is announced, by its name."""

    who: str
    omen: str
    squares: tuple[Square, ...]
    target: str
    turns: int = 1
    summary: str = ""


@frozen(slots=False)
class Befell(Event):
    """An omen is due. If it rolls an attack, an Attacked whose verb is `omen` follows."""

    who: str
    omen: str
    squares: tuple[Square, ...]
    target: str
    """Empty if it catches nobody."""


@frozen(slots=False)
class Foiled(Event):
    who: str
    omen: str
    how: str
    """`broken`, `missed`, `empty` if it caught nobody, or `cancelled` by a trigger."""


@frozen(slots=False)
class Summoned(Event):
    who: str
    leader: str
    at: Square
    life: int


@frozen(slots=False)
class GroundChanged(Event):
    who: str
    ground: str
    squares: tuple[Square, ...]
    how: str
    """`spread` or `cleared`."""


@frozen(slots=False)
class Said(Event):
    who: str
    words: str


@frozen(slots=False)
class RankGained(Event):
    """A further rank of a condition."""

    who: str
    condition: str
    rank: int


@frozen(slots=False)
class Transformed(Event):
    who: str
    form: str


@frozen(slots=False)
class Reverted(Event):
    who: str
    form: str
    why: str
    """`choice`, `stress`, `sustain` or `spent`."""


@frozen(slots=False)
class AuraChanged(Event):
    who: str
    aura: str
    raised: bool


@frozen(slots=False)
class GearBroke(Event):
    who: str
    gear: str


@frozen(slots=False)
class Acted(Event):
    """A lesser action, named by its verb, with the outcome of its roll if it had one."""

    who: str
    verb: str
    name: str = ""
    target: str = ""
    succeeded: bool = True


@frozen(slots=False)
class Defeated(Event):
    who: str
    how: str
    """`knockout`, `ring-out`, `surrender`, `demise`, `death-attack`, `self-destruct` or `routed`."""
    by: str = ""


@frozen(slots=False)
class BoutEnded(Event):
    """Also kept as the bout's `outcome`."""

    winners: tuple[str, ...]
    how: str
    """`knockout`, `decision`, `ring-out`, `surrender` or `goal`."""
    rounds: int
    ranking: tuple[str, ...]
    """Every contender, best first."""
