"""The content tables that a bout reads."""

from attrs import frozen

from game.combat.model.condition_names import Condition
from game.rules.effects import Effect, Entry
from game.rules.library import Table


@frozen(kw_only=True, eq=False)
class ConditionEntry(Effect):
    kind: str = "ailment"
    """Or `threshold`, `injury`, `crippling`, `boon`, or `state` for those that only mark a situation."""
    bleeds: int = 0
    brings: str = ""
    """Another condition, which lasts as long as this one."""
    demise: bool = False
    falls: bool = False


@frozen(kw_only=True, eq=False)
class AttackModifier(Effect):
    """Bought for one attack, after `with`."""

    ki: int = 0
    needs: str = ""
    """A stat that the attacker must have."""
    family: str = ""
    """`physical` or `energy`, if it is only for those attacks."""
    rush: str = ""
    group: str = ""
    """An attack takes at most one from each group."""


@frozen(kw_only=True, eq=False)
class Weather(Effect):
    type: str = ""
    dc: int = 0
    """0 if there is nothing to resist."""
    lightning: bool = False
    churns: int = 0


@frozen(kw_only=True, eq=False)
class Terrain(Entry):
    glyph: str
    impact: int
    blocks: bool = False
    cover: int = 0
    floor: bool = False
    squares: tuple[int, int] = (1, 1)
    features: tuple[int, int] = (1, 1)


CONDITIONS = Table("conditions", ConditionEntry, relied_on=Condition)
STANCES = Table("stances", Effect)
ATTACK_MODIFIERS = Table("attack-modifiers", AttackModifier)
WEATHER = Table("weather", Weather)
TERRAIN = Table("terrain", Terrain)
