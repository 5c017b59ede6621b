"""Turns a save back into a running game."""

from pathlib import Path

from game.campaign.snapshot import restore as restore_campaign
from game.combat.engine.snapshot import restore
from game.play.quick_brackets import QuickBracket
from game.play.recording import Recorder
from game.play.session import Session
from game.rules.dice import SeededDice
from game.rules.errors import UserError
from game.rules.spelling import printable
from game.storage.io.converter import converter
from game.storage.io.json_files import distrusting
from game.storage.saves.game_list import newest_first
from game.storage.saves.games import Loaded, find_save, is_autosave, read_save, retire
from game.storage.saves.history import has_ended_from
from game.storage.scenarios.cues import cues_from

_MOST_NAMED = 2


class AlreadyOver(UserError):
    """A kill came between the game's last entry in the history and the deleting of its autosave."""


def resume(wanted: str | Path | None = None, keep: bool = True) -> Session:
    """A save's name or file; by default the latest that can be read. Only an autosave is ever replaced."""
    warnings: list[str] = []
    path = wanted if isinstance(wanted, Path) else _latest(warnings) if wanted is None else find_save(wanted)
    loaded = read_save(path)
    if keep and is_autosave(path) and has_ended_from(loaded.save.game, loaded.saved):
        retire(loaded)
        raise AlreadyOver(f"that game was played to its end, and is in the history: {loaded.save.title}")
    with distrusting(str(path)):
        session = _session_from(loaded, keep)
        session.game.menu()
    session.warnings += filter(None, [*warnings, loaded.warning])
    return session


def _latest(warnings: list[str]) -> Path:
    passed: list[str] = []
    for each in newest_first():
        if not each.problem:
            more = len(passed) - _MOST_NAMED
            warnings += passed[:_MOST_NAMED] + [f"Passed over {more} more, listed under Saves."] * (more > 0)
            return each.path
        passed.append(printable(f"Passed over {each.path.name}: {each.problem}"))
    raise UserError("there is no saved game to resume", *passed)


def _session_from(loaded: Loaded, keep: bool) -> Session:
    save = loaded.save
    if save.bout:
        bout = restore(save.bout.state, save.rules, SeededDice(save.bout.stream, save.bout.position))
        session = Session(Recorder(save.bout.setup, bout, save.title), save.seed, save.players, keep, loaded)
    else:
        campaign = restore_campaign(save.campaign or {}, save.rules)
        session = Session(campaign, save.seed, save.players, keep, loaded)
    session.id = save.game
    session.thinking = SeededDice(*save.thinking)
    if session.recorder:
        session.recorder.moves = list(save.moves)
        session.recorder.opening = save.opening
    if save.cues and session.bout:
        session.cues = cues_from(save.cues, list(session.bout.names), save.rules)
    if save.bracket:
        session.bracket = converter.structure(save.bracket, QuickBracket)
    return session
