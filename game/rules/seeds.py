"""A seed is a number, or words such as a date. Every spelling of the same words is one seed."""

import re
import unicodedata
from contextlib import suppress
from random import SystemRandom

from game.rules.errors import UserError

Seed = int | str
MOST_LETTERS = 40


def read_seed(text: str) -> Seed:
    with suppress(ValueError):
        return int(text)
    words = re.split(r"[\s_./,-]+", unicodedata.normalize("NFC", text).casefold())
    seed = "-".join(filter(None, words))
    if not seed or len(seed) > MOST_LETTERS or not seed.isprintable():
        raise UserError(f"a seed is a number, a date, or words of up to {MOST_LETTERS} letters in all")
    return int(seed) if seed.isdecimal() else seed


def any_seed() -> int:
    return SystemRandom().randrange(1_000_000)


def seed_after(seed: Seed) -> Seed:
    """7 is followed by 8, and `kettle` by `kettle+`."""
    return seed + 1 if isinstance(seed, int) else f"{seed}+"
