"""`kiclash run`"""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from game.cli.options import (
    bot_option,
    content_option,
    json_option,
    plain_option,
    print_json,
    seed_option,
    settle_seed,
    variant_option,
)
from game.cli.outputs import check_record, force_option, keep_apart
from game.cli.streams import warn
from game.play.scenarios import ScenarioRun, run_steps
from game.play.seats import HUMAN
from game.rules.errors import UserError
from game.rules.reader import Mistakes
from game.rules.seeds import Seed
from game.rules.spelling import Vocabulary, printable
from game.storage.io.toml_files import looks_like_file
from game.storage.saves.replays import write_replay
from game.storage.scenarios.files import (
    Overrides,
    Scenario,
    built_in_scenarios,
    pack_scenarios,
    read_scenario,
    title_in,
)

_WIDTH = 78


@click.command()
@click.argument("scenarios", metavar="SCENARIO...", nargs=-1)
@click.option("--record", type=Path, metavar="FILE", help="Write the bout as a replay.")
@force_option
@click.option("--list", "listed", is_flag=True, help="List the built-in ones, and those of any --content.")
@click.option("--detail", is_flag=True, help="Tell every scenario, with every die.")
@click.option("--rules", help="saga, arena, book, or a house rules file, in place of the scenario's own.")
@variant_option
@content_option
@bot_option
@seed_option
@plain_option
@json_option
def command(
    scenarios: tuple[str, ...],
    record: Path | None,
    force: bool,
    listed: bool,
    detail: bool,
    rules: str | None,
    variants: tuple[str, ...],
    content: tuple[Path, ...],
    seed: Seed | None,
    plain: bool,
    as_json: bool,
) -> None:
    """Play scripted scenarios and check what they expect. A SCENARIO is a file, or an id as in --list.

    One scenario is told blow by blow; several get a line each.
    """
    if listed:
        titles = {each.id: each.title for each in built_in_scenarios()}
        for key, title in (
            titles | {k: title_in(path) for k, path in pack_scenarios(content).items()}
        ).items():
            click.echo(f"{key:<22} {title}")
        return
    if not scenarios:
        raise click.UsageError("Missing argument 'SCENARIO...'.")
    if record and len(scenarios) > 1:
        raise UserError("--record holds one bout: give one scenario")
    overrides = Overrides(rules, variants, content, seed)
    with Mistakes() as found:
        runs = [
            found.attempt(lambda ref, _: run_steps(_load(ref, overrides)), each, "") for each in scenarios
        ]
    for notice in dict.fromkeys(each for run in runs for each in run.scenario.notices):
        warn(notice)
    keep_apart({"the scenario itself": Path(runs[0].scenario.source), "--record": record})
    check_record(record, force)
    told = (len(runs) == 1 or detail) and not as_json
    by_hand = told and len(runs) == 1 and HUMAN in runs[0].scenario.players.values() and not runs[0].failures
    for run in runs:
        if by_hand:
            _play_by_hand(run, plain)
        else:
            run.play_on()
        run.conclude()
        if told and not by_hand:
            click.echo("\n".join(_telling(run, detail)))
    if record:
        # A bout by hand can last long enough for a file to appear.
        check_record(record, force)
        write_replay(record, runs[0].recorder.replay(runs[0].scenario.players))
    if not by_hand or runs[0].failures:
        _report(runs, as_json)
    if any(run.failures for run in runs):
        sys.exit(1)


def _load(ref: str, overrides: Overrides) -> Scenario:
    path = Path(ref)
    if not looks_like_file(ref):
        shipped = built_in_scenarios()
        paths = {each.id: each.path for each in shipped} | pack_scenarios(overrides.content)
        path = paths[Vocabulary("scenario", paths, {each.title: each.id for each in shipped})[ref]]
    scenario = read_scenario(path, overrides)
    if scenario.seed is None:
        # Scattered terrain comes from the seed too.
        return read_scenario(path, overrides._replace(seed=settle_seed(None)))
    return scenario


def _play_by_hand(run: ScenarioRun, plain: bool) -> None:
    from game.cli.launch import open_screens
    from game.ui.screens.scenarios import play_scenario

    session = run.hand_over()
    open_screens(session.rules, plain, lambda app: play_scenario(app, run.scenario, session))


def _telling(run: ScenarioRun, detail: bool) -> Iterator[str]:
    from game.ui.scenario_text import telling
    from game.ui.text import unstyled, wrap

    for text in map(unstyled, [run.scenario.title, "", *telling(run, detail), ""]):
        yield from map(unstyled, wrap(printable(text), _WIDTH, len(text) - len(text.lstrip())))


def _report(runs: Sequence[ScenarioRun], as_json: bool) -> None:
    if as_json:
        failures = [f"{run.scenario.source}: {failure}" for run in runs for failure in run.failures]
        print_json({"passed": not failures, "failures": failures, "scenarios": list(map(_result, runs))})
        return
    for run in runs:
        click.echo(f"{'FAILED' if run.failures else 'passed'}  {printable(run.scenario.source)}")
        for failure in run.failures:
            click.echo(f"  {failure}")


def _result(run: ScenarioRun) -> dict[str, object]:
    bout = run.bout
    return {
        "title": run.scenario.title,
        "passed": not run.failures,
        "seed": run.scenario.seed,
        "round": bout.round,
        "winners": bout.outcome.winners if bout.outcome else [],
        "fighters": [{"name": each.name, "life": each.life, "ki": each.ki} for each in bout.fighters],
    }
