"""`kiclash bracket`"""

import os
import shutil
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

import click
from attrs import evolve

from game.brackets.bracket import DOUBLE, SINGLE
from game.cli.options import (
    json_option,
    plain_option,
    player_id,
    print_json,
    ruleset_options,
    seed_option,
    settle_seed,
    xp_option,
)
from game.cli.outputs import check_record, force_option, keep_apart
from game.cli.streams import warn
from game.play.bracket_jobs import finish, titles
from game.play.quick_brackets import QuickBracket, begin, enter, enter_as, showing_of, title_odds
from game.play.seats import STAND_IN
from game.rules import limits
from game.rules.errors import UserError
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed
from game.storage.entrants import Signup, check_size, named_entrants, read_entrants
from game.storage.saves.replays import Replay, write_replay
from game.ui.bracket_tree import tree_lines
from game.ui.text import table, unstyled

if TYPE_CHECKING:
    from game.ui.app import App

_USUAL_SIZE = 8
_LONG_WAIT = 64
_MOST_JOBS = 32


@click.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--size", type=int, help="How many entrants. Those not named are generated.")
@click.option(
    "--entrants", type=Path, metavar="FILE", help="CSV: name, and if wanted race, style, xp, ai, file."
)
@click.option("--losers", is_flag=True, help="Double elimination: it takes two losses to go out.")
@click.option("--as", "human", metavar="NAME", help="Fight as this entrant.")
@click.option("--runs", type=click.IntRange(1, limits.RUNS), help="Fight it this many times, for title odds.")
@click.option(
    "--ai",
    type=player_id,
    metavar="PLAYER",
    default=STAND_IN,
    show_default=True,
    help="Who plays the entrants.",
)
@click.option("--watch", type=int, metavar="BOUT", help="Replay the bout with this number.")
@click.option("--record", type=Path, metavar="FILE", help="With --watch, write that bout as a replay.")
@force_option
@click.option("--jobs", type=click.IntRange(1, _MOST_JOBS), help="Processes to use.  [default: one a core]")
@xp_option
@seed_option
@ruleset_options
@plain_option
@json_option
def command(
    names: tuple[str, ...],
    size: int | None,
    entrants: Path | None,
    losers: bool,
    human: str | None,
    runs: int | None,
    ai: str,
    watch: int | None,
    record: Path | None,
    force: bool,
    jobs: int | None,
    xp: int,
    seed: Seed | None,
    rules: Ruleset,
    plain: bool,
    as_json: bool,
) -> None:
    """Fight a quick bracket, seeded in the order given. A NAME may also be a roster id or a fighter file."""
    modes = [
        flag for flag, value in (("--as", human), ("--runs", runs), ("--watch", watch)) if value is not None
    ]
    if len(modes) > 1:
        raise UserError(f"give only one of {' and '.join(modes)}")
    if record and watch is None:
        raise UserError("--record holds one bout: say which with --watch")
    keep_apart({"the entrants file": entrants, "--record": record})
    check_record(record, force)
    signups = [evolve(each, player=each.player or ai) for each in _field(names, size, entrants, rules)]
    seed = settle_seed(seed)
    if len(signups) > _LONG_WAIT:
        click.echo(
            f"{len(signups):,} entrants: every bout is really fought, so this takes a while.", err=True
        )
    if human is None:
        drawn = enter(signups, rules, seed, xp, format=DOUBLE if losers else SINGLE)
    else:
        drawn = enter_as(human, signups, rules, seed, xp, format=DOUBLE if losers else SINGLE)
    odds, is_saved = None, False
    if human is None:
        bracket, odds = _fight_by_ai(drawn, rules, runs, jobs or os.cpu_count() or 1)
    else:
        with redirect_stdout(sys.stderr if as_json else sys.stdout):
            bracket, is_saved = _fight_by_hand(drawn, rules, plain)
    if watch is not None and record:
        write_replay(record, _refought(bracket, watch, rules))
    if as_json:
        print_json(_result(bracket, seed) | ({"runs": runs, "odds": odds} if odds else {}))
    elif watch is not None and not record:
        from game.cli.replay import show

        show(_refought(bracket, watch, rules), plain)
    elif odds:
        _print_odds(bracket, odds, runs or 0)
    else:
        _print_tree(bracket, seed, plain, is_saved)


def _field(names: tuple[str, ...], size: int | None, entrants: Path | None, rules: Ruleset) -> list[Signup]:
    if names and entrants:
        raise UserError("give names or --entrants, not both")
    if len(names) > limits.ENTRANTS:
        check_size(len(names))
    signups = read_entrants(entrants, rules, warn) if entrants else named_entrants(names, rules)
    size = (len(signups) or _USUAL_SIZE) if size is None else size
    check_size(size)
    if size < len(signups):
        raise UserError(f"--size is {size}, but {len(signups)} entrants are named")
    return signups + [Signup()] * (size - len(signups))


def _fight_by_ai(
    drawn: QuickBracket, rules: Ruleset, runs: int | None, jobs: int
) -> tuple[QuickBracket, dict[str, float] | None]:
    """The seed's own bracket and, counting that as the first of the `runs`, the title odds."""
    warnings: set[str] = set()
    bracket, odds = finish(drawn, rules, min(jobs, _MOST_JOBS), warnings), None
    if runs:
        more = titles(drawn, rules, range(2, runs + 1), min(jobs, _MOST_JOBS), warnings)
        with click.progressbar(more, runs - 1, file=sys.stderr, hidden=not sys.stderr.isatty()) as champions:
            odds = title_odds(drawn, [bracket.draw.champion, *champions])
    for warning in sorted(warnings):
        warn(warning)
    return bracket, odds


def _fight_by_hand(bracket: QuickBracket, rules: Ruleset, plain: bool) -> tuple[QuickBracket, bool]:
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
    return opened[0].bracket, bool(session and not session.saver.problem)


def _refought(bracket: QuickBracket, number: int, rules: Ruleset) -> Replay:
    """A bot that draws on more than its dice may fight differently the second time."""
    replay, caveat = showing_of(bracket, number, rules)
    if caveat:
        warn(caveat)
    return replay


def _result(bracket: QuickBracket, seed: Seed) -> dict[str, object]:
    return {
        "seed": seed,
        "champion": bracket.draw.champion or None,
        "entrants": [
            {"seed": number, "name": sheet.name, "race": sheet.race, "style": sheet.style, "ai": player}
            for number, (sheet, player) in enumerate(zip(bracket.sheets, bracket.players, strict=True), 1)
        ],
        "bouts": [
            {key: getattr(match, key) for key in ("number", "side", "round", "fighters", "winner")}
            for match in bracket.draw.matches
            if match.winner
        ],
    }


def _print_tree(bracket: QuickBracket, seed: Seed, plain: bool, is_saved: bool) -> None:
    width = shutil.get_terminal_size().columns
    click.echo("\n".join(tree_lines(bracket.draw, width, bracket.human, ascii_only=plain)))
    if bracket.draw.champion:
        click.echo(f"\nChampion: {bracket.draw.champion}")
    elif is_saved:
        click.echo("\n`kiclash resume` carries on from here.")
    if not bracket.human:
        click.echo(f"To see bout #1, run this again with --seed {seed} --watch 1", err=True)


def _print_odds(bracket: QuickBracket, odds: dict[str, float], runs: int) -> None:
    rows = [
        (sheet.name, str(number), sheet.race, sheet.style, f"{odds[sheet.name]:.1%}")
        for number, sheet in enumerate(bracket.sheets, 1)
    ]
    rows.sort(key=lambda row: -odds[row[0]])
    click.echo(f"Title odds over {runs:,} {'run' if runs == 1 else 'runs'}")
    for line in table(
        [("Name", "Seed", "Race", "Style", "Titles"), *rows], shutil.get_terminal_size().columns
    ):
        click.echo(unstyled(line).rstrip())
