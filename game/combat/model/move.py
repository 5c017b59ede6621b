"""A move is one way of attacking: a basic attack or a technique, with any modifiers bought for it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from attrs import Factory, evolve, field, frozen

from game.combat.model.tables import ATTACK_MODIFIERS
from game.fighters.sheet import Technique
from game.fighters.techniques import KINDS, option_effects, price_of
from game.rules.effects import Effect, Part

if TYPE_CHECKING:
    from game.combat.model.loadout import Loadout

BOOST = "boost-"
"""`with boost-2` asks Stat Boosting for two dots."""
_SURCHARGE_LEVEL = 5
_BLITZ = Effect(
    name="Blitz", modifiers={"power_shot": 1, "deadly_blow": 1, "charges_in": 5, "provokes_target": 1}
)


def _totals(move: "Move") -> Counter[str]:
    totals: Counter[str] = Counter()
    for effect in move.effects:
        totals.update(effect.modifiers)
    return totals


def _parts(move: "Move") -> dict[str, tuple[Part, ...]]:
    return {
        stat: tuple(Part(e.name, e.modifiers[stat]) for e in move.effects if e.modifiers.get(stat))
        for stat in ("attack", "damage_pool", "damage_value")
    }


def _hooks(move: "Move") -> tuple[str, ...]:
    return tuple(hook for effect in move.effects for hook in effect.hooks)


@frozen(eq=False)
class Move:
    name: str
    family: str
    ki: int
    effects: tuple[Effect, ...] = ()
    area: str = ""
    technique: Technique | None = None
    ki_drain: int = 0
    life_drain: int = 0
    bought: int = 0
    """Ki for attack modifiers, on top of `ki`."""
    rush: str = ""
    boost: int = 1

    stats: Counter[str] = field(init=False, default=Factory(_totals, takes_self=True))
    parts: dict[str, tuple[Part, ...]] = field(init=False, default=Factory(_parts, takes_self=True))
    hooks: tuple[str, ...] = field(init=False, default=Factory(_hooks, takes_self=True))


STRIKE = Move("Strike", "physical", 2)
BLAST = Move("Ki blast", "energy", 4)


def technique_move(loadout: "Loadout", name: str) -> Move:
    technique = loadout.techniques[name]
    kind, price = loadout.rules[KINDS][technique.kind], price_of(technique, loadout.rules)
    return Move(
        name,
        kind.family,
        price.influx,
        tuple(option_effects(technique, loadout.rules)),
        kind.area,
        technique,
        ki_drain=price.ki - price.influx,
        life_drain=price.life,
    )


def _blitz(loadout: "Loadout", name: str) -> Move:
    base = technique_move(loadout, name) if name else evolve(STRIKE, name="Blitz")
    return evolve(base, ki=base.ki + 3, effects=(*base.effects, _BLITZ))


MOVES: dict[str, Callable[["Loadout", str], Move]] = {
    "strike": lambda loadout, name: STRIKE,
    "blast": lambda loadout, name: BLAST,
    "use": technique_move,
    "blitz": _blitz,
}
"""By verb: builds the move that a choice's `name` stands for."""


def with_extras(move: Move, extras: Sequence[str], loadout: "Loadout") -> Move:
    level = loadout.sheet.power_level
    for key in extras:
        if key.startswith(BOOST):
            move = evolve(move, boost=int(key.removeprefix(BOOST)))
            continue
        modifier = loadout.rules[ATTACK_MODIFIERS][key]
        surcharge = level if modifier.ki and level >= _SURCHARGE_LEVEL else 0
        move = evolve(
            move,
            effects=(*move.effects, modifier),
            bought=move.bought + modifier.ki + surcharge,
            rush=modifier.rush or move.rush,
        )
    return move
