"""`kiclash duel`"""

import os
from collections.abc import Sequence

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
from game.combat.model.setup import Setup
from game.fighters.roster import starters
from game.play.duels import seats, sides_of, team_duel
from game.play.seats import HUMAN
from game.rules import limits
from game.rules.errors import UserError
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed
from game.rules.spelling import Vocabulary
from game.storage.fighters import find_fighter
from game.ui.screens.duel import any_rivals, start_duel


def _foe_player(text: str) -> str:
    return HUMAN if text.casefold() == HUMAN else player_id(text)


@click.command()
@click.argument("you", required=False)
@click.argument("foe", required=False)
@click.option(
    "--ai",
    type=_foe_player,
    metavar="PLAYER",
    default="veteran",
    show_default=True,
    help="Who plays the foe: an AI, or `human` for a second person.",
)
@click.option(
    "--as", "people", metavar="NAME", multiple=True, help="People play only those named so. Repeatable."
)
@xp_option
@seed_option
@playing_ruleset_options
@plain_option
def command(
    you: str | None,
    foe: str | None,
    ai: str,
    people: tuple[str, ...],
    xp: int,
    seed: Seed | None,
    rules: Ruleset,
    plain: bool,
) -> None:
    """Fight one bout. YOU and FOE are roster ids or fighter files, or teams such as aya+tamsin.

    By default, a starter and a rival.
    """
    refs = [_members(starters(rules)[0].id if you is None else you), [] if foe is None else _members(foe)]
    first, second = ([find_fighter(ref, xp, rules) for ref in side] for side in refs)
    drawn = settle_seed(seed)
    setup = team_duel(first, second or any_rivals(first, xp, rules, drawn))
    by_hand = _named(people, setup, [*refs[0], *refs[1]]) or sides_of(setup)[0]
    players = seats(setup, by_hand, ai)
    open_screens(rules, plain, lambda app: start_duel(app, setup, players), seed=drawn, xp=xp)


def _members(side: str) -> list[str]:
    """A file may have a + in its own name."""
    members = [side] if os.path.isfile(side) else side.split("+")  # noqa: PTH113 - Path's raises on a long name.
    if len(members) > limits.TEAM:
        raise UserError(f"a team has at most {limits.TEAM} fighters, not {len(members)}")
    return members


def _named(people: Sequence[str], setup: Setup, refs: Sequence[str]) -> list[str]:
    """By their names in the bout, or as they were given."""
    names = [entrant.sheet.name for entrant in setup.entrants]
    fighters = Vocabulary("fighter", names, dict(reversed(list(zip(refs, names, strict=False)))))
    return [fighters[each] for each in people]
