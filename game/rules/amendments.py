"""The tables of house rules and variants, and of the rulesets that are made of them."""

from typing import Annotated, Any

from attrs import field, frozen

from game.rules.effects import Effect, Entry
from game.rules.library import Table
from game.rules.schema import IdIn, Layout


@frozen(kw_only=True, eq=False)
class Amendment(Effect):
    """A house rule or a variant. As an effect, it bears on every fighter."""

    dials: Annotated[dict[str, Any], Layout.DIALS] = field(factory=dict)
    content: Annotated[dict[str, Any], Layout.PATCH] = field(factory=dict)
    """A patch over the content tables."""
    replaces: tuple[str, ...] = ()
    """Parts of the book that it takes over. Two variants cannot take over the same one."""


@frozen(kw_only=True, eq=False)
class Preset(Entry):
    house_rules: tuple[Annotated[str, IdIn("house-rules")], ...] = ()
    variants_play_on: Annotated[str, IdIn(or_blank=True)] = ""
    """The ruleset that takes its place when a variant is on, if variants cannot run on it."""


HOUSE_RULES = Table("house-rules", Amendment)
VARIANTS = Table("variants", Amendment)
PRESETS = Table("rulesets", Preset)
