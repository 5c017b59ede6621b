"""`kiclash bracket`"""

import os
import re
import shutil
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click
from attrs import evolve
from click.core import ParameterSource

from game.brackets.bracket import BRACKET_FORMATS, DOUBLE, SINGLE
from game.cli import bracket_json
from game.cli.bracket_field import field
from game.cli.options import (
    bot_option,
    json_option,
    plain_option,
    player_id,
    print_json,
    ruleset_options,
    seed_option,
    settle_seed,
    xp_option,
)
from game.cli.outputs import check_bracket, check_record, check_text, force_option, keep_apart
from game.cli.streams import warn
from game.play.bracket_bouts import begin, finish, showing_of
from game.play.bracket_entry import Terms, enter
from game.play.bracket_files import read_bracket, write_bracket
from game.play.bracket_odds import title_odds
from game.play.quick_brackets import QuickBracket
from game.play.seats import STAND_IN
from game.play.workers import Workers
from game.rules import limits
from game.rules.errors import UserError
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed
from game.rules.spelling import Vocabulary, printable
from game.storage.io.atomic import write_atomically
from game.storage.io.text_files import STDIN
from game.storage.saves.replays import write_replay
from game.ui.brackets import report as sections
from game.ui.brackets.exports import export_for
from game.ui.brackets.report import Report
from game.ui.brackets.text import result_lines

if TYPE_CHECKING:
    from game.ui.app import App

_LONG_WAIT = 64
_MOST_JOBS = 32
_PIPED_WIDTH = 200
"""A pipe or a file has room for every name."""
_FORMATS = Vocabulary(
    "format",
    BRACKET_FORMATS,
    {"single elimination": SINGLE, "knockout": SINGLE, "double elimination": DOUBLE, "league": "round-robin"},
)
_WITH_OPEN = {
    "opened",
    "watch",
    "record",
    "save",
    "exports",
    "runs",
    "jobs",
    "force",
    "plain",
    "as_json",
    "bot",
}


class _Watch(NamedTuple):
    bout: int
    leg: int


def _bout_and_leg(text: str) -> _Watch:
    if not (found := re.fullmatch(r"#?(\d{1,9})(?:\.([1-9]))?", text.strip())):
        raise click.BadParameter("give a bout's number, such as 7, or 7.2 for its second leg")
    return _Watch(int(found[1]), int(found[2] or 0))


@click.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--size", type=int, help="How many entrants. Those not named are generated.")
@click.option(
    "--entrants", type=Path, metavar="FILE", help="A list of names, or CSV; - for the standard input."
)
@click.option(
    "--name-column", default="", metavar="COLUMN", help="The heading or number of the names' column."
)
@click.option(
    "--teams", is_flag=True, help="Each NAME is a team, as Ann+Bo or Reds=Ann+Bo; a list's `team` is read."
)
@click.option(
    "--team-size", type=click.IntRange(1, limits.TEAM), help="Make teams of so many, in the order given."
)
@click.option(
    "--format", type=_FORMATS.__getitem__, metavar="|".join(sorted(BRACKET_FORMATS)), help="[default: single]"
)
@click.option("--losers", is_flag=True, help="Double elimination: it takes two losses to go out.")
@click.option(
    "--groups", type=click.IntRange(1, limits.ENTRANTS), help="Round-robin groups before the knockout."
)
@click.option("--advance", type=click.IntRange(1, limits.ENTRANTS), help="From each group.  [default: 2]")
@click.option("--rounds", type=click.IntRange(1, limits.ENTRANTS), help="Of a Swiss.")
@click.option("--best-of", type=click.IntRange(1, limits.BEST_OF), default=1, help="Fights to a bout; odd.")
@click.option("--third-place", is_flag=True, help="The beaten semifinalists fight too.")
@click.option(
    "--draw",
    type=click.Choice(["seeded", "random"], case_sensitive=False),
    default="seeded",
    help="Seed in the order given, or by lot.",
)
@click.option("--as", "people", metavar="NAME", multiple=True, help="Fight as this entrant. Repeatable.")
@click.option(
    "--ai",
    type=player_id,
    metavar="PLAYER",
    default=STAND_IN,
    show_default=True,
    help="Who plays the entrants.",
)
@click.option(
    "--runs", type=click.IntRange(1, limits.RUNS), help="Title odds, as close as so many runs give."
)
@click.option("--watch", type=_bout_and_leg, metavar="BOUT", help="Replay the bout with this number.")
@click.option("--record", type=Path, metavar="FILE", help="With --watch, write that bout as a replay.")
@click.option("--save", type=Path, metavar="FILE", help="Keep the bracket and its bouts in a file.")
@click.option("--open", "opened", type=Path, metavar="FILE", help="Reopen a bracket that --save wrote.")
@click.option(
    "--export",
    "exports",
    type=Path,
    metavar="FILE",
    multiple=True,
    help="Write .html, .svg, .csv or .md. Repeatable.",
)
@force_option
@click.option("--jobs", type=click.IntRange(1, _MOST_JOBS), help="Processes to use.  [default: one a core]")
@bot_option
@xp_option
@seed_option
@ruleset_options
@plain_option
@json_option
def command(
    opened: Path | None,
    runs: int | None,
    watch: _Watch | None,
    record: Path | None,
    save: Path | None,
    exports: tuple[Path, ...],
    force: bool,
    jobs: int | None,
    rules: Ruleset,
    plain: bool,
    as_json: bool,
    **entry: Any,
) -> None:
    """Fight a quick bracket, seeded in the order given. A NAME may also be a roster id or a fighter file."""
    modes = [
        flag for flag, given in (("--as", entry["people"]), ("--runs", runs), ("--watch", watch)) if given
    ]
    if len(modes) > 1:
        raise UserError(f"give only one of {' and '.join(modes)}")
    if record and not watch:
        raise UserError("--record holds one bout: say which with --watch")
    files = {"the entrants file": entry["entrants"], "--save": save, "--record": record}
    keep_apart(files | {f"--export {path}": path for path in exports})
    keep_apart({"the bracket itself": opened, "--record": record})
    _check_outputs(record, save, exports, force)
    bracket, rules = _reopened(opened) if opened else (_entered(rules, **entry), rules)
    if runs and bracket.humans:
        raise UserError("title odds need a bracket of AIs, and people fight in this one")
    report, is_saved = Report(bracket, rules), False
    if not bracket.humans:
        report = _fight_by_ai(bracket, rules, runs, min(jobs or os.cpu_count() or 1, _MOST_JOBS))
    elif not (opened and (bracket.draw.champion or watch or exports or as_json)):
        with redirect_stdout(sys.stderr if as_json else sys.stdout):
            report, is_saved = _fight_by_hand(bracket, rules, plain)
    # Again, since a bracket can last long enough for a file to appear.
    _check_outputs(record, save, exports, force)
    _write(report, save, exports)
    if watch:
        _watch(report, watch, record, plain, quiet=as_json)
    if as_json:
        print_json(bracket_json.result(report))
    elif not watch:
        _print(report, plain, is_saved, save or opened)


def _check_outputs(record: Path | None, save: Path | None, exports: Sequence[Path], force: bool) -> None:
    check_record(record, force)
    check_bracket(save, force)
    for path in exports:
        export = export_for(path)
        if not force:
            check_text(path, "--export", "", export.wrote)


def _reopened(path: Path) -> tuple[QuickBracket, Ruleset]:
    ctx = click.get_current_context()
    for each in ctx.command.params:
        is_given = ctx.get_parameter_source(each.name or "") is ParameterSource.COMMANDLINE
        # Click 8.2 counts an empty list of names as given.
        if is_given and each.name not in _WITH_OPEN and ctx.params.get(each.name or "") != ():
            raise UserError(f"a saved bracket has its own field, terms and seed: leave out {each.opts[0]}")
    return read_bracket(path)


def _entered(
    rules: Ruleset,
    names: tuple[str, ...],
    size: int | None,
    entrants: Path | None,
    name_column: str,
    teams: bool,
    team_size: int | None,
    format: str | None,
    losers: bool,
    draw: str,
    people: tuple[str, ...],
    ai: str,
    xp: int,
    seed: Seed | None,
    **options: Any,
) -> QuickBracket:
    if losers and format not in (None, DOUBLE, "groups"):
        raise UserError(f"--losers is --format double, so it does not go with --format {format}")
    if people and entrants == STDIN:
        raise UserError("--as needs the keyboard, so the list cannot come from the standard input")
    signups = field(names, entrants, name_column, size, teams, team_size, rules)
    given = {key: value for key, value in options.items() if value}
    terms = Terms(format=format or SINGLE, losers=losers, random_draw=draw == "random", **given)
    signups = [evolve(each, player=each.player or ai) for each in signups]
    seed = settle_seed(seed)
    if len(signups) > _LONG_WAIT:
        click.echo(
            f"{len(signups):,} entrants: every bout is really fought, so this takes a while.", err=True
        )
    return enter(signups, rules, seed, xp, terms, people)


def _fight_by_ai(drawn: QuickBracket, rules: Ruleset, runs: int | None, jobs: int) -> Report:
    """The seed's own bracket and, counting that as the first of the `runs`, the title odds."""
    warnings: list[str] = []
    odds, fought, is_counted = None, count(1), sys.stderr.isatty()

    def on_bout() -> None:
        if is_counted:
            click.echo(f"\r{next(fought):,} bouts fought", err=True, nl=False)

    with Workers((drawn, rules), min(jobs, max(1, len(drawn.draw.ready), (runs or 0) - 1))) as workers:
        bracket = finish(drawn, workers, warnings, on_bout)
        if runs:
            odds = title_odds(bracket, runs, workers, warnings, on_bout)
    if is_counted:
        click.echo(f"\r{' ' * 30}\r", err=True, nl=False)
    for warning in sorted(warnings):
        warn(warning)
    return Report(bracket, rules, odds)


def _fight_by_hand(bracket: QuickBracket, rules: Ruleset, plain: bool) -> tuple[Report, bool]:
    """Returns the bracket as far as it has got, and whether its autosave is good."""
    from game.cli.launch import open_screens
    from game.ui.screens.brackets import BracketScreen

    warnings: list[str] = []
    bracket = begin(bracket, rules, warnings)
    for warning in warnings:
        warn(warning)
    opened: list[BracketScreen] = []

    def first(app: "App") -> BracketScreen:
        opened.append(BracketScreen(app, bracket))
        return opened[0]

    open_screens(rules, plain, first)
    session = opened[0].session
    return Report(opened[0].bracket, rules), bool(session and not session.saver.problem)


def _write(report: Report, save: Path | None, exports: Sequence[Path]) -> None:
    if save:
        write_bracket(save, report.bracket, report.rules)
        click.echo(printable(f"Saved the bracket as {save}"), err=True)
    for path in exports:
        write_atomically(path, export_for(path).text(report).encode())
        click.echo(printable(f"Exported {path}"), err=True)


def _watch(report: Report, watch: _Watch, record: Path | None, plain: bool, quiet: bool) -> None:
    replay, caveat = showing_of(report.bracket, watch.bout, report.rules, watch.leg)
    if caveat:
        warn(caveat)
    if record:
        write_replay(record, replay)
        told = f"Bout #{watch.bout}, {replay.title}. {replay.summary}.\n"
        click.echo(told + printable(f"Recorded as {record}; `kiclash replay {record}` shows it."), err=quiet)
    elif not quiet:
        from game.cli.replay import show

        show(replay, plain)


def _print(report: Report, plain: bool, is_saved: bool, file: Path | None) -> None:
    bracket = report.bracket
    width = shutil.get_terminal_size((_PIPED_WIDTH, 24)).columns
    if report.odds:
        click.echo("\n".join(sections.section_lines(sections.title_odds(bracket, report.odds), width)))
        return
    click.echo("\n".join(result_lines(report, width, ascii_only=plain)))
    if bracket.draw.champion:
        click.echo(f"\n{report.headline}")
    elif is_saved:
        click.echo("\n`kiclash resume` carries on from here.")
    if file and bracket.draw.results:
        click.echo(printable(f"To see bout #1: kiclash bracket --open {file} --watch 1"), err=True)
    elif not bracket.humans:
        click.echo(f"To see bout #1, run this again with --seed {bracket.seed} --watch 1", err=True)
