"""A quick bracket under way."""

from collections.abc import Sequence
from functools import partial

from game.play.bracket_sessions import Settled, open_bout, settle
from game.play.quick_brackets import QuickBracket, showing_of
from game.play.session import Session
from game.ui.app import App
from game.ui.dialogs import warning
from game.ui.model import BACK, Go, Item, Stake, Work
from game.ui.screens.bouts import BoutScreen
from game.ui.screens.draw import OTHER_BOUTS, DrawScreen, Fought
from game.ui.screens.unsaved import OpenGame


class BracketScreen(DrawScreen):
    def __init__(
        self, app: App, bracket: QuickBracket, session: Session | None = None, warnings: Sequence[str] = ()
    ) -> None:
        """`bracket` has been advanced to the player's next bout. A `session` is that bout, resumed."""
        super().__init__(
            app, bracket.draw, bracket.human, [], Item("Done", lambda: BACK), f"Seed {bracket.seed}"
        )
        self.rules = session.rules if session else app.rules
        self._warnings = list(warnings)
        self._take(bracket, session or open_bout(bracket, self.rules))

    def stake(self) -> Stake | None:
        return OpenGame(self.session) if self.session else None

    def shown(self) -> Go:
        warnings, self._warnings = self._warnings, []
        return warning([*warnings, *(self.session.take_warnings() if self.session else ())])

    def _take(self, bracket: QuickBracket, session: Session | None) -> None:
        self.bracket, self.session, self.draw, self.cursor = bracket, session, bracket.draw, 0
        self.fought = [
            Fought(
                bracket.draw.title(match),
                [match.winner],
                [match.loser],
                None
                if self.you in match.fighters
                else partial(showing_of, bracket, match.number, self.rules),
            )
            for match in bracket.draw.matches
            if match.winner
        ]
        self.onward = Item("Done", lambda: BACK)
        if session:
            foe = bracket.draw.ready[0].opponent_of(self.you)
            self.onward = Item(f"Fight {foe}", partial(BoutScreen, self.app, session), words=["fight"])

    def work(self) -> Work | None:
        if self.session and self.session.over:
            return Work(OTHER_BOUTS, partial(settle, self.session), self._settle, announced=True)
        return None

    def _settle(self, settled: Settled) -> Go:
        finished = self.session
        assert finished
        self._take(settled.bracket, open_bout(settled.bracket, self.rules, finished))
        return warning([*settled.warnings, *finished.take_warnings()])
