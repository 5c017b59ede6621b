"""What a replay keeps of a bout's state: enough to draw it, as the changes made by each step."""

from attrs import fields

from game.combat.bout import Bout
from game.combat.combatant import Combatant
from game.combat.snapshot import restore, snapshot
from game.rules.dice import SeededDice
from game.storage.json_files import Plain
from game.storage.records import converter
from game.storage.replays import Replay

_UNDRAWN = ("agenda", "attacks", "last_roll", "stage", "fighters", "sheet")
"""Only playing on needs the first three, and the set-up has the rest."""


class Camera:
    """Follows one bout, and reports what has changed since it last looked."""

    def __init__(self, bout: Bout) -> None:
        self._bout = bout
        self._before: Bout | None = None
        self._first = snapshot(bout)

    def changes(self) -> Plain:
        bout, before = self._bout, self._before
        self._before = bout.clone()
        if before is None:
            changes = _drawn(self._first)
            fighters = list(map(_drawn, self._first["fighters"]))
        else:
            changes = _changed(before, bout, self._first)
            fighters = [
                _changed(old, new, self._first["fighters"][0])
                for old, new in zip(before.fighters, bout.fighters, strict=True)
            ]
        moved = {str(index): each for index, each in enumerate(fighters) if each}
        return changes | ({"fighters": moved} if moved else {})


def _drawn(state: Plain) -> Plain:
    return {key: value for key, value in state.items() if key not in _UNDRAWN}


def _changed(old: Bout | Combatant, new: Bout | Combatant, stored: Plain) -> Plain:
    return {
        each.name: _plain(getattr(new, each.name))
        for each in fields(type(new))
        if each.name in stored
        and getattr(old, each.name) != getattr(new, each.name)
        and each.name not in _UNDRAWN
    }


def _plain(value: object) -> object:
    return converter.unstructure(value)


def advanced(frame: Plain, changes: Plain) -> Plain:
    """The frame after a step. The one before is left as it was."""
    fighters = dict(frame.get("fighters", {}))
    for index, changed in changes.get("fighters", {}).items():
        fighters[index] = fighters.get(index, {}) | changed
    return frame | changes | {"fighters": fighters}


def still(frame: Plain, replay: Replay) -> Bout:
    """A bout to look at. It has no agenda, so it cannot be played on."""
    fighters = [
        {**frame["fighters"][str(index)], "sheet": _plain(entrant.sheet)}
        for index, entrant in enumerate(replay.setup.entrants)
    ]
    state = frame | {"fighters": fighters, "stage": _plain(replay.setup.stage)}
    return restore(state, replay.rules, SeededDice(replay.stream))
