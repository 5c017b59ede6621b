"""Escape, in the middle of a game."""

from collections.abc import Sequence

from game.play.session import Session
from game.storage.saves.games import NameTaken
from game.ui.app import App
from game.ui.dialogs import Question, confirm, prose
from game.ui.model import BACK, HOME, QUIT, BackTo, Go, Item, Menu, Row, Screen, Space
from game.ui.screens.rules import RulesScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.unsaved import remedies, standing
from game.ui.text import Text, styled


class PauseScreen(Screen):
    title = "Paused"

    def __init__(self, app: App, session: Session) -> None:
        self.app = app
        self.session = session
        self.rules = session.rules
        session.save()
        self.lines: list[Text] = []

    def shown(self) -> Go:
        self.session.saver.withdraw_warnings()
        self.lines += [styled(warning, "bad") for warning in self.session.take_warnings()]
        return None

    def status(self) -> Text:
        return f"Seed {self.session.seed}"

    def body(self, space: Space) -> Sequence[Row]:
        return prose([*standing(self.session), *self.lines], self.session.title)

    def menu(self) -> Menu:
        intro = ["A named save stays as it is, whatever happens next."]
        items = [
            Item("Resume", lambda: BACK),
            *(remedies(self.session, self) if self.session.saver.problem else ()),
            Item("Save as…", lambda: Question("Save as", "Name", self._save, intro=intro)),
            Item("Options…", lambda: SettingsScreen(self.app), words=["settings"]),
            Item("Rules…", lambda: RulesScreen(self.rules)),
            Item("Leave this game", lambda: HOME, words=["title", "leave"]),
            Item("Quit", lambda: QUIT, key="q"),
        ]
        return Menu(items, detail_rows=0)

    def _save(self, name: str, replace: bool = False) -> Go:
        try:
            self.session.save_as(name, replace)
        except NameTaken:
            warning = f"Another game is saved as {name}. Saving over it loses that game."
            return confirm("Save as", warning, "Save over it", lambda: self._save(name, replace=True))
        self.lines, self.cursor = [styled(f"Saved as {name}.", "good")], 0
        return BackTo(self)
