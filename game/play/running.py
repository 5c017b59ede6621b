"""Seats players at a bout or a campaign, and runs it. It touches no file."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.campaign.activities.onward import MOVE_ON
from game.campaign.campaign import Campaign
from game.campaign.states import State
from game.combat.engine.bout import Bout
from game.combat.model.setup import Setup
from game.combat.rounds.autoplay import streams
from game.play.cues import cued
from game.play.quick_brackets import QuickBracket
from game.play.recording import Recorder, billing
from game.play.seats import HUMAN, STAND_IN, decide, player_called
from game.rules.decisions import Advice, Adviser, Choice, Decision, Event, Game
from game.rules.dice import SeededDice
from game.rules.errors import IllegalChoice, UserError
from game.storage.scenarios.cues import Cue

_BOUT_ADVISER = "master"


class Thought(NamedTuple):
    """A choice that no human makes, which counts for nothing until it is applied."""

    choice: Choice
    thinking: SeededDice
    """The players' dice as they will then stand."""
    number: int
    warning: str = ""
    ahead: Campaign | None = None
    """A clone that has already made the choice, if making it is the slow part."""


class RunningGame:
    def __init__(self, game: Recorder | Campaign, seed: int | str, players: Mapping[str, str]) -> None:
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
        self.bracket: QuickBracket | None = None
        """The quick bracket that the bout belongs to."""
        self.cues: Sequence[Cue] = ()
        """For the present bout only."""
        self.warnings: list[str] = []
        self.applied = 0
        """How many choices, since it was begun or resumed."""
        self._follow_campaign()
        for key in self.players.values():
            if key != HUMAN:
                player_called(key)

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
        return self.heading

    @property
    def heading(self) -> str:
        """Of the whole game, where `title` is of the present bout."""
        if self.campaign is None:
            return self.title
        campaign = self.campaign
        return f"{campaign.hero.name}: {campaign.circuit.name}, {campaign.difficulty.name}"

    @property
    def decision(self) -> Decision | None:
        return self.game.decision

    @property
    def over(self) -> bool:
        return self.decision is None

    @property
    def awaits_other_bouts(self) -> bool:
        return self.campaign is not None and self.campaign.state is State.ELSEWHERE

    @property
    def human_to_move(self) -> bool:
        decision = self.decision
        return decision is not None and self.player_of(decision.who) == HUMAN and not self.awaits_other_bouts

    @property
    def humans(self) -> list[str]:
        return [name for name, key in self.players.items() if key == HUMAN]

    def player_of(self, name: str) -> str:
        return self.players.get(name, STAND_IN)

    def think(self) -> Thought:
        """The next choice that is no human's. It changes nothing, so it may run on another thread."""
        assert self.decision is not None and not self.human_to_move
        thinking, number = self.thinking.copy(), self.applied
        if self.campaign and self.awaits_other_bouts:
            ahead = self.campaign.clone()
            ahead.apply(MOVE_ON)
            return Thought(MOVE_ON, thinking, number, ahead=ahead)
        if self.cues and self.bout and (choice := cued(self.cues, self.bout)):
            return Thought(choice, thinking, number)
        answer = decide(self.player_of(self.decision.who), self.bout or self.game, thinking)
        return Thought(answer.choice, thinking, number, answer.complaint)

    def apply(self, choice: Choice | Thought) -> Sequence[Event]:
        """Raises IllegalChoice, and changes nothing, if the choice is refused."""
        thought = choice if isinstance(choice, Thought) else Thought(choice, self.thinking, self.applied)
        if thought.number != self.applied:
            raise IllegalChoice("that choice was for an earlier decision")
        if thought.ahead and self.campaign:
            self.campaign.catch_up_with(thought.ahead)
            self.events = self.campaign.events
        elif self.recorder and self.bout:
            self.events = self.recorder.apply(thought.choice, self.game)
        else:
            self.events = self.game.apply(thought.choice)
        self.thinking = thought.thinking
        self.applied += 1
        if thought.warning:
            self.warnings.append(thought.warning)
        self._follow_campaign()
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
            self.cues = ()
