"""A quick bracket's results as tables, whatever they are then drawn in."""

from collections.abc import Sequence
from typing import NamedTuple

from game.brackets.bracket import Standing
from game.brackets.groups import letter, tables
from game.brackets.title_odds import Odds
from game.play.quick_brackets import QuickBracket
from game.rules.plurals import counted
from game.rules.ruleset import Ruleset
from game.ui.text import sentence, table, unstyled, wrap

Cell = str | int


class Section(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""


class Report(NamedTuple):
    bracket: QuickBracket
    rules: Ruleset
    odds: Odds | None = None

    @property
    def headline(self) -> str:
        champion = self.bracket.draw.champion
        return f"Champion: {champion}" if champion else "No champion yet"

    @property
    def terms(self) -> str:
        bracket, rules = self.bracket, " + ".join([self.rules.name, *self.rules.variants])
        count = counted(len(bracket.draw.entrants), "team" if bracket.teams else "entrant")
        return f"{count}, {bracket.description}. Rules: {rules}. Seed {bracket.seed}."

    def tables(self) -> list[Section]:
        """All but the bouts."""
        odds = [title_odds(self.bracket, self.odds)] if self.odds else []
        return [standings(self.bracket), *odds, *groups(self.bracket), *teams(self.bracket)]


def _ranking(title: str, rows: Sequence[Standing], note: str = "") -> Section:
    ties = any(each.ahead_on for each in rows)
    return Section(
        title,
        ["Place", "Name", "Wins", "Losses", *rows[0].figures, *["Ahead on"] * ties],
        [[e.place, e.name, e.wins, e.losses, *e.figures.values(), *[e.ahead_on] * ties] for e in rows],
        note,
    )


def standings(bracket: QuickBracket) -> Section:
    draw = bracket.draw
    note = f"Ranked by {', then '.join(draw.system.tie_breaks(draw))}."
    return _ranking("Standings" if draw.champion else "Standings so far", draw.standings, note)


def groups(bracket: QuickBracket) -> list[Section]:
    each = tables(bracket.draw) if bracket.draw.groups else []
    return [_ranking(f"Group {letter(number)}", rows) for number, rows in enumerate(each, 1)]


def teams(bracket: QuickBracket) -> list[Section]:
    """Those whose names do not say who is in them."""
    rows = [[name, ", ".join(who)] for name, who in bracket.teams.items() if name != " & ".join(who)]
    return [Section("Teams", ["Team", "Fighters"], rows)] if rows else []


def bouts(bracket: QuickBracket) -> Section:
    """Each row begins with the bout's number."""
    draw = bracket.draw
    rows: list[list[Cell]] = [
        [match.number, draw.title(match), match.winner, match.loser, bracket.ending(match)]
        for match in draw.matches
        if match.winner
    ]
    return Section("Bouts", ["Bout", "Stage", "Winner", "Loser", "Ended"], rows)


def title_odds(bracket: QuickBracket, odds: Odds) -> Section:
    def row(seed: int, name: str) -> list[Cell]:
        (sheet, _), *_ = bracket.members(name)
        low, high = odds.intervals[name]
        who = [] if bracket.teams else [sheet.race, sheet.style]
        return [name, seed, *who, f"{odds.shares[name]:.1%}", f"{low:.1%} to {high:.1%}"]

    order = sorted(enumerate(bracket.draw.entrants, 1), key=lambda each: -odds.shares[each[1]])
    return Section(
        f"Title odds over {odds.runs:,} {'run' if odds.runs == 1 else 'runs'}",
        ["Name", "Seed", *["Race", "Style"] * (not bracket.teams), "Titles", "95% interval"],
        [row(*each) for each in order],
        sentence(f"from {odds.bouts:,} {'bout' if odds.bouts == 1 else 'bouts'} really fought"),
    )


def section_lines(section: Section, width: int) -> list[str]:
    rows = [list(map(str, row)) for row in (section.headings, *section.rows)]
    note = wrap(section.note, width) if section.note else []
    return [section.title, *(unstyled(line).rstrip() for line in (*table(rows, width), *note))]
