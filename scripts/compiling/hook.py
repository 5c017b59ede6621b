"""Puts the compiled modules into a wheel, beside their sources. It is off unless asked for."""

import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompilingHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self._workshop = TemporaryDirectory()
        folder = Path(self._workshop.name)
        subprocess.run([sys.executable, "-m", "scripts.compiling", folder], cwd=self.root, check=True)
        for module in folder.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            build_data["force_include"][str(module)] = module.relative_to(folder).as_posix()
        build_data["dependencies"].append("mypy-extensions")
        build_data.update(infer_tag=True, pure_python=False)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._workshop.cleanup()
