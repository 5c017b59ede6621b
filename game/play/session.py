"""Seats players at a bout or a campaign and runs it, saving after every decision and recording every bout."""

import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.campaign.campaign import Campaign
from game.campaign.results import champion_sheet, run_record
from game.campaign.snapshot import snapshot as snapshot_campaign
from game.combat.engine.bout import Bout
from game.combat.engine.snapshot import snapshot
from game.combat.model.setup import Setup
from game.combat.rounds.autoplay import streams
from game.play.autosave import Autosaver
from game.play.recording import Recorder, billing, seeded
from game.play.seats import HUMAN, STAND_IN, decide, player_called
from game.rules.decisions import Advice, Adviser, Choice, Decision, Event, Game
from game.rules.dice import SeededDice
from game.rules.errors import IllegalChoice, UserError, unknown
from game.rules.ruleset import Ruleset
from game.storage.io.converter import converter
from game.storage.io.json_files import now
from game.storage.saves.games import Loaded, Save, SavedBout, write_named
from game.storage.saves.hall import Honour
from game.storage.saves.replays import Replay

if TYPE_CHECKING:
    from game.play.quick_brackets import QuickBracket

__all__ = ["HUMAN", "Session", "Thought"]

_BOUT_ADVISER = "master"


class Thought(NamedTuple):
    """An AI's choice, which counts for nothing until it is applied."""

    choice: Choice
    thinking: SeededDice
    """The players' dice as they will then stand."""
    number: int
    warning: str = ""


class Session:
    """Made by `of_bout`, `of_campaign`, `take_over` or `resume`. With `keep` off, nothing is written."""

    def __init__(
        self,
        game: Recorder | Campaign,
        seed: int | str,
        players: Mapping[str, str],
        keep: bool = True,
        resumed: Loaded | None = None,
    ) -> None:
        self.campaign = None if isinstance(game, Recorder) else game
        self.recorder = game if isinstance(game, Recorder) else None
        """Of the present bout or, between bouts, the last."""
        self.game: Game = game.bout if isinstance(game, Recorder) else game
        self.rules = game.bout.rules if isinstance(game, Recorder) else game.rules
        self.seed = seed
        self.players = dict(players)
        self.thinking = streams(seed)[1]
        self.events: Sequence[Event] = list((game.bout if isinstance(game, Recorder) else game).events)
        """The latest."""
        self.id = secrets.token_hex(8)
        self.known_saves = {resumed.saved} if resumed else set()
        """The stamps of the saves that it may replace unasked."""
        self.bracket: QuickBracket | None = None
        self.warnings: list[str] = []
        self.autosaver = Autosaver(self.warnings, resumed) if keep else None
        self._autosaves = True
        self._applied = 0
        self._follow_campaign()
        for key in self.players.values():
            if key != HUMAN:
                player_called(key)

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
    def take_over(cls, recorder: Recorder, players: Mapping[str, str], keep: bool = True) -> "Session":
        """Carry on with a bout that is under way. Any script is dropped, and the seed's dice go on."""
        bout = recorder.bout
        if strangers := [unknown("fighter", name, bout.names) for name in players if name not in bout.names]:
            raise UserError(*strangers)
        bout.dice = dice = seeded(bout.dice)
        seats = dict.fromkeys(bout.names, STAND_IN) | dict(players)
        session = cls(recorder, dice.seed.removesuffix("/dice"), seats, keep)
        session.save()
        return session

    @classmethod
    def of_campaign(
        cls, campaign: Campaign, hero: str = HUMAN, keep: bool = True, autosave: bool = True
    ) -> "Session":
        """`hero` is who plays the hero. Without `autosave`, only its replays are kept."""
        session = cls(campaign, campaign.terms.seed, {campaign.hero.name: hero}, keep)
        session._autosaves = autosave
        session.save()
        return session

    @property
    def bout(self) -> Bout | None:
        """None between a campaign's bouts. A lone bout is still here when it is over."""
        if self.campaign:
            return self.campaign.bout
        return self.recorder.bout if self.recorder else None

    @property
    def setup(self) -> Setup | None:
        return self.recorder.setup if self.recorder and self.bout else None

    @property
    def title(self) -> str:
        if self.bout and self.recorder:
            return self.recorder.title or billing(self.recorder.setup)
        return self._heading

    @property
    def decision(self) -> Decision | None:
        return self.game.decision

    @property
    def over(self) -> bool:
        return self.decision is None

    @property
    def human_to_move(self) -> bool:
        return self.decision is not None and self.player_of(self.decision.who) == HUMAN

    @property
    def humans(self) -> list[str]:
        return [name for name, key in self.players.items() if key == HUMAN]

    def player_of(self, name: str) -> str:
        return self.players.get(name, STAND_IN)

    def think(self) -> Thought:
        """The AI's next choice. Changes nothing, so it may run on another thread, or be thrown away."""
        assert self.decision is not None and not self.human_to_move
        thinking, number = self.thinking.copy(), self._applied
        answer = decide(self.player_of(self.decision.who), self.bout or self.game, thinking)
        return Thought(answer.choice, thinking, number, answer.complaint)

    def apply(self, choice: Choice | Thought) -> Sequence[Event]:
        """Raises IllegalChoice, and changes nothing, if the choice is refused."""
        thought = choice if isinstance(choice, Thought) else Thought(choice, self.thinking, self._applied)
        if thought.number != self._applied:
            raise IllegalChoice("that choice was for an earlier decision")
        recorder = self.recorder if self.bout else None
        self.events = (
            recorder.apply(thought.choice, self.game) if recorder else self.game.apply(thought.choice)
        )
        self.thinking = thought.thinking
        self._applied += 1
        if thought.warning:
            self.warnings.append(thought.warning)
        if self.autosaver and recorder and recorder.bout.outcome and (replay := self.replay()):
            self.autosaver.file(replay)
        self._follow_campaign()
        if self.over:
            self._enter_hall()
        self.save()
        return self.events

    def run(self) -> list[Event]:
        """Play the AI's moves, up to a human's decision or the end."""
        events: list[Event] = []
        while not (self.over or self.human_to_move):
            events += self.apply(self.think())
        return events

    def view(self) -> Game:
        """What the human knows. It throws dice of its own, so trying things on it gives nothing away."""
        dice = SeededDice(f"{self.seed}/view")
        if not (bout := self.bout):
            return self.game.view(dice)
        if self.human_to_move:
            return bout.view(dice)
        watcher = next((name for name in self.humans if name in bout.names), None)
        if watcher:
            return bout.view(dice, watcher)
        open_hands = bout.clone()
        open_hands.dice = dice
        return open_hands

    def hint(self) -> Advice:
        """Like `think`, it changes nothing. Asking again gives the same advice."""
        if self.over:
            raise UserError("there is nothing left to decide")
        adviser = player_called(_BOUT_ADVISER if self.bout else STAND_IN)
        assert isinstance(adviser, Adviser)
        return adviser.advise((self.bout or self.game).view(SeededDice(f"{self.seed}/hint")))

    def take_warnings(self) -> list[str]:
        """What the player should be told, each only once."""
        taken = self.warnings.copy()
        self.warnings.clear()
        return taken

    def replay(self) -> Replay | None:
        """The present bout so far or, between bouts, the last. None if there is no true record of it."""
        if self.recorder is None:
            return None
        try:
            take = self.recorder.retake()
            if snapshot(take.bout) == snapshot(self.recorder.bout):
                return take.replay(
                    self.recorder.title, {name: self.player_of(name) for name in take.bout.names}
                )
        except UserError:
            pass
        self.warnings.append("This bout has no replay: the game's rules have changed since it began.")
        return None

    def save(self) -> None:
        """Autosave now. A game that is over has nothing to resume, so its autosave goes."""
        if self.autosaver is None or not self._autosaves:
            return
        if self.over and self.bracket is None:
            self.autosaver.finish()
        else:
            self.autosaver.autosave(self.to_save())

    def carry_on_from(self, previous: "Session") -> None:
        """Be the same game as `previous`, and save over it."""
        self.id, self.autosaver, self.warnings = previous.id, previous.autosaver, previous.warnings
        self.known_saves = previous.known_saves

    def save_as(self, name: str, replace: bool = False) -> Path:
        """Raises NameTaken if another game has this name, unless that is to be replaced."""
        return write_named(name, self.to_save(), replace, self.known_saves)

    def to_save(self) -> Save:
        recorder = self.recorder if self.bout else None
        lone = None
        if recorder and not self.campaign:
            dice = seeded(recorder.bout.dice)
            state = snapshot(recorder.bout)
            lone = SavedBout(setup=recorder.setup, stream=dice.seed, position=dice.position, state=state)
        return Save(
            game=self.id,
            title=self._heading,
            summary=self._progress,
            rules=self.rules,
            seed=self.seed,
            players=self.players,
            thinking=(self.thinking.seed, self.thinking.position),
            moves=tuple(recorder.moves) if recorder else (),
            opening=recorder.opening if recorder else {},
            bout=lone,
            campaign=snapshot_campaign(self.campaign) if self.campaign else None,
            bracket=converter.unstructure(self.bracket),
        )

    @property
    def _heading(self) -> str:
        if self.campaign is None:
            return self.title
        campaign = self.campaign
        return f"{campaign.hero.name}: {campaign.circuit.name}, {campaign.difficulty.name}"

    @property
    def _progress(self) -> str:
        if (bout := self.bout) is None:
            return self.campaign.prompt if self.campaign else ""
        where = f"{self.title}, round" if self.campaign else "Round"
        return f"{where} {bout.round}"

    def _follow_campaign(self) -> None:
        """Seat the players of a bout that the campaign has just begun."""
        campaign = self.campaign
        if not (campaign and campaign.bout and (fight := campaign.fight)):
            return
        if self.recorder is None or self.recorder.bout is not campaign.bout:
            hero = campaign.hero.name
            self.recorder = Recorder(fight.setup, campaign.bout, fight.title)
            self.players = {**fight.players, hero: self.players[hero]}
            self.thinking = streams(fight.seed)[1]

    def _enter_hall(self) -> None:
        if self.autosaver and self.campaign and self.humans:
            record = run_record(self.campaign)
            if record["won"]:
                self.autosaver.honour(
                    self.id, Honour(saved=now(), record=record, sheet=champion_sheet(self.campaign))
                )
