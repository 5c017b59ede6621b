"""Fits the master's evaluation by self-play, and writes its weights to ai/evaluation/weights/.

python -m scripts.fit_evaluation RULES [--rounds N] [--duels N] [--jobs N] [--resume]

It starts from the veteran's opinions. Each round plays with the weights so far, and fits them again to
every duel so far. It needs the extra `fitting`, and about 300 MB for each thousand duels.
"""

import gc
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click

from ai.evaluation.network import Evaluation, evaluation
from game.cli.main import COLLECT_AFTER
from scripts.fitting.learner import Learner
from scripts.fitting.records import Batch, explained, fit_choices, fit_positions
from scripts.fitting.self_play import play

WEIGHTS = Path(__file__).parents[1] / "ai" / "evaluation" / "weights"
_BATCH_DUELS = 500


def write(rules: str, fitted: Evaluation) -> None:
    """A line for each figure."""
    text = json.dumps(
        {part: each._asdict() for part, each in fitted._asdict().items()}, separators=(",", ":")
    )
    (WEIGHTS / f"{rules}.json").write_text(text.replace("],", "],\n") + "\n", "utf-8", newline="\n")


@click.command(help=__doc__)
@click.argument("rules", type=click.Choice(["arena", "book", "saga"]))
@click.option("--rounds", type=click.IntRange(1), default=8, show_default=True)
@click.option("--duels", type=click.IntRange(1), default=1500, show_default=True, help="In each round.")
@click.option("--jobs", type=click.IntRange(1), default=1, show_default=True)
@click.option(
    "--resume", is_flag=True, help="Play the first round with the present weights. Make it a long one."
)
def main(rules: str, rounds: int, duels: int, jobs: int, resume: bool) -> None:
    starts = evaluation(rules) if resume else (None, None)
    of_position, of_choice, batches = *map(Learner, ({"my pace": 2.0}, {"lead": 1.0}), starts), []
    with ProcessPoolExecutor(jobs, initializer=gc.set_threshold, initargs=(COLLECT_AFTER,)) as pool:
        for number in range(rounds):
            seeds = [f"fit/{number}/{n}" for n in range(duels)]
            fight = partial(play, rules, Evaluation(of_position.network(), of_choice.network()))
            for start in range(0, duels, _BATCH_DUELS):
                played = list(pool.map(fight, seeds[start : start + _BATCH_DUELS], chunksize=10))
                batches.append(Batch(played, of_position, of_choice))
            share = explained(batches[-1], of_position, of_choice)
            click.echo(f"Round {number + 1}: the weights explained {share:.1%} of what came of new trials")
            fit_positions(batches, of_position)
            fit_choices(batches, of_position, of_choice)
            write(rules, Evaluation(of_position.network(), of_choice.network()))


if __name__ == "__main__":
    main()
