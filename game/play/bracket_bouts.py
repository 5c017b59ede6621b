"""Fights the bouts between a quick bracket's AIs, and shows any bout again."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from attrs import evolve

from game.brackets.bracket import Match
from game.combat.engine.action import FORFEIT
from game.combat.model.events import BoutEnded
from game.combat.model.setup import Setup
from game.combat.rounds.autoplay import Answer, answers_in, streams
from game.combat.rounds.start import start_bout
from game.play.luck import luck_of
from game.play.other_bouts import NOT_RECORDED, Showing, goes_through, record, show
from game.play.quick_brackets import Leg, QuickBracket
from game.play.seats import player_called
from game.play.workers import Workers
from game.rules import tracebacks
from game.rules.decisions import Choice
from game.rules.errors import UserError
from game.rules.ruleset import Ruleset
from game.storage.saves.recordings import new_game_id

Field = tuple[QuickBracket, Ruleset]


class Fought(NamedTuple):
    legs: tuple[Leg, ...]
    warnings: list[str]
    trace: str
    """Of the first bot that raised."""
    luck: float
    """Of the first fighter, in all the legs."""

    def report(self, warnings: list[str]) -> tuple[Leg, ...]:
        """Adds what has not been said yet, and returns the legs."""
        for warning in self.warnings:
            gist = NOT_RECORDED if warning.startswith(NOT_RECORDED) else warning
            if not any(said.startswith(gist) for said in warnings):
                warnings.append(warning)
        tracebacks.note(self.trace)
        return self.legs


def leg_of(setup: Setup, outcome: BoutEnded, choices: Iterable[Choice]) -> Leg:
    made = list(choices)
    how = FORFEIT.verb if FORFEIT in made[-1:] else outcome.how
    return Leg(goes_through(setup, outcome), how, outcome.rounds, "\n".join(map(str, made)))


def fight(field: Field, match: Match) -> Fought:
    """Every leg of it. Each has its own seed, so it does not matter which process fights it, or when."""
    bracket, rules = field
    players = {name: player_called(key) for name, key in bracket.players_of(match).items()}
    legs: list[Leg] = []
    warnings: list[str] = []
    trace, luck = "", 0.0
    first = [sheet.name for sheet, _ in bracket.members(match.fighters[0])]
    while not bracket.winner_of(legs):
        number = len(legs) + 1
        answers: list[Answer] = []
        setup = bracket.setup_of(match, number)
        dice, thinking = streams(bracket.seed_of(match, number))
        bout = start_bout(setup, rules, dice, is_simulated=True)
        for answer in answers_in(bout, players, thinking):
            answers.append(answer)
            luck += luck_of(first, bout.events)
        luck += luck_of(first, bout.events)
        assert bout.outcome
        choices = [answer.choice for answer in answers]
        legs.append(leg_of(setup, bout.outcome, choices))
        warnings += [answer.complaint for answer in answers]
        trace = trace or next((answer.trace for answer in answers if answer.trace), "")
        if bracket.game:
            warnings.append(record(bracket.game, bracket.other_bout(match, number, legs[-1]), rules, choices))
    return Fought(tuple(legs), list(filter(None, warnings)), trace, luck)


def begin(bracket: QuickBracket, rules: Ruleset, warnings: list[str] | None = None) -> QuickBracket:
    """Advance a new bracket. One with a human in it is a game that will be saved."""
    return advance(evolve(bracket, game=new_game_id() if bracket.humans else ""), rules, warnings)


def advance(bracket: QuickBracket, rules: Ruleset, warnings: list[str] | None = None) -> QuickBracket:
    """Fight the AI's bouts in order, up to a human's next one or the end."""
    legs, said = dict(bracket.legs), [] if warnings is None else warnings

    def winner_of(match: Match) -> str | None:
        if bracket.is_by_hand(match):
            return None
        legs[match.number] = fight((bracket, rules), match).report(said)
        return bracket.winner_of(legs[match.number])

    return evolve(bracket, draw=bracket.draw.played(winner_of), legs=legs)


def finish(
    bracket: QuickBracket, workers: Workers[Field], warnings: list[str], on_bout: Callable[[], None]
) -> QuickBracket:
    """Fights every bout of a bracket of AIs, as many at a time as are ready."""
    while ready := bracket.draw.ready:
        legs = {}
        for match, fought in zip(ready, workers.map(fight, ready), strict=True):
            legs[match.number] = fought.report(warnings)
            on_bout()
        bracket = bracket.with_legs(legs)
    return bracket


def showing_of(bracket: QuickBracket, number: int, rules: Ruleset, leg: int = 0) -> Showing:
    """By default the last leg, which decided it."""
    if number not in bracket.draw.results and number not in bracket.legs:
        raise UserError(f"there is no bout {number}; {len(bracket.draw.results)} have been fought")
    match = bracket.draw.match(number)
    legs = bracket.legs_of(match)
    if leg > len(legs):
        raise UserError(f"bout {number} has no leg {leg}; it had {len(legs)}")
    leg = leg or len(legs)
    return show(bracket.game, bracket.other_bout(match, leg, legs[leg - 1]), rules)
