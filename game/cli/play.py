"""`kiclash play`"""

from collections.abc import Callable
from textwrap import fill

import click
from attrs import evolve

from game.campaign.campaign import Campaign
from game.campaign.kinds.registry import KINDS, options
from game.campaign.records import Terms
from game.campaign.results import result
from game.campaign.start import own_hero, roster_hero, start_campaign, starting_xp
from game.cli.options import (
    json_option,
    plain_option,
    player_id,
    playing_ruleset_options,
    print_json,
    seed_option,
    settle_seed,
)
from game.cli.streams import warn
from game.fighters.builder import Build
from game.fighters.creation import DIFFICULTY_XP
from game.fighters.roster import starters
from game.play.session import Session
from game.rules.errors import UserError
from game.rules.ruleset import Ruleset
from game.storage.fighters import find_fighter
from game.storage.vocabulary import words_of
from game.ui.campaign_text import chronicle, epilogue

_WIDTH = 79


def _kind_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(options()):
        command = click.option(option.flag, option.key, is_flag=True, help=option.flag_help)(command)
    return command


@click.command()
@click.argument("kind", type=click.Choice(tuple(KINDS), case_sensitive=False))
@click.option("--fighter", metavar="F", help="Your hero: a roster id or a fighter file.")
@click.option(
    "--difficulty",
    type=click.Choice(tuple(DIFFICULTY_XP), case_sensitive=False),
    default="standard",
    show_default=True,
)
@click.option("--entrants", type=click.Choice((8, 16)), help="The size of the field.  [default: 16]")
@click.option("--villain", metavar="ID", help="The villain, by roster id.  [default: drawn from the seed]")
@_kind_options
@click.option(
    "--auto", type=player_id, metavar="PLAYER", help="Let an AI make every choice, and print how it went."
)
@seed_option
@playing_ruleset_options
@plain_option
@json_option
def command(
    kind: str,
    fighter: str | None,
    difficulty: str,
    entrants: int | None,
    villain: str | None,
    auto: str | None,
    seed: int | None,
    rules: Ruleset,
    plain: bool,
    as_json: bool,
    **switches: bool,
) -> None:
    """Play a campaign: the Martial Arts Tournament, or the Battle Royale."""
    if as_json and auto is None:
        raise UserError("--json needs --auto PLAYER, such as --auto veteran")
    for option, kinds in options().items():
        if switches[option.key] and kind not in kinds:
            raise UserError(f"{option.flag} is for a {' or a '.join(kinds)}")
    terms = Terms(kind=kind, difficulty=difficulty, seed=settle_seed(seed), entrants=entrants or 0)
    if villain is not None:
        terms = evolve(terms, villain=words_of("roster", rules).find(villain) or villain or " ")
    for key, on in switches.items():
        terms = terms.switched(key, on)
    starting_xp(terms, rules)  # Refuses bad terms before any screen opens.

    def campaign() -> Campaign:
        return start_campaign(
            terms, _hero(starters(rules)[0].id if fighter is None else fighter, terms, rules), rules
        )

    if auto is None:
        _open(terms, None if fighter is None else campaign(), rules, plain)
    else:
        _watch(campaign(), auto, as_json)


def _hero(fighter: str, terms: Terms, rules: Ruleset) -> Build:
    key = None if {"/", "\\", "."} & set(fighter) else words_of("roster", rules).find(fighter)
    return roster_hero(key, terms, rules) if key else own_hero(find_fighter(fighter, 0, rules), terms, rules)


def _watch(campaign: Campaign, player: str, as_json: bool) -> None:
    session = Session.of_campaign(campaign, hero=player, autosave=False)
    events = [*session.events, *session.run()]
    for warning in session.take_warnings():
        warn(warning)
    if as_json:
        print_json(result(campaign))
    else:
        story = [text for event in events for text in chronicle(event, campaign.rules)]
        click.echo(
            "\n".join(
                fill(text, _WIDTH, subsequent_indent="  ") for text in [*story, "", *epilogue(campaign)]
            )
        )


def _open(terms: Terms, campaign: Campaign | None, rules: Ruleset, plain: bool) -> None:
    # Imported here, so that --auto does not pay for the screens.
    from game.cli.launch import open_screens
    from game.ui.screens.campaign import CampaignScreen, new_game

    if campaign:
        open_screens(rules, plain, lambda app: CampaignScreen(app, Session.of_campaign(campaign)))
    else:
        open_screens(rules, plain, lambda app: new_game(app, terms))
