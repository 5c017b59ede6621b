"""What each style looks like. Colour only ever repeats what the characters already say."""

import os

from prompt_toolkit.output import ColorDepth

_COLOURS = {
    "page": "#d0d0d0 bg:#121212",
    "title": "#ffd75f bold",
    "strong": "#ffffff bold",
    "dim": "#949494",
    "edge": "#585858",
    "good": "#87d787",
    "bad": "#ff5f5f",
    "warn": "#ffd75f",
    "life": "#00d75f",
    "ki": "#5fafff",
    "hero": "#5fd7ff bold",
    "foe": "#ff875f bold",
    "speech": "#d7afff italic",
    "key": "#ffaf00 bold",
    "target": "#121212 bg:#ff875f bold",
    "command": "#ffffff",
    "bar": "bg:#303030",
    "chosen": "bg:#00005f",
}
_WITHOUT_COLOUR = {
    **dict.fromkeys(("title", "strong", "hero", "key"), "bold"),
    **dict.fromkeys(("target", "chosen"), "reverse"),
}


def theme(colour: bool) -> dict[str, str]:
    return _COLOURS if colour else _WITHOUT_COLOUR


def colour_depth() -> ColorDepth | None:
    """None leaves it to the toolkit, which never tries more than 256 colours unasked."""
    offered = ColorDepth.TRUE_COLOR if os.environ.get("COLORTERM") in ("truecolor", "24bit") else None
    return ColorDepth.from_env() or offered
