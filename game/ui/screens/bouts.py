"""A bout that is no part of a campaign, from the bell to whatever follows its result."""

from collections.abc import Callable, Sequence

from game.combat.engine.bout import Bout
from game.play.session import Session
from game.ui.app import App
from game.ui.model import BACK, Go, Item, Screen, Stake, Swap
from game.ui.screens.fight import FightScreen
from game.ui.screens.result import ResultScreen
from game.ui.screens.unsaved import OpenGame
from game.ui.text import Text


class BoutScreen(Screen):
    """Never seen itself: it lies under the fight, to learn when that is over."""

    def __init__(
        self,
        app: App,
        session: Session,
        *,
        again: Callable[[], Screen] | None = None,
        coach: Callable[[Bout], list[str]] | None = None,
        epilogue: Callable[[Sequence[str]], Sequence[Text]] = lambda winners: (),
    ) -> None:
        self.app = app
        self.session = session
        self.again = again
        self.coach = coach
        self.epilogue = epilogue
        self._opened = False

    def stake(self) -> Stake | None:
        return OpenGame(self.session)

    def shown(self) -> Go:
        session, bout = self.session, self.session.bout
        assert bout
        if bout.outcome:
            return Swap(
                ResultScreen(self.app, session, bout, self._onward(), self.epilogue(bout.outcome.winners))
            )
        if self._opened:
            return BACK
        self._opened = True
        session.save()
        return FightScreen(self.app, session, self.coach)

    def _onward(self) -> list[Item]:
        again = self.again
        return [
            Item("Done" if again else "Continue", lambda: BACK),
            *([Item("Rematch", lambda: Swap(again()))] if again else []),
        ]
