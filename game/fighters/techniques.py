"""Signature techniques: their prices, and the effects that their options add up to (p.52-59)."""

from collections.abc import Mapping
from typing import Annotated, Literal

from attrs import evolve, field, frozen

from game.fighters.sheet import Technique
from game.fighters.stat_names import Stat
from game.rules import limits
from game.rules.effects import Effect, Entry, Trigger
from game.rules.library import Library, Table
from game.rules.schema import Amount, Between, Count, HookParameters, Hooks, Layout, StatKey

BASE_XP = 10
SAVE_DC_XP = 4
_AURA_SUSTAIN = 2

Family = Literal["physical", "energy", "aura"]
Area = Literal["", "cone", "burst", "splash"]
Ladders = Mapping[StatKey, Annotated[tuple[Amount, ...], Layout.FILLED]]


@frozen(kw_only=True, eq=False)
class Kind(Effect):
    """A type of technique, or a basic attack. Its modifiers bear on that attack alone."""

    family: Family
    ki: int
    xp: int = 0
    manipulation: Annotated[int, Between(0, limits.DOTS)] = 0
    area: Area = ""


@frozen(kw_only=True, eq=False)
class Option(Entry):
    """An advantage, or a disadvantage. Each list holds one figure for each rank."""

    xp: Annotated[tuple[Count, ...], Layout.FILLED]
    """What each further rank costs, or refunds."""
    families: Annotated[tuple[Family, ...], Layout.FILLED] = ("physical", "energy")
    single_target: bool = False
    offered: bool = True
    """In the workshop."""
    modifiers: Ladders = field(factory=dict)
    """The totals at each rank."""
    in_aura: Ladders = field(factory=dict)
    """Takes the place of `modifiers` in an aura, where they differ."""
    hooks: Hooks = ()
    parameters: HookParameters = field(factory=dict)
    triggers: Mapping[str, Trigger] = field(factory=dict)

    @property
    def ranks(self) -> int:
        return len(self.xp)


@frozen
class Price:
    xp: int
    """List price, before any discount."""
    ki: int
    """Everything that one use takes off the meter."""
    sustain: int
    influx: int
    """The part of `ki` that counts against Influx."""
    life: int


KINDS = Table("technique-kinds", Kind)
ADVANTAGES = Table("advantages", Option)
DISADVANTAGES = Table("disadvantages", Option)


def price_of(technique: Technique, library: Library) -> Price:
    kind = library[KINDS][technique.kind]
    bought = kind.xp + SAVE_DC_XP * (technique.save_dc - 1)
    bought += sum(sum(library[ADVANTAGES][key].xp[:rank]) for key, rank in technique.advantages.items())
    refund = sum(sum(library[DISADVANTAGES][key].xp[:rank]) for key, rank in technique.disadvantages.items())
    ranks = [rank for rank in technique.advantages.values() if rank]
    influx = kind.ki + sum(ranks)
    ki_drain, life_drain = _vitality_drain(technique)
    return Price(
        xp=BASE_XP + max(0, bought - refund),
        ki=influx + ki_drain,
        sustain=_AURA_SUSTAIN + sum(1 + rank for rank in ranks) if kind.family == "aura" else 0,
        influx=influx,
        life=life_drain,
    )


def _vitality_drain(technique: Technique) -> tuple[int, int]:
    """Ki and Life lost on each use: a second rank adds 3, or takes the other meter too (p.59)."""
    rank = technique.disadvantages.get("vitality-drain", 0)
    if not rank:
        return 0, 0
    extra = 3 * (rank - 1)
    return {"ki": (6 + extra, 0), "life": (0, 4 + extra), "both": (6, 4)}[technique.vitality_drain]


def option_effects(technique: Technique, library: Library) -> list[Effect]:
    """The technique's type and each of its options. An aura's bear on its user; others on the attack."""
    kind = library[KINDS][technique.kind]
    effects: list[Effect] = [evolve(kind, modifiers={**kind.modifiers, Stat.SAVE_DC: technique.save_dc})]
    for table, ranks in ((ADVANTAGES, technique.advantages), (DISADVANTAGES, technique.disadvantages)):
        for key, rank in ranks.items():
            if rank:
                option = library[table][key]
                ladders = (option.in_aura if kind.family == "aura" else None) or option.modifiers
                modifiers = {stat: ladder[min(rank, len(ladder)) - 1] for stat, ladder in ladders.items()}
                effects.append(
                    Effect(
                        id=key,
                        name=option.name,
                        modifiers=modifiers,
                        hooks=option.hooks,
                        parameters=option.parameters,
                        triggers=option.triggers,
                    )
                )
    return effects
