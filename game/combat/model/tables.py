"""The content tables that a bout reads."""

from typing import Annotated, Literal

from attrs import frozen

from game.combat.model.condition_names import Condition
from game.rules.effects import Effect, Entry
from game.rules.library import Table
from game.rules.schema import Count, IdIn, Layout, Positive


@frozen(kw_only=True, eq=False)
class ConditionEntry(Effect):
    kind: Literal["ailment", "threshold", "injury", "crippling", "boon", "state", ""] = "ailment"
    """A `state` only marks a situation."""
    bleeds: int = 0
    brings: Annotated[str, IdIn(or_blank=True)] = ""
    """Another condition, which lasts as long as this one."""
    demise: bool = False
    falls: bool = False


@frozen(kw_only=True)
class Sizes:
    """How a modifier scales: `GROUP-N` is its row with every figure in proportion to N."""

    name: str
    """With `{size}` for N."""
    listed: Positive
    """The size of the row itself."""
    most: Positive
    free: Count = 0
    """The part of a size that any attack has, such as its first target."""


@frozen(kw_only=True, eq=False)
class AttackModifier(Effect):
    """Bought for one attack, after `with`."""

    ki: int = 0
    needs: Annotated[str, IdIn("stats", or_blank=True)] = ""
    """A stat that the attacker must have."""
    family: str = ""
    """`physical` or `energy`, if it is only for those attacks."""
    rush: Literal["", "attack", "damage", "value"] = ""
    group: str = ""
    """An attack takes at most one from each group."""
    sizes: Sizes | None = None


@frozen(kw_only=True, eq=False)
class Weather(Effect):
    type: str = ""
    dc: int = 0
    """0 if there is nothing to resist."""
    lightning: bool = False
    churns: int = 0


@frozen(kw_only=True, eq=False)
class Terrain(Entry):
    glyph: Annotated[str, Layout.GLYPH]
    impact: int
    blocks: bool = False
    cover: int = 0
    floor: bool = False
    squares: Annotated[tuple[int, int], Layout.SPAN] = (1, 1)
    features: Annotated[tuple[int, int], Layout.SPAN] = (1, 1)


CONDITIONS = Table("conditions", ConditionEntry, relied_on=Condition)
STANCES = Table("stances", Effect)
ATTACK_MODIFIERS = Table("attack-modifiers", AttackModifier)
WEATHER = Table("weather", Weather)
TERRAIN = Table("terrain", Terrain)
