"""A pool as dice bots write it: `6d10>=8!>=9`."""

import re

from game.rules.dice import NO_CRITICALS
from game.rules.errors import UserError
from game.rules.limits import POOL_DICE
from game.rules.spelling import printable, shortened

_DICE = re.compile(r"(\d{1,9})(?:d10)?(?!\d)|d10(?!\d)")
_TERMS = re.compile(
    r"(?P<critical>!(?:>=?\d\d?|=?10)?)|(?P<rate>(?:cs)?>=?\d\d?)|(?P<cancel>f(?:<=|=)?1)|(?P<reroll>ro?(?:<=|=)?1)"
)
_RANGES = {"dice": (0, POOL_DICE), "rate": (2, 10), "critical": (6, NO_CRITICALS)}


def read_pool(text: str) -> dict[str, int]:
    """The fields of a `Pool` that it gives."""
    typed, quoted = "".join(text.casefold().replace("≥", ">=").split()), printable(repr(shortened(text)))
    found = _DICE.match(typed)
    given = {"dice": int(found[1] or 1)} if found else {}
    while found and found.end() < len(typed):
        if (found := _TERMS.match(typed, found.end())) and (key := found.lastgroup):
            if key in given:
                raise UserError(f"{quoted} says the same thing twice")
            # A bare ! is on a 10, and >8 is from 9.
            face = int(re.sub(r"\D", "", found[0]) or 10)
            given[key] = face + bool(re.search(r">\d", found[0]))
    if not found:
        raise UserError(
            f"{quoted} is not a pool of d10s. Write 6 or 6d10, and then any of >=8 for a success, "
            "!>=9 for a bonus die, f1 if 1s cancel, and r1 if 1s are thrown again"
        )
    for key, (low, high) in _RANGES.items():
        if not low <= given.get(key, low) <= high:
            raise UserError(f"{quoted}: the {key} must be from {low} to {high}, not {given[key]}")
    return given
