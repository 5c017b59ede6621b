"""Copies the game into FOLDER, and compiles its engine and its players there with mypyc.

python -m scripts.compiling FOLDER

Python run in FOLDER then uses the compiled modules. It needs a C compiler, and takes a few minutes.
"""

import os
import shutil
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from mypyc.build import mypycify
from setuptools import setup

from scripts.compiling.lowering import lowered
from scripts.compiling.sources import ROOT, hot_sources

_PACKAGES = ("ai", "content", "game", "kiclash")
_MYPY = (
    "--config-file=",
    "--follow-imports=silent",
    "--disable-error-code=misc",
    "--disable-error-code=arg-type",
    "--disable-error-code=assignment",
)
"""The source is checked as written. Lowered, a record no longer looks like an attrs class."""


def _copy_game(folder: Path) -> None:
    for package in _PACKAGES:
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("__pycache__"))


def build(folder: Path) -> None:
    _copy_game(folder)
    sources = lowered(hot_sources())
    with TemporaryDirectory() as workshop, chdir(workshop):
        _copy_game(Path())
        for path, source in sources.items():
            Path(path).write_text(source, "utf-8")
        # As a `separate` group, it allows for subclasses that it has not seen, such as a variant's.
        modules = mypycify(
            [*_MYPY, *sources],
            separate=[(list(sources), "kiclash_compiled")],
            multi_file=True,
            opt_level="3",
            debug_level="0",
        )
        for module in modules if os.name != "nt" else ():
            # A fused multiply and add rounds differently from Python's two steps.
            module.extra_compile_args += ["-ffp-contract=off", "-fvisibility=hidden", "-fno-plt"]
        setup(packages=[], ext_modules=modules, script_args=["-q", "build_ext", f"--build-lib={folder}"])


if __name__ == "__main__":
    build(Path(sys.argv[1]).absolute()) if len(sys.argv) == 2 else sys.exit(__doc__)
