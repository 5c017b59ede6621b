"""Bots in plain `.py` files. Only a command line or a script names one: no save or list can run code."""

import sys
from collections.abc import Mapping
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from game.rules.errors import UserError, unknown
from game.rules.spelling import printable
from game.rules.tracebacks import note, trace_of


class BotFile(NamedTuple):
    path: Path
    name: str
    """Of the class; empty if the file has only one."""

    def load(self) -> Any:
        module = _modules.get(self.path) or _run(self.path)
        bots = {
            name: each
            for name, each in vars(module).items()
            if isinstance(each, type) and each.__module__ == module.__name__ and hasattr(each, "choose")
        }
        place = printable(str(self.path))
        if not bots:
            raise UserError(f"{place}: no class here has a `choose` method")
        if self.name and self.name not in bots:
            raise UserError(f"{place}: {unknown('class', self.name, bots)}")
        if not self.name and len(bots) > 1:
            raise UserError(
                f"{place}: say which of {', '.join(bots)}, as in {self.path.name}:{list(bots)[-1]}"
            )
        return bots[self.name or next(iter(bots))]


_files: dict[str, BotFile] = {}
_modules: dict[Path, ModuleType] = {}


def _split(text: str) -> tuple[str, str]:
    file, _, name = text.rpartition(":")
    return (file, name) if file.casefold().endswith(".py") else (text, "")


def is_bot_file(text: str) -> bool:
    """`slugger.py`, or `slugger.py:Slugger`."""
    return _split(text)[0].casefold().endswith(".py")


def add(text: str) -> str:
    """Returns the name that it plays under: the file's own, with a folder if another file has that."""
    file, name = _split(text)
    bot = BotFile(Path(file).absolute(), name)
    keys = (
        "/".join(bot.path.parts[-n:]) + f":{name}" * bool(name) for n in range(1, len(bot.path.parts) + 1)
    )
    key = next(key for key in keys if _files.get(key, bot) == bot)
    bot.load()
    _files[key] = bot
    return key


def loaded() -> Mapping[str, BotFile]:
    return _files


def adopt(files: Mapping[str, BotFile]) -> None:
    """In a worker, those that its parent was given."""
    _files.update(files)


def _run(path: Path) -> ModuleType:
    spec = spec_from_file_location(f"kiclash_bot_{len(_modules)}", path)
    if not (spec and spec.loader and path.is_file()):
        raise UserError(printable(f"{path}: there is no such bot file"))
    module = sys.modules[spec.name] = module_from_spec(spec)
    # Last, so that it may import its neighbours, and none of them hides a package.
    sys.path.append(str(path.parent))
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        note(trace_of(error))
        raise UserError(printable(f"{path}: the bot does not load: {error!r}")) from error
    _modules[path] = module
    return module
