"""After a bout: who won, why, and the figures."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from game.combat.engine.bout import Bout
from game.play.session import Session
from game.storage.saves.replays import Replay
from game.ui.app import App
from game.ui.debrief import breakages, headline, reasons, tallies
from game.ui.model import Go, Item, Menu, Panel, Row, Screen, Space
from game.ui.narration import figure
from game.ui.screens.coach import coach_screen
from game.ui.screens.replay import ReplayScreen
from game.ui.text import Style, Text, bar, cells, styled, table

_SHORTEST_BAR, _LONGEST_BAR = 12, 40


class ResultScreen(Screen):
    help = (
        "Hits are attacks that landed. Damage also counts the bleeding and impacts that they caused.",
        "The replay shows every die, and lets you take over at any point.",
        "The coach shows the chance to win turn by turn, and the choices that mattered most.",
    )

    def __init__(
        self, app: App, session: Session, bout: Bout, onward: Sequence[Item], more: Sequence[Text] = ()
    ) -> None:
        """The first of `onward` is also where Escape leads."""
        assert bout.outcome
        self.app = app
        self.bout = bout
        self.rules = bout.rules
        self.replay = replay = session.replay()
        people = [name for name in session.humans if name in bout.names]
        # With people on both sides, it is nobody's defeat.
        self.you = you = people[0] if len({bout[name].team for name in people}) == 1 else ""
        events = replay.events if replay else []
        self.onward = onward
        won = you in bout.outcome.winners
        self.style: Style = "good" if won or not you else "bad"
        self.title = styled("Result" if not you else "★ Victory" if won else "Defeat", self.style)
        said = [*reasons(bout, events, you), *breakages(bout, events, you)] if you and events else []
        self.told = [*said, *([""] if more else []), *more]
        self.tallies = tallies(bout, events)
        self.order = list(dict.fromkeys([*bout.outcome.ranking, *bout.names]))

    def status(self) -> Text:
        return self.replay.title if self.replay else ""

    def body(self, space: Space) -> Sequence[Row]:
        told = Panel("", [styled(headline(self.bout), self.style), *self.told], style=self.style)
        headings = [styled(text, "dim") for text in ("", "Life left", "Hits", "Damage", "Best hit")]
        figures = table([headings, *map(self._figures, self.order)], space.width - 4, gap=3)
        room = min(_LONGEST_BAR, space.width - 7 - cells(figures[0]))
        if room >= _SHORTEST_BAR and not space.plain:
            most = max(tally.damage for tally in self.tallies.values())
            figures[0] += [("dim", "   Damage dealt")]
            for row, name in zip(figures[1:], self.order, strict=True):
                dealt = bar(self.tallies[name].damage, most, room, "hero" if name == self.you else "foe")
                row += [("", "   "), dealt[0]]
        return [[told], [Panel("The figures", figures)]]

    def _figures(self, name: str) -> list[Text]:
        fighter, tally = self.bout[name], self.tallies[name]
        life, most, damage, best = (
            figure(amount, self.app.settings.four_zeroes)
            for amount in (max(0, fighter.life), fighter.max_life, tally.damage, tally.best)
        )
        label = styled(name, "hero" if name == self.you else "")
        return [label, f"{life}/{most}", f"{tally.hits}/{tally.attacks}", damage, best]

    def menu(self) -> Menu:
        items = list(self.onward)
        if self.replay:
            items.append(
                Item("Watch the replay", partial(ReplayScreen, self.app, self.replay), words=["replay"])
            )
            show = partial(self._replay_at, self.replay)
            items.append(Item("Coach", partial(coach_screen, self.replay, show, self.you), key="c"))
        return Menu([evolve(item, inline=True) for item in items], detail_rows=0)

    def _replay_at(self, replay: Replay, step: int) -> Go:
        screen = ReplayScreen(self.app, replay)
        screen.jump(step)
        return screen

    def back(self) -> Go:
        return self.onward[0].act()
