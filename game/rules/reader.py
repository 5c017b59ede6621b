"""Turns plain data, as read from TOML or JSON, into typed records."""

from typing import Any, TypeVar

import cattrs

from game.rules.errors import UserError

T = TypeVar("T")

_converter = cattrs.Converter(forbid_extra_keys=True)


def read(data: Any, record: type[T], place: str) -> T:
    """Build a `record`, or raise with every mistake and its place."""
    try:
        return _converter.structure(data, record)
    except cattrs.BaseValidationError as error:
        raise UserError(*cattrs.transform_error(error, path=place)) from None
