"""Lets a bout out a frame and a line at a time, so that the words, the meters and the stage agree."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.rules.decisions import Event
from game.ui.fight.pacing import FRAME_SECONDS, Pacing
from game.ui.model import Timer
from game.ui.narration import Passage
from game.ui.stage.blocking import at_rest
from game.ui.stage.director import Director, Take
from game.ui.stage.shot import Shot
from game.ui.stage.tableau import Tableau
from game.ui.text import Line, cells

_LINE_SECONDS = 0.22
_SECONDS_PER_CELL = 0.005


class _Cue(NamedTuple):
    passages: Sequence[Passage]
    pacing: Pacing
    take: Take | None = None

    @property
    def shots(self) -> Sequence[Shot]:
        return self.take.shots if self.take else ()

    @property
    def landing(self) -> int:
        return next((number for number, shot in enumerate(self.shots) if shot.lands), 0)


class Feed:
    def __init__(self, director: Director, tableau: Tableau) -> None:
        self.director, self.tableau = director, tableau
        self.lines: list[Line] = []
        self.full: list[Line] = []
        self.fresh = 0
        """Lines from this one on are new since the player last chose."""
        self.hurried = False
        self.frames = 0
        """Shown so far."""
        self._end = tableau
        self._waiting: deque[_Cue] = deque()
        self._playing: _Cue | None = None
        self._position, self._landed = 0.0, True
        self._reading = 0.0
        """Seconds that the last line has yet to be left alone. A motion may run meanwhile."""
        self._told = 0

    @property
    def is_behind(self) -> bool:
        """Whether there is still something to tell."""
        return bool(self._waiting) or not self._landed

    @property
    def is_busy(self) -> bool:
        return bool(self._playing or self._waiting or self._reading)

    @property
    def has_close_up(self) -> bool:
        """Under way, or still to come."""
        return any(cue.shots[0].close_up for cue in (self._playing, *self._waiting) if cue and cue.shots)

    def shot(self, resting: Tableau | None = None) -> Shot:
        """The frame of the motion that is under way. With none, `resting` stands in for its tableau."""
        if self._playing:
            return self._playing.shots[int(self._position)]
        return at_rest(resting or self.tableau, self.director.wardrobe)

    def add(self, passages: Iterable[Passage]) -> None:
        """With no pause of their own."""
        self._queue([_Cue(list(passages), Pacing())])

    def open(self, pacing: Pacing) -> None:
        if pacing.motion:
            self._queue([_Cue((), pacing, self.director.opening(self.tableau))])

    def play(
        self, events: Sequence[Event], passages: Sequence[Passage], end: Tableau, pacing: Pacing
    ) -> None:
        """`passages` tell of `events`, after which things stand as in `end`."""
        start, self._end = self._end._replace(pair=self.tableau.pair), end
        told = _by_event(passages)
        cues = [_Cue([each], pacing) for each in told.get(None, ())]
        takes = self.director.takes(start, events, end, moving=bool(pacing.motion) and not self.hurried)
        for event, take in zip(events, takes, strict=True):
            own = told.pop(id(event), [])
            if take.shots:
                cues.append(_Cue(own, pacing, take))
            else:
                cues += [_Cue(own[:1], pacing, take), *(_Cue([each], pacing) for each in own[1:])]
        self._queue(cues)

    def timer(self) -> Timer | None:
        if self._playing:
            return Timer(FRAME_SECONDS, self._next_frame, self.skip)
        return Timer(self._reading, self._have_read, self.skip) if self._reading else None

    def skip(self) -> None:
        """Tell everything at once, and go on doing so until the player is next asked."""
        self.hurried = True
        if self._playing:
            self._land(self._playing)
        self._playing, self._reading = None, 0.0
        self._advance()

    def news(self) -> list[Line]:
        told, self._told = self._told, len(self.lines)
        return self.lines[told:]

    def forget_news(self, keeping: int) -> None:
        self._told = max(0, len(self.lines) - keeping)

    def _queue(self, cues: Iterable[_Cue]) -> None:
        self._waiting += cues
        if not self._playing:
            self._advance()

    def _have_read(self) -> None:
        self._reading = 0.0
        self._advance()

    def _next_frame(self) -> None:
        cue = self._playing
        assert cue is not None
        self.frames += 1
        self._position += cue.pacing.motion
        self._reading = max(0.0, self._reading - FRAME_SECONDS)
        if self._position >= cue.landing:
            self._land(cue)
        if self._position >= len(cue.shots):
            self._playing = None
            self._advance()

    def _advance(self) -> None:
        while self._waiting and not self._playing:
            cue = self._waiting[0]
            if self._reading and not cue.shots and any(each.brief for each in cue.passages):
                return
            self._waiting.popleft()
            self._landed = False
            if cue.take and cue.shots and not self.hurried:
                self._playing, self._position, self.tableau = cue, 0.0, cue.take.before
            if not (self._playing and cue.landing):
                self._land(cue)
        if not self._playing:
            self.tableau = self._end._replace(pair=self.tableau.pair)

    def _land(self, cue: _Cue) -> None:
        if self._landed:
            return
        self._landed = True
        self.tableau = cue.take.after if cue.take else self.tableau
        brief = [each.line for each in cue.passages if each.brief]
        self.lines += brief
        self.full += [each.line for each in cue.passages if each.full]
        if brief and cue.pacing.lines and not self.hurried:
            self._reading = sum(_LINE_SECONDS + _SECONDS_PER_CELL * cells(each) for each in brief)
            self._reading /= cue.pacing.lines


def _by_event(passages: Iterable[Passage]) -> dict[int | None, list[Passage]]:
    """By the identity of the event that each tells of. One that names none goes with the one before."""
    told: dict[int | None, list[Passage]] = {}
    key = None
    for passage in passages:
        key = id(passage.event) if passage.event else key
        told.setdefault(key, []).append(passage)
    return told
