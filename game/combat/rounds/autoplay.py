"""Plays a bout between AI players. A set-up, a seed and the players are enough to see it again."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, cast

from game.combat.engine.action import FORFEIT
from game.combat.engine.bout import Bout
from game.combat.model.setup import Setup
from game.combat.rounds.start import start_bout
from game.rules.decisions import Choice, Player
from game.rules.dice import Dice, SeededDice
from game.rules.ruleset import Ruleset
from game.rules.spelling import printable
from game.rules.tracebacks import place_of, trace_of

_LONGEST_FAULT = 200


class Answer(NamedTuple):
    choice: Choice
    """Always legal."""
    complaint: str = ""
    """If the choice is FORFEIT, a sentence that says why."""
    trace: str = ""
    """If the player raised, where."""


def streams(seed: int | str) -> tuple[SeededDice, SeededDice]:
    """The bout's dice, and the players' own. Kept apart, so that thinking never changes a roll."""
    return SeededDice(f"{seed}/dice"), SeededDice(f"{seed}/players")


def consult(player: Player, bout: Bout, thinking: Dice) -> Answer:
    """Ask for a choice, and change nothing. A player that raises or chooses illegally forfeits."""
    view, place, trace = bout.view(thinking), "", ""
    try:
        choice: object = cast(Any, player).choose(view)  # A bot may break its word.
        if not isinstance(choice, Choice):
            fault = f"answered {choice!r}, which is not a Choice"
        elif refusal := bout.refusal(choice):
            fault = f"chose `{choice}`: {refusal}"
        else:
            return Answer(choice)
    except (Exception, SystemExit) as error:
        fault, place, trace = f"raised {error!r}", place_of(error), trace_of(error)
    complaint = f"{bout.decider.name} forfeits: its player {printable(fault[:_LONGEST_FAULT] + place)}"
    return Answer(FORFEIT, complaint, trace)


def play_out(
    setup: Setup,
    rules: Ruleset,
    seed: int | str,
    players: Mapping[str, Player],
    on_answer: Callable[[Answer], None] | None = None,
) -> Bout:
    """`players` is by fighter name. Returns the finished bout."""
    dice, thinking = streams(seed)
    bout = start_bout(setup, rules, dice, is_simulated=True)
    for answer in answers_in(bout, players, thinking):
        if on_answer:
            on_answer(answer)
    return bout


def answers_in(bout: Bout, players: Mapping[str, Player], thinking: Dice) -> Iterator[Answer]:
    """Plays it to its end. Each answer is applied once it has been yielded."""
    bout.is_simulated = True
    while bout.asking:
        answer = consult(players[bout.decider.name], bout, thinking)
        yield answer
        bout.legal = (answer.choice,)  # Already checked, so `apply` need not check again.
        bout.apply(answer.choice)
