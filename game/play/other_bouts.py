"""The bouts of a bracket or a campaign that the player was not in: recording them, and seeing them again."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from game.campaign.records import Fight
from game.combat.model.events import BoutEnded
from game.combat.model.setup import Setup
from game.combat.rounds.autoplay import streams
from game.play.recording import Take, choice_in, rewatch
from game.play.seats import HUMAN
from game.rules.decisions import Choice
from game.rules.errors import UserError
from game.rules.ruleset import Ruleset
from game.storage.saves.games import PlayedChoice
from game.storage.saves.recordings import read_recording, recording_file, write_recording
from game.storage.saves.replays import Replay

NOT_RECORDED = "Some of the other bouts were not recorded. Their results stand."


class OtherBout(NamedTuple):
    """All that a save knows of it."""

    title: str
    setup: Setup
    seed: str
    players: Mapping[str, str]
    winners: tuple[str, ...]
    outcome: BoutEnded | None = None
    """A campaign keeps this."""
    choices: str = ""
    """A quick bracket keeps these, one a line."""

    @property
    def key(self) -> list[object]:
        """Names its recording. The seed is not enough: two saves of one game may have gone different ways."""
        ending = [self.outcome.how, self.outcome.rounds] if self.outcome else []
        return [self.seed, *(entrant.sheet.name for entrant in self.setup.entrants), *self.winners, *ending]


class Showing(NamedTuple):
    replay: Replay
    caveat: str = ""
    """To be read first, if this is not how the bout went."""


def of_campaign(fight: Fight) -> OtherBout:
    return OtherBout(fight.title, fight.setup, fight.seed, fight.players, fight.winners, fight.outcome)


def record(game_id: str, bout: OtherBout, rules: Ruleset, choices: Iterable[Choice]) -> str:
    """Returns a warning if it could not be kept."""
    try:
        take = Take(bout.setup, rules, streams(bout.seed)[0].seed, {})
        take.play_all(PlayedChoice(choice, {}) for choice in choices)
        write_recording(recording_file(game_id, bout.key), take.replay(bout.title, bout.players))
    except UserError as error:
        return f"{NOT_RECORDED} {error}"
    return ""


def goes_through(setup: Setup, outcome: BoutEnded) -> str:
    """A fighter or a team. Someone has to, even from a bout that nobody won."""
    sides = {each.sheet.name: each.team or each.sheet.name for each in setup.entrants}
    return next(sides[name] for name in outcome.ranking if name in sides)


def _is_true_to(bout: OtherBout, outcome: BoutEnded | None) -> bool:
    if bout.outcome or outcome is None:
        return outcome is not None and outcome == bout.outcome
    return (goes_through(bout.setup, outcome),) == bout.winners


def _from_choices(bout: OtherBout, rules: Ruleset) -> Replay | None:
    """None if there are none, or if the rules have since been corrected so that they lead elsewhere."""
    with suppress(UserError):
        take = Take(bout.setup, rules, streams(bout.seed)[0].seed, {})
        for text in bout.choices.splitlines():
            take.play(PlayedChoice(choice_in(take.bout, text), {}))
        if _is_true_to(bout, take.bout.outcome):
            return take.replay(bout.title, bout.players)
    return None


def show(game_id: str, bout: OtherBout, rules: Ruleset) -> Showing:
    """From its recording or its choices. With neither, it is fought again from its seed."""
    recorded = read_recording(recording_file(game_id, bout.key)) if game_id else None
    if kept := recorded or _from_choices(bout, rules):
        return Showing(kept)
    if HUMAN in bout.players.values():
        raise UserError("that bout was fought by hand, and its only record is among your replays")
    replay = rewatch(bout.setup, rules, bout.seed, bout.players, bout.title)
    if _is_true_to(bout, replay.outcome):
        return Showing(replay)
    return Showing(
        replay,
        "This bout has no recording, so it was fought again under today's rules, and it went differently. "
        f"{replay.summary}. The recorded result stands: {', '.join(bout.winners)} went through.",
    )
