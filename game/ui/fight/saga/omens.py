"""The lines over the menu for omens that are not about to hit, and for what an enemy has gained."""

from collections.abc import Iterator, Sequence

from game.combat.model.tables import CONDITIONS
from game.combat.saga.exchange import Intent, omen_intent
from game.combat.saga.omens import Portent, portents_against
from game.fighters.stat_names import Stat
from game.ui.fight.board import Board
from game.ui.text import Line, line

_CHANGES_THE_ANSWER = (Stat.COMBO_TAKEN, Stat.TECHNIQUE_TAKEN, Stat.DAMAGE_TAKEN)


def countdowns(board: Board, threats: Sequence[Intent]) -> Iterator[Line]:
    """The soonest first. The `threats` have lines of their own."""
    told = [(each.by.index, each.move.name) for each in threats]
    for portent in sorted(portents_against(board.bout, board.me), key=lambda each: each.looming.turns):
        if (portent.by.index, portent.omen.name) not in told:
            when = "after this turn" if portent.is_due else f"in {portent.looming.turns} turns"
            yield line(
                ("foe", portent.by.name),
                ": ",
                ("strong", portent.omen.name),
                ("warn", f" {when}. "),
                _outcome(board, portent),
            )


def _outcome(board: Board, portent: Portent) -> str:
    if portent.omen.marks_squares and not portent.catches(board.bout, board.me):
        return f"{board.me.name if board.is_watched else 'Your square'} is clear of it."
    if not portent.omen.family or not portent.catches(board.bout, board.me):
        return portent.omen.summary
    harm = round(omen_intent(board.bout, portent, board.me).forecast.odds.mean)
    breaks = f"; {board.figure(portent.damage_to_break)} more breaks it" * bool(portent.damage_to_break)
    remedy = (
        portent.by.loadout.playbook.summary if portent.by.is_follower and portent.by.loadout.playbook else ""
    )
    return f"About {board.figure(harm)} damage{breaks}. {remedy}".strip()


def hindrances(board: Board) -> Iterator[Line]:
    """The target's conditions that make one kind of attack better than another."""
    for condition in (board.bout.rules[CONDITIONS][key] for key in board.target.active.conditions):
        if any(stat in condition.modifiers for stat in _CHANGES_THE_ANSWER):
            yield line(("foe", "Foe: "), ("warn", condition.name), ("dim", f". {condition.summary}"))
