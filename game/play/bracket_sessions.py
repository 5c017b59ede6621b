"""A human's way through a quick bracket: a session for each of their bouts, all saved as one game."""

from typing import NamedTuple

from attrs import evolve

from game.play.quick_brackets import QuickBracket, advance, goes_through
from game.play.session import Session
from game.rules.ruleset import Ruleset


class Settled(NamedTuple):
    bracket: QuickBracket
    warnings: list[str]


def open_bout(bracket: QuickBracket, rules: Ruleset, previous: Session | None = None) -> Session | None:
    """The human's next bout in a bracket that has been advanced to it; None once there is a champion."""
    if bracket.draw.champion:
        if previous and previous.autosaves:
            previous.autosaves = False
            previous.saver.finish(previous.id)
        return None
    match = bracket.draw.ready[0]
    setup, seed, title = bracket.setup_of(match), bracket.seed_of(match), bracket.title_of(match)
    session = Session.of_bout(setup, rules, seed, bracket.players_of(match), title, keep=False)
    session.bracket = bracket
    if previous:
        session.carry_on_from(previous)
    else:
        session.id = bracket.game or session.id
        session.keeps = session.autosaves = True
    session.save()
    return session


def settle(session: Session) -> Settled:
    """Enter a finished bout's result, and fight the AI's next bouts. The session is left as it is."""
    bracket, bout = session.bracket, session.bout
    assert bracket and bout
    draw = bracket.draw.record(bracket.draw.ready[0].number, goes_through(bout))
    warnings: list[str] = []
    game = session.id if session.autosaves else ""
    return Settled(advance(evolve(bracket, draw=draw, game=game), session.rules, warnings), warnings)
