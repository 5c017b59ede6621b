"""Writing a fighter to a file, without ever replacing one unasked."""

import os
from pathlib import Path

from game.fighters.sheet import Sheet
from game.rules.errors import UserError
from game.rules.spelling import has_controls, slug
from game.storage.fighters import write_fighter
from game.ui.model import Go, Item, Swap
from game.ui.screens.basic import Page, Question, confirm


def typed_path(text: str) -> Path:
    """As a shell would read it: a path that is dragged into a terminal comes in quotes."""
    if has_controls(text):
        raise UserError("a file's name cannot hold control characters")
    return Path(os.path.expanduser(text.strip().strip("'\"")))  # noqa: PTH111 - Path's raises on ~nobody.


def export_item(sheet: Sheet, label: str = "Export") -> Item:
    def write(path: Path, screens: int = 1) -> Go:
        write_fighter(sheet, path)
        lines = [f"{sheet.name} is in {path.absolute()}", "", f'Try: kiclash duel "{path}"']
        return Swap(Page("Exported", lines), screens)

    def submit(text: str) -> Go:
        path = typed_path(text)
        if os.path.lexists(path):
            return confirm("Export", f"{path} is already there.", "Replace it", lambda: write(path, 2))
        return write(path)

    intro = ["A fighter file is plain text. It can duel, enter a bracket or start a campaign."]
    default = f"{slug(sheet.name) or 'fighter'}.toml"
    return Item(label, lambda: Question(f"Export {sheet.name}", "File", submit, default, intro), key="x")
