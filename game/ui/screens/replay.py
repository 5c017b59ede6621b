"""A recorded bout, on the same stage as a live one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.play.playback import Playback
from game.play.scenario_export import scenario_text
from game.play.seats import HUMAN
from game.rules.errors import UserError
from game.storage.io.json_files import distrusting
from game.storage.saves.replays import Replay
from game.ui.app import App
from game.ui.dialogs import Picker, Waiting
from game.ui.fight.board import Board, round_of
from game.ui.fight.feed import Feed
from game.ui.fight.layout import FightLayout, Sight
from game.ui.fight.pacing import Pacing, pacing_of
from game.ui.model import Action, BackTo, Go, Item, Menu, Row, Screen, Space, Swap, Timer
from game.ui.narration import Narrator, Passage
from game.ui.screens.coach import coach_screen
from game.ui.screens.export import Exporting, ask_for_file
from game.ui.screens.fight import FightScreen
from game.ui.screens.fight_overlays import FieldScreen, LogScreen
from game.ui.stage.director import Director
from game.ui.stage.tableau import Tableau, tableau_of
from game.ui.stage.wardrobe import Wardrobe
from game.ui.text import Line, Text, joined
from game.ui.transcript import transcript

_SPEEDS = (1, 2, 4)
_STEP_SECONDS, _PAUSE_SECONDS = 1.6, 0.15
"""Between steps: if lines are told at once, and if they take their own time."""
_EXPORTS: tuple[tuple[str, str, Callable[[Replay], str]], ...] = (
    ("A transcript", ".txt", lambda replay: "\n".join(transcript(replay)) + "\n"),
    ("A transcript with every working", ".txt", lambda replay: "\n".join(transcript(replay, True)) + "\n"),
    ("A scenario to edit", ".toml", scenario_text),
)


class ReplayScreen(Screen):
    help = (
        "A step is one fighter's choice and all that came of it. Taking over starts a new bout from this "
        "point, with the same dice to come; the recording is left as it is.",
    )
    sprawls = True

    def __init__(self, app: App, replay: Replay) -> None:
        self.app, self.rules = app, replay.rules
        self.playback = Playback(replay)
        self.title = joined(["Replay", replay.title])
        self.playing = False
        self.speed = 1
        fighters = self.playback.bout.fighters
        self._me = next((each for each in fighters if replay.players.get(each.name) == HUMAN), fighters[0])
        friends = [each.name for each in fighters if each.team == self._me.team]
        narrator = Narrator(replay.rules, replay.stream, friends, app.settings.four_zeroes)
        for fighter in fighters:
            narrator.meet(fighter.name, fighter.max_life)
        self._passages: list[list[Passage]] = []
        self._brief: list[Line] = []
        self._full: list[Line] = []
        self._ends = [(0, 0)]
        """How long the two logs are before each step, and after the last."""
        for step in replay.steps:
            with distrusting("the replay"):
                passages = narrator.narrate(step.events)
            self._passages.append(passages)
            self._brief += [each.line for each in passages if each.brief]
            self._full += [each.line for each in passages if each.full]
            self._ends.append((len(self._brief), len(self._full)))
        self._told = 0
        self._layout = FightLayout()
        self._director = Director(Wardrobe(self.rules, app.settings.looks), app.settings.four_zeroes)
        self._cut()

    def _cut(self) -> None:
        """Show the present step as it ended, with no motion."""
        self._director.attacks.recall(self.playback.history)
        self._shown = self.playback.bout
        self.feed = Feed(self._director, self._tableau())
        (fresh, _), (end, _) = self._ends[self.playback.position : self.playback.position + 2]
        self.feed.lines, self.feed.fresh = self._brief[:end], fresh

    def _roll(self, start: int) -> None:
        """Play the steps after `start`, up to the present one."""
        steps = range(start + 1, self.playback.position + 1)
        events = [event for step in steps for event in self.playback.replay.steps[step].events]
        passages = [passage for step in steps for passage in self._passages[step]]
        self.feed.fresh, self.feed.hurried = len(self.feed.lines), False
        with distrusting("the replay"):
            self.feed.play(events, passages, self._tableau(), self._pacing)
        self._catch_up()

    def _catch_up(self) -> None:
        if not self.feed.is_behind:
            self._shown = self.playback.bout

    @property
    def _pacing(self) -> Pacing:
        """Lines wait only while it plays by itself."""
        pacing = Pacing() if self.app.plain else pacing_of(self.app.settings).times(self.speed)
        return pacing if self.playing else pacing._replace(lines=0)

    def _other(self, bout: Bout) -> Combatant:
        """Whom the present step is about, besides the viewer's fighter."""
        me = bout.fighters[self._me.index]
        involved = [getattr(event, key, "") for event in self.playback.events for key in ("who", "target")]
        others = [bout[name] for name in involved if name in bout.names and name != me.name]
        return [*others, *bout.enemies(me), *(each for each in bout.fighters if each is not me)][0]

    def _tableau(self) -> Tableau:
        return tableau_of(self.playback.bout, self._me.name, self._other(self.playback.bout).name)

    @property
    def board(self) -> Board:
        bout, four_zeroes = self._shown, self.app.settings.four_zeroes
        me, staged = bout.fighters[self._me.index], self.feed.tableau
        return Board(bout, me, self._other(bout), four_zeroes, is_watched=True, staged=staged)

    def status(self) -> Text:
        return joined([round_of(self._shown), f"step {self.playback.position} of {self.playback.last}"])

    def body(self, space: Space) -> Sequence[Row]:
        feed = self.feed
        waiting = not (self.playing or feed.is_busy)
        sight = Sight(self.board, feed.shot(), feed.lines, feed.fresh, 0, feed.frames, waiting, opened=True)
        return self._layout.arrange(sight, space)

    def news(self) -> Sequence[Text]:
        """What has happened since it last spoke; after a move backward, that step again."""
        (start, _), (end, _) = self._ends[self.playback.position : self.playback.position + 2]
        told, self._told = self._told, end
        return self._brief[start if told > end else told : end]

    def menu(self) -> Menu:
        playback = self.playback
        at_end = "this is the end" if playback.position == playback.last else None
        items = [
            Item("Step", partial(self._move, 1), key="n", refusal=at_end, inline=True, words=["next"]),
            Item("Prev", partial(self._move, -1), key="b", inline=True, words=["previous"]),
            Item("Pause" if self.playing else "Play", self._toggle, key="p", inline=True),
            Item(f"Speed ×{self.speed}", self._next_speed, key="s", inline=True),
            Item("Round…", self._pick_round, key="r", inline=True),
            Item("Take over", self._pick_fighter, key="t", inline=True),
            Item("Export…", self._pick_export, key="x", inline=True),
        ]
        return Menu(items, "Playing" if self.playing else "Paused", detail_rows=0)

    def shortcuts(self) -> Sequence[Item]:
        brief, full = self._ends[self.playback.position + 1]
        arrows = [
            Item("Step", partial(self._move, 1), key="right"),
            Item("Previous", partial(self._move, -1), key="left"),
            Item("Play", self._toggle, key="space"),
        ]
        return [
            *([] if self.app.plain else arrows),
            Item("Log", lambda: LogScreen(self._brief[:brief], self._full[:full]), key="l"),
            Item("Field", lambda: FieldScreen(self.board), key="f"),
            Item("Coach", self._coach, key="c"),
        ]

    def typed(self, text: str) -> Go:
        word, _, number = text.casefold().partition(" ")
        if word == "round" and number.isdecimal() and len(number) < 9:
            self.playback.jump_to_round(int(number))
            self._cut()
            return None
        return super().typed(text)

    def timer(self) -> Timer | None:
        """It has no `skip`, since the menu stays in view, and its keys should work at once."""
        if timer := self.feed.timer():
            return Timer(timer.seconds, partial(self._tick, timer.fire))
        pause = _PAUSE_SECONDS if self._pacing.lines else _STEP_SECONDS
        return Timer(pause / self.speed, self._play_on) if self.playing else None

    def _tick(self, advance: Action) -> None:
        advance()
        self._catch_up()

    def _move(self, step: int) -> None:
        self.playing = False
        self._step(step)

    def _step(self, step: int) -> None:
        """Past any choices that nothing came of, such as a declined reaction."""
        playback, start = self.playback, self.playback.position
        self.feed.skip()
        self._catch_up()
        while playback.seek(playback.position + step):
            if self._ends[playback.position][0] != self._ends[playback.position + 1][0]:
                break
        self._roll(start) if step > 0 else self._cut()

    def _play_on(self) -> None:
        self.playing = self.playback.position < self.playback.last
        self._step(1)

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.playback.position in (0, self.playback.last):
            self.playback.seek(0)
            self._cut()
            self.feed.lines.clear()
            self.feed.open(self._pacing)
            self._roll(-1)

    def _next_speed(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]

    def jump(self, position: int) -> Go:
        self.playing = False
        self.playback.seek(position)
        self._cut()
        return BackTo(self)

    def _coach(self) -> Go:
        self.playing = False
        return coach_screen(self.playback.replay, self.jump)

    def _pick_round(self) -> Go:
        stops = {f"Round {number}": position for number, position in self.playback.rounds.items()}
        stops["The end"] = self.playback.last
        rows = [Item(name, partial(self.jump, position)) for name, position in stops.items()]
        return Picker("Jump to", lambda: rows, detail_rows=0)

    def _pick_fighter(self) -> Go:
        if self.playback.bout.outcome:
            raise UserError("the bout is over; step back first")
        self.playing = False
        rows = [
            Item(each.name, partial(self._take_over, each.name)) for each in self.playback.bout.standing()
        ]
        return Picker("Take over from here as", lambda: rows, detail_rows=0)

    def _take_over(self, name: str) -> Go:
        def fight() -> Screen:
            return FightScreen(self.app, self.playback.take_over(name))

        return Swap(Waiting("Take over", "Playing up to this point…", fight))

    def _pick_export(self) -> Go:
        self.playing = False
        return Picker("Export", lambda: [self._export_item(*each) for each in _EXPORTS], detail_rows=0)

    def _export_item(self, name: str, suffix: str, text_of: Callable[[Replay], str]) -> Item:
        replay = self.playback.replay

        def make() -> str:
            with distrusting("the replay"):
                return text_of(replay)

        def write(path: Path, screens: int) -> Go:
            return Exporting(path, make, BackTo(self))

        return Item(name, lambda: ask_for_file(name, replay.title, suffix, write))
