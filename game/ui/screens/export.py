"""Writing a file that the player names, without ever replacing one unasked."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from game.fighters.sheet import Sheet
from game.rules.errors import UserError
from game.rules.spelling import has_controls, slug
from game.storage.fighters import write_fighter
from game.storage.io.toml_files import write_text
from game.ui.dialogs import Page, Question, confirm, prose, warning
from game.ui.model import BACK, Go, Item, Notice, Row, Screen, Space, Swap, Work
from game.ui.shell import shell_command
from game.ui.text import Text, styled

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def typed_path(text: str) -> Path:
    """As a shell would read it: a path that is dragged into a terminal comes quoted or escaped."""
    if has_controls(text):
        raise UserError("a file's name cannot hold control characters")
    bare = text.strip().strip("'\"")
    if os.sep == "/" and bare == text.strip():
        bare = re.sub(r"\\(\W)", r"\1", bare)
    return Path(os.path.expanduser(bare))  # noqa: PTH111 - Path's raises on ~nobody.


def ask_for_file(
    title: str, name: str, suffix: str, write: Callable[[Path, int], Go], intro: Sequence[Text] = ()
) -> Question:
    """`write` takes the file, and how many screens were opened to ask for it."""

    def submit(text: str) -> Go:
        if os.path.lexists(path := typed_path(text)):
            return confirm("Export", f"{path} is already there.", "Replace it", lambda: write(path, 2))
        return write(path, 1)

    stem = slug(name)
    default = f"{stem}-export" if _WINDOWS_DEVICE.fullmatch(stem) else stem or "export"
    return Question(title, "File", submit, default + suffix, intro)


def export_item(sheet: Sheet, label: str = "Export") -> Item:
    def write(path: Path, screens: int) -> Go:
        write_fighter(sheet, path)
        command = styled(shell_command("duel", str(path.absolute())), "command")
        lines: list[Text] = [f"{sheet.name} is in {path.absolute()}", "", "Try:", command]
        return Swap(Page("Exported", lines), screens)

    intro = ["A fighter file is plain text. It can duel, enter a bracket or start a campaign."]
    return Item(
        label, lambda: ask_for_file(f"Export {sheet.name}", sheet.name, ".toml", write, intro), key="x"
    )


class Exporting(Screen):
    """Makes a text while the keys stay alive, and then writes it. Going back writes nothing."""

    title = "Export"
    escape = "cancel"

    def __init__(self, path: Path, make: Callable[[], str], then: Go) -> None:
        self._path, self._make, self._then = path, make, then

    def body(self, space: Space) -> Sequence[Row]:
        return prose([f"Making {self._path}"])

    def work(self) -> Work:
        return Work("Exporting…", self._attempt, self._write)

    def _attempt(self) -> str | UserError:
        try:
            return self._make()
        except UserError as error:
            return error

    def _write(self, made: str | UserError) -> Go:
        try:
            if isinstance(made, UserError):
                raise made
            write_text(made, self._path)
        except UserError as error:
            return warning(error.problems, BACK)
        return Notice(f"Written to {self._path.absolute()}", then=self._then)
