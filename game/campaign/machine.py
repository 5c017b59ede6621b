"""The one state machine of both campaigns."""

from game.rules.machine import Flow

FLOW = Flow(
    [
        ("fight", "camp", "bout"),
        ("train", "camp", "drill"),
        ("stop", "drill", "camp"),
        ("spar", "camp", "sparring"),
        ("return", "sparring", "camp"),
        ("waylay", "camp", "waylaid"),
        ("evade", "waylaid", "camp"),
        ("fight", "waylaid", "ambush"),
        ("return", "ambush", "camp"),
        ("return", "bout", "camp"),
        ("offer", "camp", "fusion"),
        ("answer", "fusion", "camp"),
        ("win", "bout", "wish"),
        ("lose", "bout", "defeated"),
        ("wish", "wish", "champion"),
    ]
)
ENDINGS = ("champion", "defeated")
