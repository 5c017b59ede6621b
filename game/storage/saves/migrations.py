"""Brings a file of an earlier format up to the next. Plain data in, plain data out: no engine is needed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.storage.io.json_files import Plain

_AID = "aid from "
_FELLED = "felled:"


class _Slots(NamedTuple):
    """Format 1 wrote every step, and every question, as these five."""

    name: str
    who: int
    other: int
    amount: int
    text: str

    @property
    def question(self) -> list[int | str]:
        return [self.who, self.text, self.other, self.amount]


_NAMED_FIELDS: dict[str, Callable[[_Slots], Plain]] = {
    "ask": lambda old: {"question": old.question},
    "after-action": lambda old: {"verb": old.text},
    "arrive": lambda old: {"square": [old.other, old.amount], "verb": old.text},
    "regenerate": lambda old: {"injury": old.text},
    "attack-spread": lambda old: {"victim": old.other},
    "settle": lambda old: {"new_turn": bool(old.amount)},
    "stress": lambda old: {"form": old.text},
    "stress-failed": lambda old: {"form": old.text, "dc": old.amount},
    "concentrate": lambda old: {"dc": old.amount},
    "demise": lambda old: {"attacker": old.other},
    "doom": lambda old: {"attacker": old.other},
    "shield-rebound": lambda old: {"owner": old.other, "ki": old.amount, "damage_each": int(old.text)},
    "manoeuvre-follow-through": lambda old: {
        "target": old.other,
        "fells": bool(old.amount),
        "manoeuvre": old.text,
    },
    "wild-shot": lambda old: {"shooter": old.other, "points": old.amount, "extras": old.text.split()},
    "loose-blast": lambda old: {
        "target": old.other,
        "amount": old.amount,
        "how": old.text.split()[0],
        "extras": old.text.split()[1:],
    },
    "phases-open": lambda old: {"number": old.amount},
    "power-levels-unmask": lambda old: {"spent_before": old.amount},
}


def save_1_to_2(save: Plain) -> Plain:
    """Steps, help, brackets and marks have named fields, and the bout's machine has more states."""
    for bout in filter(
        None, [(save.get("bout") or {}).get("state"), (save.get("campaign") or {}).get("bout")]
    ):
        bout["phase"] = _phase(bout)
        bout["agenda"] = [_step(_Slots(*slots)) for slots in bout["agenda"]]
        for attack in bout["attacks"]:
            attack["aim"] = attack["aim"] and [*attack["aim"], 0]  # No sure successes.
        _retype(bout, bout["fighters"])
    for bracket in ((save.get("bracket") or {}).get("draw"), (save.get("campaign") or {}).get("bracket")):
        if bracket and bracket.pop("double", False):
            bracket["format"] = "double"
    if marks := (save.get("campaign") or {}).get("marks"):
        save["campaign"]["felled"] = [key.removeprefix(_FELLED) for key in marks if key.startswith(_FELLED)]
        save["campaign"]["marks"] = {key: n for key, n in marks.items() if not key.startswith(_FELLED)}
    return save


def replay_1_to_2(replay: Plain) -> Plain:
    """Questions and help are as in a save. The phase, which nothing draws, is not kept."""
    for step in replay["steps"]:
        changes = step.get("changes", {})
        changes.pop("phase", None)
        _retype(changes, list(changes.get("fighters", {}).values()))
    return replay


def _step(old: _Slots) -> Plain:
    named = _NAMED_FIELDS[old.name](old) if old.name in _NAMED_FIELDS else {}
    return {"step": old.name, "who": old.who, **named}


def _phase(bout: Plain) -> str:
    if bout["outcome"]:
        return "over"
    has_ended = bout["round"] and not any(name == "end-round" for name, *_ in bout["agenda"])
    return "closing" if has_ended else str(bout["phase"])


def _retype(bout: Plain, fighters: Sequence[Plain]) -> None:
    if bout.get("asking"):
        bout["asking"] = _Slots(*bout["asking"]).question
    for fighter in fighters:
        if "helped" in fighter:
            fighter["helped"] = [
                [source, dice, source.removeprefix(_AID) if source.startswith(_AID) else ""]
                for source, dice in fighter["helped"]
            ]
