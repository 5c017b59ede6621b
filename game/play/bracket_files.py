"""A quick bracket in a file of its own, finished or not, with all that it takes to watch its bouts."""

from pathlib import Path

from attrs import evolve

from game.play.quick_brackets import QuickBracket
from game.rules import limits
from game.rules.ruleset import Ruleset
from game.storage.io.atomic import write_atomically
from game.storage.io.converter import converter, ruleset_from
from game.storage.io.json_files import Format, distrusting, listing_of, now

BRACKET = Format("bracket", sealed=True)


def write_bracket(path: Path, bracket: QuickBracket, rules: Ruleset) -> None:
    """One that is too large goes without its choices: its bouts are then fought again to be watched."""

    def encoded(bracket: QuickBracket) -> bytes:
        data = converter.unstructure(evolve(bracket, game=""))
        return BRACKET.encode({"saved": now(), "rules": rules.to_data(), "bracket": data})

    if len(content := encoded(bracket)) > limits.SAVE_BYTES:
        legs = {n: tuple(leg._replace(choices="") for leg in each) for n, each in bracket.legs.items()}
        content = encoded(evolve(bracket, legs=legs))
    write_atomically(path, content)


def read_bracket(path: Path) -> tuple[QuickBracket, Ruleset]:
    data = BRACKET.read(path)
    with distrusting(str(path)):
        return converter.structure(data["bracket"], QuickBracket), ruleset_from(data["rules"])


def is_bracket_file(path: Path) -> bool:
    return not listing_of(path, BRACKET.read).problem
