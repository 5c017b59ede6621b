"""`kiclash odds`"""

import click
from click.core import ParameterSource

from game.cli.options import json_option, plain_option, print_json
from game.rules.dice import NO_CRITICALS, Pool
from game.rules.dice_notation import read_pool
from game.rules.errors import UserError
from game.rules.odds import at_least, distribution, mean

_LEAST_ROWS = 10
_RARE = 0.0005
_BAR = 40
_OPTIONS = {"rate": "rate", "critical": "critical", "cancel": "no_cancel", "reroll": "reroll_ones"}


def _pool(typed: str, options: dict[str, int]) -> Pool:
    """`options` are the pool's fields as the options give them."""
    written, ctx = read_pool(typed), click.get_current_context()
    for key, option in _OPTIONS.items():
        is_given = ctx.get_parameter_source(option) is ParameterSource.COMMANDLINE
        if is_given and written.get(key, options[key]) != options[key]:
            raise UserError(f"the dice and --{option.replace('_', '-')} disagree; give one or the other")
    fields = options | written
    return Pool(fields["dice"], fields["rate"], fields["critical"], bool(fields["cancel"]), fields["reroll"])


def _terms(pool: Pool) -> str:
    bonus = "no bonus dice" if pool.critical == NO_CRITICALS else f"a bonus die from {pool.critical}"
    ones = "1s are thrown again, and then " if pool.reroll else "1s "
    return f"Success from {pool.rate}; {bonus}; {ones}{'cancel' if pool.cancel else 'do not cancel'}"


@click.command()
@click.argument("dice")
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
    dice: str, rate: int, critical: int, no_cancel: bool, reroll_ones: bool, plain: bool, as_json: bool
) -> None:
    """Show the exact odds of a pool of d10s. DICE is 6, 6d10, or as a dice bot has it: '6d10>=8!>=9'."""
    pool = _pool(
        dice, {"rate": rate, "critical": critical, "cancel": not no_cancel, "reroll": int(reroll_ones)}
    )
    chances = [
        min(1.0, float(at_least(pool, k))) for k in range(max(_LEAST_ROWS + 1, len(distribution(pool))))
    ]
    chances = [chance for k, chance in enumerate(chances) if k <= _LEAST_ROWS or chance >= _RARE]
    if as_json:
        print_json({"mean": mean(pool), "at_least": chances})
        return
    click.echo(f"{pool.dice} {'die' if pool.dice == 1 else 'dice'}: {mean(pool):.2f} successes on average")
    if read_pool(dice).keys() != {"dice"}:
        # A dice bot's defaults are not the book's.
        click.echo(_terms(pool))
    for k, chance in enumerate(chances):
        if k and _RARE <= chance <= 1 - _RARE:
            bar = "" if plain else "█" * round(chance * _BAR)
            click.echo(f"{k:>3} or more {chance:>6.1%} {bar}".rstrip())
