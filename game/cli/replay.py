"""`kiclash replay`"""

import sys
from pathlib import Path

import click

from game.cli.options import json_option, plain_option, print_json
from game.cli.outputs import check_text, force_option, keep_apart
from game.cli.streams import is_terminal
from game.play.coach.review import review, review_data
from game.play.playback import recompute
from game.play.scenario_export import is_unedited_export, scenario_text
from game.rules.spelling import printable
from game.storage.io.json_files import distrusting
from game.storage.io.toml_files import write_text
from game.storage.saves.replays import Replay, read_replay
from game.ui.coach_text import report
from game.ui.text import unstyled, wrap_all
from game.ui.transcript import is_transcript, transcript

_WIDTH = 79
_EARLIER_RULES = (
    "This replay was made under earlier rules, which have since been corrected. It still plays as recorded."
)


@click.command()
@click.argument("file", type=Path)
@click.option("--verify", is_flag=True, help="Recompute the bout and name the first difference.")
@click.option("--transcript", "text_file", type=Path, metavar="FILE", help="Write the bout as text.")
@click.option(
    "--scenario", "scenario_file", type=Path, metavar="FILE", help="Write it as a scenario to edit."
)
@click.option("--detail", is_flag=True, help="In the text, give every choice and the working of every roll.")
@click.option("--coach", is_flag=True, help="Give the chance to win, and the choices that mattered most.")
@click.option(
    "--fighter", default="", metavar="NAME", help="Whom to coach; by default, the first person in it."
)
@force_option
@plain_option
@json_option
def command(
    file: Path,
    verify: bool,
    text_file: Path | None,
    scenario_file: Path | None,
    detail: bool,
    coach: bool,
    fighter: str,
    force: bool,
    plain: bool,
    as_json: bool,
) -> None:
    """Watch a recorded bout: step by step in a terminal, all at once when piped."""
    if fighter and not coach:
        raise click.UsageError("--fighter goes with --coach")
    keep_apart({"the replay itself": file, "--transcript": text_file, "--scenario": scenario_file})
    replay = read_replay(file)
    with distrusting(str(file)):
        difference = printable(recompute(replay)[1]) if verify else ""
        text = "\n".join(transcript(replay, detail)) + "\n" if text_file or not (verify or coach) else ""
        scenario = scenario_text(replay) if scenario_file else ""
    reviewed = review(replay, fighter) if coach else None
    if text_file and not force:
        check_text(text_file, "--transcript", text, is_transcript)
    if scenario_file and not force:
        check_text(scenario_file, "--scenario", scenario, is_unedited_export)
    for path, content in ((text_file, text), (scenario_file, scenario)):
        if path:
            write_text(content, path)
    if as_json:
        verdict = {
            "verified": not difference,
            "difference": difference,
            "earlier_rules": replay.has_earlier_rules,
        }
        coached = {"coach": review_data(reviewed)} if reviewed else {}
        print_json(_result(replay) | (verdict if verify else {}) | coached)
    elif verify:
        agreed = f"verified: all {len(replay.steps) - 1} steps come out as recorded"
        click.echo(f"NOT verified: {difference}" if difference else agreed)
        if difference and replay.has_earlier_rules:
            click.echo(_EARLIER_RULES)
    elif not (text_file or scenario_file or coach):
        show(replay, plain, detail)
    if reviewed and not as_json:
        told = report(reviewed, replay.rules, _WIDTH, drawn=sys.stdout.isatty() and not plain)
        click.echo("\n".join(printable(unstyled(row)).rstrip() for row in wrap_all(told, _WIDTH)))
    if difference:
        sys.exit(1)


def show(replay: Replay, plain: bool, detail: bool = False) -> None:
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        click.echo("\n".join(transcript(replay, detail)))
        return
    from game.cli.launch import open_screens
    from game.ui.screens.replay import ReplayScreen

    open_screens(replay.rules, plain, lambda app: ReplayScreen(app, replay))


def _result(replay: Replay) -> dict[str, object]:
    return {
        "title": replay.title,
        "fighters": [entrant.sheet.name for entrant in replay.setup.entrants],
        "steps": len(replay.steps) - 1,
        "finished": replay.outcome is not None,
        "winners": replay.outcome.winners if replay.outcome else [],
    }
