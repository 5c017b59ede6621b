"""`kiclash duel`"""

import click

from game.cli.launch import open_screens
from game.cli.options import (
    plain_option,
    player_id,
    playing_ruleset_options,
    seed_option,
    settle_seed,
    xp_option,
)
from game.fighters.roster import starters
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed
from game.storage.fighters import find_fighter
from game.ui.screens.duel import any_rival, start_duel


@click.command()
@click.argument("you", required=False)
@click.argument("foe", required=False)
@click.option(
    "--ai", type=player_id, metavar="PLAYER", default="veteran", show_default=True, help="Who plays the foe."
)
@xp_option
@seed_option
@playing_ruleset_options
@plain_option
def command(
    you: str | None, foe: str | None, ai: str, xp: int, seed: Seed | None, rules: Ruleset, plain: bool
) -> None:
    """Fight one bout. YOU and FOE are roster ids or fighter files; by default, a starter and a rival."""
    first = find_fighter(starters(rules)[0].id if you is None else you, xp, rules)
    second = None if foe is None else find_fighter(foe, xp, rules)
    drawn = settle_seed(seed)
    rival = second or any_rival(first, xp, rules, drawn)
    open_screens(rules, plain, lambda app: start_duel(app, first, rival, ai), seed=drawn, xp=xp)
