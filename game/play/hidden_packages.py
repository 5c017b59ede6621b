"""Our packages have plain names, so a user's own `ai.py` or `content.py` can be imported in their place."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from game.rules.errors import UserError
from game.rules.spelling import printable

_INSTALLED_IN = Path(__file__).parents[2]


@contextmanager
def naming_hidden_packages() -> Iterator[None]:
    """Only on a failure, since a script that needs nothing from the hidden package works as it is."""
    try:
        yield
    except (UserError, ImportError, TypeError, FileNotFoundError) as error:
        if not (hidden := list(_hidden())):
            raise
        said = error.problems if isinstance(error, UserError) else [printable(repr(error))]
        raise UserError(*said, *hidden) from error


def _hidden() -> Iterator[str]:
    for name in ("ai", "content"):
        found = find_spec(name)
        if found and found.origin and Path(found.origin) != _INSTALLED_IN / name / "__init__.py":
            yield printable(f"{found.origin} hides Ki Clash's package `{name}`; rename or move it")
