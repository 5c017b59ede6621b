"""`kiclash play`"""

from collections.abc import Callable
from datetime import date
from textwrap import fill

import click
from attrs import evolve

from game.campaign.campaign import Campaign
from game.campaign.kinds.registry import KINDS, options
from game.campaign.records import Terms
from game.campaign.results import result
from game.campaign.start import (
    hero_of_start,
    overridden_levels,
    own_hero,
    roster_hero,
    start_campaign,
    starting_xp,
)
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
from game.play.career import Career, daily
from game.play.session import Session
from game.rules.errors import UserError
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed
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
@click.option(
    "--rung", type=int, default=0, metavar="N", help="A rung of the ladder above Standard, from 1 to 10."
)
@click.option("--start", metavar="ID", help="Another way to begin, from those that feats open.")
@click.option("--daily", "is_daily", is_flag=True, help="Today's seed and hero, the same for everyone.")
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
    rung: int,
    start: str | None,
    is_daily: bool,
    auto: str | None,
    seed: Seed | None,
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
    if is_daily and seed is not None:
        raise UserError("--daily takes its seed from the date, so it goes with no --seed")
    terms = Terms(kind=kind, difficulty=difficulty, entrants=entrants or 0, rung=rung)
    if start is not None:
        terms = evolve(terms, start=words_of("starts", rules)[start])
    if villain is not None:
        terms = evolve(terms, villain=words_of("roster", rules).find(villain) or villain or " ")
    for key, on in switches.items():
        terms = terms.switched(key, on)
    starting_xp(terms, rules)  # Refuses bad terms before any screen opens.
    for notice in overridden_levels(rules):
        warn(notice)
    if (own := hero_of_start(terms, rules)) and fighter is not None:
        raise UserError(f"--start {terms.start} has its own hero, so it goes with no --fighter")
    career = Career.read() if seed is None and auto is None else Career(())
    if is_daily:
        terms, todays = daily(terms, rules, date.today())
        own = own or todays
    elif seed is None and auto is None:
        terms = career.next_terms(terms, rules)
        click.echo(f"Seed {terms.seed}", err=True)
    else:
        terms = evolve(terms, seed=settle_seed(seed))
    chosen = (own or None) if fighter is None else fighter

    def campaign() -> Campaign:
        hero = _hero(starters(rules)[0].id if chosen is None else chosen, terms, rules)
        return start_campaign(terms, hero, rules, career.legends())

    if auto is None:
        _open(terms, None if chosen is None else campaign(), rules, plain)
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
