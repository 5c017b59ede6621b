"""A running game that is saved after every decision, and whose bouts are kept."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from game.campaign.campaign import Campaign
from game.combat.model.setup import Setup
from game.combat.rounds.autoplay import streams
from game.play import other_bouts
from game.play.archive import Archive
from game.play.recording import Recorder, seeded
from game.play.running import RunningGame, Thought
from game.play.saving import Saver, save_of
from game.play.seats import HUMAN, STAND_IN
from game.play.take_backs import Before
from game.rules.decisions import Choice, Event
from game.rules.errors import UserError, unknown
from game.rules.ruleset import Ruleset
from game.storage.saves.games import Loaded, Save
from game.storage.saves.recordings import new_game_id
from game.storage.saves.replays import Replay
from game.storage.scenarios.cues import Cue

__all__ = ["HUMAN", "Session", "Thought"]


class Session(RunningGame):
    """Made by `of_bout`, `of_campaign`, `take_over` or `resume`. With `keep` off, nothing is written."""

    def __init__(
        self,
        game: Recorder | Campaign,
        seed: int | str,
        players: Mapping[str, str],
        keep: bool = True,
        resumed: Loaded | None = None,
    ) -> None:
        super().__init__(game, seed, players)
        self.id = new_game_id()
        self.keeps = self.autosaves = keep
        self.saver = Saver(self.warnings, resumed)
        self._archive = Archive(self)
        self._free: list[Before] = []
        """For each of the last choices that can be taken back."""

    @classmethod
    def of_bout(
        cls,
        setup: Setup,
        rules: Ruleset,
        seed: int | str,
        players: Mapping[str, str],
        title: str = "",
        keep: bool = True,
    ) -> "Session":
        """`players` gives a player's id, or HUMAN, by fighter name. `veteran` plays the rest."""
        return cls.take_over(Recorder.start(setup, rules, streams(seed)[0], title), players, keep)

    @classmethod
    def take_over(
        cls, recorder: Recorder, players: Mapping[str, str], keep: bool = True, cues: Sequence[Cue] = ()
    ) -> "Session":
        """Carry on with a bout that is under way. Any script is dropped, and the seed's dice go on."""
        bout = recorder.bout
        if strangers := [unknown("fighter", name, bout.names) for name in players if name not in bout.names]:
            raise UserError(*strangers)
        bout.dice = dice = seeded(bout.dice)
        seats = dict.fromkeys(bout.names, STAND_IN) | dict(players)
        session = cls(recorder, dice.seed.removesuffix("/dice"), seats, keep)
        session.cues = cues
        session.save()
        return session

    @classmethod
    def of_campaign(
        cls, campaign: Campaign, hero: str = HUMAN, keep: bool = True, autosave: bool = True
    ) -> "Session":
        """`hero` is who plays the hero. Without `autosave`, only its replays are kept."""
        session = cls(campaign, campaign.terms.seed, {campaign.hero.name: hero}, keep)
        session.autosaves = keep and autosave
        session.warnings += filter(None, [session._record_others(campaign)])
        session.save()
        return session

    def think(self) -> Thought:
        """Other bouts are recorded here, with the rest of the slow work. No file that exists is touched."""
        thought = super().think()
        return thought._replace(warning=self._record_others(thought.ahead)) if thought.ahead else thought

    def apply(self, choice: Choice | Thought) -> Sequence[Event]:
        bout, moves_on = self.bout, self.awaits_other_bouts
        if isinstance(choice, Choice) and self.awaits_other_bouts and not self.game.refusal(choice):
            choice = self.think()
        before = (
            Before(bout.clone(), self.campaign and self.campaign.clone())
            if bout and self.human_to_move
            else None
        )
        events = super().apply(choice)
        self._free = [*self._free, before] if bout and before and before.was_free(bout) else []
        if self.keeps and self.over:
            # Before the history, since once that says it is finished the game cannot be resumed.
            self._archive.honour_champion(self.id)
        if self.keeps and bout and bout.outcome:
            self._archive.file_bout(self.id, self.saver.stamp)
        elif self.keeps and (self.applied == 1 or self.over or moves_on):
            self._archive.enter_in_history(self.id, self.saver.stamp)
        self.save()
        return events

    @property
    def can_take_back(self) -> bool:
        return bool(self._free)

    def take_back(self) -> Choice:
        """The last choice, which then leaves no trace in the save or the replay."""
        if not (self._free and self.bout and self.recorder):
            raise UserError("only a choice of this turn that threw no dice can be taken back")
        self._free.pop().restore(self.bout, self.campaign)
        taken, self.events = self.recorder.moves.pop().choice, []
        self.applied += 1
        self.save()
        return taken

    def replay(self) -> Replay | None:
        return self._archive.replay()

    def to_save(self) -> Save:
        return save_of(self, self.id)

    def save(self) -> None:
        """Autosave now. A game that is over has nothing to resume, so its autosave goes."""
        if not self.autosaves:
            return
        if self.over and self.bracket is None:
            self.saver.finish(self.id)
        else:
            self.saver.autosave(self.to_save(), self.applied)

    def save_as(self, name: str, replace: bool = False) -> Path:
        return self.saver.save_as(name, self.to_save(), self.applied, replace)

    def save_to(self, path: Path) -> Path:
        return self.saver.save_to(path, self.to_save(), self.applied)

    def carry_on_from(self, previous: "Session") -> None:
        """Be the same game as `previous`, and save over it."""
        self.id, self.saver, self.warnings = previous.id, previous.saver, previous.warnings
        self.keeps, self.autosaves, self.applied = previous.keeps, previous.autosaves, previous.applied + 1

    def _record_others(self, campaign: Campaign) -> str:
        """Only a game that is saved can be come back to. Returns a warning, if one is due."""
        if not self.autosaves:
            return ""
        warnings = [
            other_bouts.record(self.id, other_bouts.of_campaign(fight), self.rules, choices)
            for fight, choices in campaign.elsewhere
        ]
        return next(filter(None, warnings), "")
