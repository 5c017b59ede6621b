"""Which modules are compiled."""

from pathlib import Path

from scripts.compiling.lowering import is_compilable

ROOT = Path(__file__).parents[2]
_HOT = (
    "game/combat/*/*.py",
    "game/fighters/profile.py",
    "game/fighters/stat_names.py",
    "game/rules/dice.py",
    "game/rules/library.py",
    "game/rules/machine.py",
    "game/rules/parts.py",
    "game/rules/ruleset.py",
    "ai/evaluation/*.py",
    "ai/players/random_player.py",
    "ai/saga/*.py",
    "ai/tactics/*.py",
)
_PLAIN = ("__init__.py", "afterstates.py", "memory.py", "snapshot.py")
"""These make classes and objects in ways that only the interpreter allows."""


def hot_sources() -> dict[str, str]:
    paths = sorted(path for pattern in _HOT for path in ROOT.glob(pattern) if path.name not in _PLAIN)
    sources = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}
    return {path: source for path, source in sources.items() if is_compilable(source)}
