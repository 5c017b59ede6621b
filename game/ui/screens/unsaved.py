"""A game that could not be saved: saying so, and the ways to keep it all the same."""

from collections.abc import Sequence
from pathlib import Path

from attrs import frozen

from game.play.session import Session
from game.rules.errors import UserError
from game.ui.dialogs import prose
from game.ui.model import BACK, QUIT, Anyway, BackTo, Go, Item, Leave, Menu, Notice, Row, Screen, Space
from game.ui.screens.export import ask_for_file
from game.ui.shell import shell_command
from game.ui.text import Text, sentence, styled


@frozen
class OpenGame:
    """The stake of a screen that plays a session."""

    session: Session

    def objection(self, way: Leave) -> Screen | None:
        if self.session.saver.unsaved:
            self.session.save()
        return UnsavedScreen(self.session, way) if self.session.saver.unsaved else None

    def rescue(self) -> str:
        saver = self.session.saver
        problem = sentence(saver.problem)
        try:
            path = saver.rescue()
        except UserError:
            earlier = (
                f" It can be resumed from an earlier point: {_command(saver.copy)}" if saver.copy else ""
            )
            return f"The game was NOT saved. {problem}{earlier}"
        if path is None:
            return ""
        return f"The game could not be saved as usual. {problem} It is in a temporary file: {_command(path)}"


def _command(path: Path) -> str:
    return shell_command("resume", str(path.absolute()))


def standing(session: Session) -> list[Text]:
    """Whether the game is saved, as of the last try."""
    saver = session.saver
    if not session.autosaves:
        return ["This game is not being saved."]
    if not saver.problem:
        return ["The game is saved. Continue on the title menu brings you back."]
    if saver.unsaved or saver.copy is None:
        return [styled("The game is NOT saved.", "bad"), sentence(saver.problem)]
    return [
        styled(f"Autosave is failing. {sentence(saver.problem)}", "warn"),
        "The game as it stands is in a file:",
        styled(_command(saver.copy), "command"),
    ]


def remedies(session: Session, screen: Screen) -> list[Item]:
    """Both lead back to `screen`."""

    def again() -> Go:
        session.save()
        failed = session.saver.problem
        return Notice("It failed again.", "bad", BackTo(screen)) if failed else BackTo(screen)

    def write(path: Path, screens: int) -> Go:
        session.save_to(path)
        return BackTo(screen)

    intro = ["Name a file in a folder that can be written to. `kiclash resume FILE` opens it."]
    return [
        Item("Try to save again", again, words=["retry"]),
        Item(
            "Save to another place…",
            lambda: ask_for_file("Save to another place", session.heading, ".json", write, intro),
            words=["elsewhere"],
        ),
    ]


class UnsavedScreen(Screen):
    def __init__(self, session: Session, way: Leave) -> None:
        self.session = session
        self.way = way

    def shown(self) -> Go:
        self.title, self.cursor = "Not saved" if self.session.saver.unsaved else "Saved", 0
        self.session.saver.withdraw_warnings()
        return None

    def body(self, space: Space) -> Sequence[Row]:
        return prose(standing(self.session), self.session.title)

    def menu(self) -> Menu:
        verb, stay = "Quit" if self.way is QUIT else "Leave", Item("Go back", lambda: BACK)
        if not self.session.saver.unsaved:
            return Menu([Item(verb, lambda: Anyway(self.way)), stay], detail_rows=0)
        lose = Item(f"{verb} without saving", lambda: Anyway(self.way))
        return Menu([*remedies(self.session, self), stay, lose], detail_rows=0)
