"""Earlier commits of the project, unpacked to be measured against."""

import re
import shutil
import subprocess
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
RELEASE_1 = "03346f9"
_MOVED = {r"ai\b": "frozen_ai", "game.rules.effects(?= import (Part|total)$)": "game.rules.parts"}


def unpack(commit: str, folder: Path) -> None:
    """With its entry points, so that it finds its own players when `folder` leads the path."""
    archive = folder / "source.zip"
    subprocess.run(["git", "archive", "--output", archive, commit], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder)
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    (info := folder / "kiclash-0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: kiclash\nVersion: 0\n")
    lines = [
        line
        for group, points in project["entry-points"].items()
        for line in (f"[{group}]", *(f"{name} = {place}" for name, place in points.items()))
    ]
    (info / "entry_points.txt").write_text("\n".join(lines))


def freeze_players(commit: str, folder: Path) -> None:
    """Puts that commit's `ai` in `folder` as the package `frozen_ai`, to play on today's engine."""
    unpack(commit, folder)
    for source in (folder / "ai").rename(folder / "frozen_ai").rglob("*.py"):
        text = source.read_text("utf-8")
        for then, now in _MOVED.items():
            text = re.sub(rf"(?m)^from {then}", f"from {now}", text)
        source.write_text(text, "utf-8")
