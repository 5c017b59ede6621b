"""A move is one way of attacking: a basic attack or a technique, with any modifiers bought for it."""

from collections import Counter
from collections.abc import Callable, Sequence

from attrs import Factory, evolve, field, frozen

from game.combat.model.modifier_sizes import modifier_for
from game.combat.model.tables import ATTACK_MODIFIERS
from game.fighters.sheet import Sheet, Technique
from game.fighters.stat_names import SparseStats, Stat, Stats
from game.fighters.techniques import KINDS, Area, Family, option_effects, price_of
from game.rules.effects import Effect, OwnedTrigger, triggers_of
from game.rules.parts import Part
from game.rules.registry import Registry
from game.rules.ruleset import Ruleset

BOOST = "boost-"
"""`with boost-2` asks Stat Boosting for two dots."""
_SURCHARGE_LEVEL = 5
_BLITZ = Effect(
    name="Blitz",
    modifiers={Stat.POWER_SHOT: 1, Stat.DEADLY_BLOW: 1, Stat.CHARGES_IN: 5, Stat.PROVOKES_TARGET: 1},
)


def _totals(move: "Move") -> Counter[str]:
    totals: Counter[str] = Counter()
    for effect in move.effects:
        totals.update(effect.modifiers)
    return totals


def _parts(move: "Move") -> dict[str, tuple[Part, ...]]:
    return {
        stat: tuple(Part(e.name, e.modifiers[stat]) for e in move.effects if e.modifiers.get(stat))
        for stat in (Stat.ATTACK, Stat.DAMAGE_POOL, Stat.DAMAGE_VALUE)
    }


def _hooks(move: "Move") -> tuple[str, ...]:
    return tuple(hook for effect in move.effects for hook in effect.hooks)


def _triggers(move: "Move") -> tuple[OwnedTrigger, ...]:
    return tuple(each for effect in move.effects for each in triggers_of(effect))


@frozen(eq=False)
class Move:
    name: str
    family: Family
    ki: int
    effects: tuple[Effect, ...] = ()
    area: Area = ""
    technique: Technique | None = None
    ki_drain: int = 0
    life_drain: int = 0
    bought: int = 0
    """Ki for attack modifiers, on top of `ki`."""
    rush: str = ""
    boost: int = 1

    modifiers: Counter[str] = field(init=False, default=Factory(_totals, takes_self=True))
    stats: Stats = field(
        init=False, default=Factory(lambda move: SparseStats(move.modifiers), takes_self=True)
    )
    parts: dict[str, tuple[Part, ...]] = field(init=False, default=Factory(_parts, takes_self=True))
    hooks: tuple[str, ...] = field(init=False, default=Factory(_hooks, takes_self=True))
    triggers: tuple[OwnedTrigger, ...] = field(init=False, default=Factory(_triggers, takes_self=True))


STRIKE = Move("Strike", "physical", 2)
TRIP = Move("Trip", "physical", 2)
BLAST = Move("Ki blast", "energy", 4)


def technique_move(sheet: Sheet, rules: Ruleset, name: str) -> Move:
    technique = next(each for each in reversed(sheet.techniques) if each.name == name)
    kind, price = rules[KINDS][technique.kind], price_of(technique, rules)
    return Move(
        name,
        kind.family,
        price.influx,
        tuple(option_effects(technique, rules)),
        kind.area,
        technique,
        ki_drain=price.ki - price.influx,
        life_drain=price.life,
    )


def _blitz(sheet: Sheet, rules: Ruleset, name: str) -> Move:
    base = technique_move(sheet, rules, name) if name else evolve(STRIKE, name="Blitz")
    return evolve(base, ki=base.ki + 3, effects=(*base.effects, _BLITZ))


MoveMaker = Callable[[Sheet, Ruleset, str], Move]
MOVES: Registry[str, MoveMaker] = Registry("move")
"""By verb: builds the move that a choice's `name` stands for."""
MOVES["strike"] = lambda sheet, rules, name: STRIKE
MOVES["blast"] = lambda sheet, rules, name: BLAST
MOVES["use"] = technique_move
MOVES["blitz"] = _blitz
MOVES["trip"] = lambda sheet, rules, name: TRIP


def with_extras(move: Move, extras: Sequence[str], sheet: Sheet, rules: Ruleset) -> Move:
    level = sheet.power_level
    for key in extras:
        if key.startswith(BOOST):
            move = evolve(move, boost=int(key.removeprefix(BOOST)))
            continue
        modifier = modifier_for(key, rules) or rules[ATTACK_MODIFIERS][key]
        surcharge = level if modifier.ki and level >= _SURCHARGE_LEVEL else 0
        move = evolve(
            move,
            effects=(*move.effects, modifier),
            bought=move.bought + modifier.ki + surcharge,
            rush=modifier.rush or move.rush,
        )
    return move
