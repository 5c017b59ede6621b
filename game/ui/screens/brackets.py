"""A quick bracket under way."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from attrs import evolve

from game.brackets.bracket import Part
from game.play.bracket_bouts import showing_of
from game.play.bracket_files import write_bracket
from game.play.bracket_sessions import Settled, open_bout, settle
from game.play.quick_brackets import QuickBracket
from game.play.session import Session
from game.rules.ruleset import Ruleset
from game.ui.app import App
from game.ui.brackets.exports import export_for
from game.ui.brackets.report import Report, bouts, groups, section_lines, standings, teams
from game.ui.dialogs import prose, warning
from game.ui.model import BACK, BackTo, Go, Item, Menu, Notice, Row, Screen, Space, Stake, Swap, Work
from game.ui.screens.bouts import BoutScreen
from game.ui.screens.draw import OTHER_BOUTS, DrawScreen, Fought
from game.ui.screens.export import Exporting, ask_for_file
from game.ui.screens.unsaved import OpenGame


class StandingsScreen(Screen):
    title = "Standings"

    def __init__(self, bracket: QuickBracket) -> None:
        self._sections = [standings(bracket), *groups(bracket), *teams(bracket), bouts(bracket)]

    def body(self, space: Space) -> Sequence[Row]:
        drawn = (section_lines(each, space.width - 4) for each in self._sections if each.rows)
        return [row for title, *lines in drawn for row in prose(lines, title)]

    def menu(self) -> Menu:
        return Menu([Item("Back", lambda: BACK)], detail_rows=0)


class BracketScreen(DrawScreen):
    def __init__(
        self,
        app: App,
        bracket: QuickBracket,
        session: Session | None = None,
        warnings: Sequence[str] = (),
        rules: Ruleset | None = None,
    ) -> None:
        """`bracket` has been advanced to a person's next bout. A `session` is that bout, resumed."""
        super().__init__(
            app, bracket.draw, bracket.humans, [], Item("Done", lambda: BACK), f"Seed {bracket.seed}"
        )
        self.rules = session.rules if session else rules or app.rules
        self._warnings = list(warnings)
        self._take(bracket, session or open_bout(bracket, self.rules))

    def stake(self) -> Stake | None:
        return OpenGame(self.session) if self.session else None

    def shown(self) -> Go:
        warnings, self._warnings = self._warnings, []
        return warning([*warnings, *(self.session.take_warnings() if self.session else ())])

    def _take(self, bracket: QuickBracket, session: Session | None) -> None:
        self.bracket, self.session, self.draw, self.cursor = bracket, session, bracket.draw, 0
        self._tables = StandingsScreen(bracket)
        self.fought = [
            Fought(
                bracket.draw.title(match) + f", leg {number}" * (bracket.best_of > 1),
                [leg.winner],
                [match.opponent_of(leg.winner)],
                partial(showing_of, bracket, match.number, self.rules, number),
                leg.ending,
            )
            for match in bracket.draw.matches
            for number, leg in enumerate(bracket.legs_of(match), 1)
        ]
        self.onward = Item("Done", lambda: BACK)
        if session:
            self.onward = Item(self._billing(), partial(BoutScreen, self.app, session), words=["fight"])

    def _billing(self) -> str:
        bracket, match = self.bracket, self.bracket.draw.ready[0]
        who = (
            f" {match.opponent_of(self.yours[0])}"
            if len(self.yours) == 1
            else f": {' v '.join(match.fighters)}"
        )
        return f"Fight{who}" + f", leg {len(bracket.legs_of(match)) + 1}" * (bracket.best_of > 1)

    def body(self, space: Space) -> Sequence[Row]:
        """A league has no tree, and a knockout none worth seeing until its groups are done."""
        draw = self.bracket.draw
        upcoming = draw.ready[0] if draw.ready else draw.matches[-1]
        if upcoming.part in (Part.LEAGUE, Part.GROUP):
            return self._tables.body(space)
        return super().body(space)

    def menu(self) -> Menu:
        more = [
            Item("Standings", lambda: self._tables, inline=True),
            Item("Export…", self._export, words=["export"], inline=True),
            Item("Save as…", self._save, words=["save"], inline=True),
        ]
        menu = super().menu()
        return evolve(menu, items=[*menu.items, *more])

    def _export(self) -> Screen:
        def write(path: Path, screens: int) -> Go:
            text = partial(export_for(path).text, Report(self.bracket, self.rules))
            return Swap(Exporting(path, text, BackTo(self)), screens)

        intro = ["End the name in .html, for a page with each bout's story, or in .svg, .csv or .md."]
        return ask_for_file("Export the bracket", f"bracket {self.bracket.seed}", ".html", write, intro)

    def _save(self) -> Screen:
        def write(path: Path, screens: int) -> Go:
            write_bracket(path, self.bracket, self.rules)
            return Notice(f"Written to {path.absolute()}", then=BackTo(self))

        intro = ["The bracket and the bouts that are over. `kiclash bracket --open FILE` reopens it."]
        return ask_for_file("Save the bracket", f"bracket {self.bracket.seed}", ".json", write, intro)

    def work(self) -> Work | None:
        if self.session and self.session.over:
            return Work(OTHER_BOUTS, partial(settle, self.session), self._settle, announced=True)
        return None

    def _settle(self, settled: Settled) -> Go:
        finished = self.session
        assert finished
        self._take(settled.bracket, open_bout(settled.bracket, self.rules, finished))
        return warning([*settled.warnings, *finished.take_warnings()])
