"""What a replay keeps of a bout's state: enough to draw it, as the changes made by each step."""

from collections.abc import Iterable

from attrs import fields

from game.combat.engine.bout import Bout
from game.combat.engine.snapshot import restore, saved_name, snapshot
from game.combat.fighter.thresholds import LIFE_THRESHOLDS
from game.combat.model.combatant import Combatant
from game.combat.model.setup import Setup
from game.combat.model.tables import WEATHER
from game.combat.model.tallies import written_tally
from game.fighters.playbooks import OMENS
from game.rules import limits
from game.rules.dice import SeededDice
from game.rules.errors import UserError
from game.storage.io.converter import converter
from game.storage.io.json_files import Plain
from game.storage.saves.replays import Replay

_UNDRAWN = ("agenda", "attacks", "last_roll", "phase", "stage", "fighters", "sheet")
"""Only playing on needs the first four, and the set-up has the rest."""


class Camera:
    """Follows one bout, and reports what has changed since it last looked."""

    def __init__(self, bout: Bout, setup: Setup) -> None:
        self._bout = bout
        self._entered = [entrant.sheet for entrant in setup.entrants]
        self._before: Bout | None = None
        self._first = snapshot(bout)

    def changes(self) -> Plain:
        bout, before = self._bout, self._before
        self._before = bout.clone()
        if before is None:
            changes = _drawn(self._first)
            fighters = [
                _drawn(state) | ({"sheet": _plain(each.sheet)} if each.sheet not in self._entered else {})
                for each, state in zip(bout.fighters, self._first["fighters"], strict=True)
            ]
        else:
            changes = _changed(before, bout, self._first)
            fighters = [self._news_of(each, before) for each in bout.fighters]
        moved = {str(index): each for index, each in enumerate(fighters) if each}
        return changes | ({"fighters": moved} if moved else {})

    def _news_of(self, fighter: Combatant, before: Bout) -> Plain:
        """The set-up has no sheet for a follower, nor one that a boss has added to."""
        if fighter.index >= len(before.fighters):
            return _drawn(snapshot(self._bout)["fighters"][fighter.index]) | {"sheet": _plain(fighter.sheet)}
        old = before.fighters[fighter.index]
        changes = _changed(old, fighter, self._first["fighters"][0])
        return (
            changes
            if old.loadout is fighter.loadout or old.sheet == fighter.sheet
            else changes | {"sheet": _plain(fighter.sheet)}
        )


def _drawn(state: Plain) -> Plain:
    return {key: value for key, value in state.items() if key not in _UNDRAWN}


def _changed(old: Bout | Combatant, new: Bout | Combatant, stored: Plain) -> Plain:
    return {
        saved_name(each): _plain(
            written_tally(new.tally) if each.name == "tally" else getattr(new, each.name)
        )
        for each in fields(type(new))
        if saved_name(each) in stored
        and getattr(old, each.name) != getattr(new, each.name)
        and each.name not in _UNDRAWN
    }


def _plain(value: object) -> object:
    return converter.unstructure(value)


def only_fields_of(opening: Plain, changes: Plain) -> Plain:
    """An opening has every field that its version knew. Those added since are no difference."""
    known = next(iter(opening["fighters"].values()))
    fighters = {
        n: {key: each[key] for key in each if key in known or key == "sheet"}
        for n, each in changes.get("fighters", {}).items()
    }
    kept = {key: value for key, value in changes.items() if key in opening and key != "fighters"}
    return kept | (
        {"fighters": moved} if (moved := {n: each for n, each in fighters.items() if each}) else {}
    )


def advanced(frame: Plain, changes: Plain) -> Plain:
    """The frame after a step. The one before is left as it was."""
    fighters = dict(frame.get("fighters", {}))
    for index, changed in changes.get("fighters", {}).items():
        fighters[index] = fighters.get(index, {}) | changed
    return frame | changes | {"fighters": fighters}


def still(frame: Plain, replay: Replay, only: Iterable[str] | None = None) -> Bout:
    """A bout to look at, with all its fighters or `only` some. With no agenda, it cannot be played on."""
    entrants = replay.setup.entrants
    wanted = range(max(len(entrants), len(frame["fighters"]))) if only is None else map(int, only)
    drawn = {n: frame["fighters"][str(n)] for n in wanted}
    fighters = [
        each if "sheet" in each else each | {"sheet": _plain(entrants[n].sheet)} for n, each in drawn.items()
    ]
    state = frame | {"fighters": fighters, "stage": _plain(replay.setup.stage)}
    return restore(state, replay.rules, SeededDice(replay.stream))


def check_drawable(frame: Plain, replay: Replay, only: Iterable[str] | None = None) -> None:
    """An edited file must fail when it is opened, and not in the middle of a screen."""
    bout, names = still(frame, replay, only), [entrant.sheet.name for entrant in replay.setup.entrants]
    names += [frame["fighters"][str(n)]["sheet"]["name"] for n in range(len(names), len(frame["fighters"]))]
    indexes = [*bout.order, *bout.fallen, *([bout.asking.who] if bout.asking else [])]
    for each in bout.fighters:
        indexes += [
            each.index,
            *(n for n in (each.holding, each.held_by, each.forced_target, each.leader) if n != -1),
        ]
        indexes += [looming.target for looming in each.omens]
        if not all(looming.omen in bout.rules[OMENS] for looming in each.omens):
            raise UserError(f"damaged: {each.name} has an omen that does not exist")
        if not (bout.field.holds(each.square) and each.max_life > 0 and each.name == names[each.index]):
            raise UserError(f"damaged: {each.name!r} does not fit the set-up")
        if not all(0 <= n <= limits.POOL_DICE for n in (each.actions_left, each.charges, each.rushes)):
            raise UserError(f"damaged: {each.name} has an impossible count")
        if not {each.life_level, each.ki_level} <= set(range(len(LIFE_THRESHOLDS) + 1)):
            raise UserError(f"damaged: {each.name} is past a threshold that does not exist")
    if not (set(indexes) <= set(range(len(names))) and set(bout.weather) <= set(bout.rules[WEATHER])):
        raise UserError("damaged: it speaks of a fighter or a weather that is not there")
