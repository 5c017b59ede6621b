"""`kiclash odds`"""

import click

from game.cli.options import json_option, plain_option, print_json
from game.rules.dice import NO_CRITICALS, Pool
from game.rules.limits import POOL_DICE
from game.rules.odds import at_least, distribution, mean

_LEAST_ROWS = 10
_RARE = 0.0005
_BAR = 40


def _count(ctx: click.Context, param: click.Parameter, typed: str) -> int:
    """`6`, or `6d10` as it is said at a table."""
    return int(click.IntRange(0, POOL_DICE)(typed.casefold().removesuffix("d10"), param, ctx) or 0)


@click.command()
@click.argument("dice", callback=_count)
@click.option(
    "--rate", type=click.IntRange(2, 10), default=8, show_default=True, help="The lowest face that succeeds."
)
@click.option(
    "--critical",
    type=click.IntRange(6, NO_CRITICALS),
    default=10,
    show_default=True,
    help=f"The lowest face that earns a bonus die; {NO_CRITICALS} for none.",
)
@click.option("--no-cancel", is_flag=True, help="1s do not cancel successes.")
@click.option("--reroll-ones", is_flag=True, help="Each 1 is thrown again, once.")
@plain_option
@json_option
def command(
    dice: int, rate: int, critical: int, no_cancel: bool, reroll_ones: bool, plain: bool, as_json: bool
) -> None:
    """Show the exact odds of a pool of DICE d10s."""
    pool = Pool(dice, rate, critical, cancel=not no_cancel, reroll=int(reroll_ones))
    chances = [
        min(1.0, float(at_least(pool, k))) for k in range(max(_LEAST_ROWS + 1, len(distribution(pool))))
    ]
    chances = [chance for k, chance in enumerate(chances) if k <= _LEAST_ROWS or chance >= _RARE]
    if as_json:
        print_json({"mean": mean(pool), "at_least": chances})
        return
    click.echo(f"{dice} {'die' if dice == 1 else 'dice'}: {mean(pool):.2f} successes on average")
    for k, chance in enumerate(chances):
        if k and _RARE <= chance <= 1 - _RARE:
            bar = "" if plain else "█" * round(chance * _BAR)
            click.echo(f"{k:>3} or more {chance:>6.1%} {bar}".rstrip())
