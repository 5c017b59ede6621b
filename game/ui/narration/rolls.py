"""Dice as they fell, and pools taken apart. A success is starred and a cancelling 1 is crossed."""

from collections.abc import Iterable

from game.combat.model.events import DieRolled, Rolled
from game.rules.dice import Pool, Throw
from game.rules.parts import Part
from game.rules.plurals import counted
from game.ui.text import Fragment, Line, joined

Roll = Rolled | DieRolled
_BOUNDS = {"minimum": ", raised to the minimum", "maximum": ", cut to the maximum"}
DICE_INDENT: Fragment = ("", "    ")
_OPEN: Fragment = ("dim", " [")
_CLOSE: Fragment = ("dim", "]")


def sum_of(parts: Iterable[Part]) -> str:
    """`Precision 3 + Accuracy 2 - Defense 1`."""
    terms = [_BOUNDS.get(source) or _term(source, n) for source, n in parts if n]
    return "".join(terms).removeprefix(" +").lstrip(", ") or "nothing"


def _term(source: str, amount: int) -> str:
    """`size 4 1` and `5 blows 11` would not say which number is the amount."""
    words = f"{abs(amount)} for {source}" if any(map(str.isdigit, source)) else f"{source} {abs(amount)}"
    return f" {'+' if amount > 0 else '-'} {words}"


def _face(face: int, pool: Pool) -> Fragment:
    if face >= pool.rate:
        return "warn" if face >= pool.critical else "good", f" {face}*"
    return ("bad", " 1x") if face == 1 and pool.cancel else ("dim", f" {face}")


def faces(throw: Throw, pool: Pool) -> Line:
    """` 10* 7 1x 10* + 9* = 2`, where the plus begins a wave of bonus dice."""
    line: Line = []
    for number, wave in enumerate(throw.waves):
        line += [("dim", " +")] if number else []
        line += [_face(face, pool) for face in wave]
    return [*line, ("dim", " = " if throw.waves else " "), ("strong", str(throw.successes))]


def fallen(roll: Roll) -> Line:
    line: Line = [("dim", roll.label.replace("_", " "))]
    if isinstance(roll, DieRolled):
        return [*line, ("", f" {roll.face}")]
    line += faces(roll.throw, roll.pool)
    return line if roll.dc is None else [*line, ("dim", f", DC {roll.dc}")]


def all_fallen(rolls: list[Roll], named: bool) -> Line:
    """Several rolls on one line; `named` says whose each is."""
    return joined([("dim", f"{roll.who}: " if named else ""), *fallen(roll)] for roll in rolls)


def bracketed(rolls: Line) -> Line:
    return [_OPEN, *rolls, _CLOSE]


def without_dice(text: Line) -> Line:
    """Nothing is left of a line that is only dice."""
    if text[:1] == [DICE_INDENT]:
        return []
    while _OPEN in text:
        start = text.index(_OPEN)
        text = [*text[:start], *text[text.index(_CLOSE, start) + 1 :]]
    return text


def in_full(roll: Roll) -> Line:
    line: Line = [("dim", f"    {roll.who}: "), *fallen(roll)]
    if isinstance(roll, DieRolled):
        return line
    notes = [counted(roll.pool.dice, "die", "dice") + (f" = {sum_of(roll.parts)}" if roll.parts else "")]
    if roll.pool.rate != Pool(0).rate:
        notes.append(f"succeeding on {roll.pool.rate}+")
    if roll.throw.rerolled:
        notes.append(f"rerolled {' '.join(map(str, roll.throw.rerolled))}")
    return [*line, ("dim", f"  ({'; '.join(notes)})")]
