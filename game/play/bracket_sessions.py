"""People's way through a quick bracket: a session for each of their fights, all saved as one game."""

from typing import NamedTuple

from attrs import evolve

from game.play.bracket_bouts import advance, leg_of
from game.play.quick_brackets import QuickBracket
from game.play.session import Session
from game.rules.ruleset import Ruleset


class Settled(NamedTuple):
    bracket: QuickBracket
    warnings: list[str]


def open_bout(bracket: QuickBracket, rules: Ruleset, previous: Session | None = None) -> Session | None:
    """A human's next fight in a bracket that has been advanced to it; None once there is a champion."""
    if bracket.draw.champion:
        if previous and previous.autosaves:
            previous.autosaves = False
            previous.saver.finish(previous.id)
        return None
    match = bracket.draw.ready[0]
    leg = len(bracket.legs_of(match)) + 1
    setup, seed, title = (
        bracket.setup_of(match, leg),
        bracket.seed_of(match, leg),
        bracket.title_of(match, leg),
    )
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
    """Enter a finished fight's result, and fight the AI's next bouts. The session is left as it is."""
    bracket, recorder = session.bracket, session.recorder
    assert bracket and recorder and recorder.bout.outcome
    match = bracket.draw.ready[0]
    leg = leg_of(recorder.setup, recorder.bout.outcome, (move.choice for move in recorder.moves))
    bracket = bracket.with_legs({match.number: (*bracket.legs_of(match), leg)})
    warnings: list[str] = []
    game = session.id if session.autosaves else ""
    return Settled(advance(evolve(bracket, game=game), session.rules, warnings), warnings)
