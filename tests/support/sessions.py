"""Small games to save and record."""

from functools import cache

from click.testing import CliRunner

from game.cli.main import main
from game.combat.model.setup import Entrant, Setup, Stage
from game.fighters.roster import roster_sheet
from game.play.session import Session
from game.rules.ruleset import load_ruleset

BOOK = load_ruleset("book")


@cache
def short_duel(rounds=3):
    sheets = (roster_sheet(key, 50, BOOK) for key in ("aya", "old-moss"))
    return Setup(tuple(Entrant(sheet=sheet) for sheet in sheets), Stage(round_limit=rounds))


def at_random(setup):
    return {entrant.sheet.name: "random" for entrant in setup.entrants}


def duel_session(seed=1, rules=BOOK, keep=True, **players):
    """Between random players, but for any named."""
    return Session.of_bout(short_duel(), rules, seed, at_random(short_duel()) | players, keep=keep)


def play_some(session, decisions=1):
    for _ in range(decisions):
        session.apply(session.think())
    return session


def kiclash(*arguments, typed=""):
    return CliRunner().invoke(main, list(map(str, arguments)), input=typed, catch_exceptions=False)
