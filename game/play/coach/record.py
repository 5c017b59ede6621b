"""A replay as positions that can be played on, seen from one fighter's corner."""

from typing import NamedTuple, Protocol, runtime_checkable

from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.events import TurnBegan
from game.combat.model.questions import TURN
from game.play.playback import recompute
from game.play.seats import HUMAN, player_called
from game.rules.decisions import Adviser, Choice
from game.rules.errors import UserError
from game.rules.spelling import Vocabulary
from game.storage.io.json_files import distrusting
from game.storage.saves.replays import Replay

JUDGE = "master"


@runtime_checkable
class Judge(Adviser, Protocol):
    def chance_to_win(self, bout: Bout, me: Combatant) -> float: ...


class Turn(NamedTuple):
    """The moment before a turn's first choice, or the bout's first or last position."""

    step: int
    round: int
    chance: float


def coachable(replay: Replay) -> list[str]:
    """People first."""
    names = [entrant.sheet.name for entrant in replay.setup.entrants if entrant.contender]
    return sorted(names, key=lambda name: replay.players.get(name) != HUMAN)


def is_settled(bout: Bout) -> bool:
    """No attack is half done, which the chance to win would not allow for."""
    return bout.asking is None or bout.asking.kind == TURN


class Record:
    """`choices[n]` was made in `positions[n]`. It ends early if the fighter's whole side is out."""

    def __init__(self, replay: Replay, name: str = "") -> None:
        self.replay = replay
        names = coachable(replay)
        self.name = name if name in names else Vocabulary("fighter", names)[name] if name else names[0]
        judge = player_called(JUDGE)
        assert isinstance(judge, Judge)
        self.judge = judge
        self.is_duel = len(replay.setup.entrants) == 2
        self.positions: list[Bout] = []
        with distrusting("the replay"):
            take, difference = recompute(replay, on_step=lambda bout: self.positions.append(bout.clone()))
        if difference and replay.has_earlier_rules:
            raise UserError(
                "the coach has to fight a bout again, and this one was made under earlier rules, which have "
                "since been corrected; it can still be watched"
            )
        if difference:
            raise UserError(
                f"the coach has to fight a bout again, and this one goes another way: {difference}"
            )
        last = next((n for n, bout in enumerate(self.positions) if self._is_out(bout)), len(replay.steps) - 1)
        del self.positions[last + 1 :]
        self.choices: list[Choice] = [move.choice for move in take.recorder.moves[:last]]
        self._chances: dict[int, float] = {}

    def _is_out(self, bout: Bout) -> bool:
        return all(each.fell for each in bout.fighters if each.team == bout[self.name].team)

    def chance_in(self, bout: Bout) -> float:
        if bout.outcome is None and self._is_out(bout):
            return 0.0
        return self.judge.chance_to_win(bout, bout[self.name])

    def chance_at(self, step: int) -> float:
        if step not in self._chances:
            self._chances[step] = self.chance_in(self.positions[step])
        return self._chances[step]

    def turns(self) -> list[Turn]:
        steps, is_due = [], True
        for step, bout in enumerate(self.positions):
            is_due = is_due or any(isinstance(each, TurnBegan) for each in self.replay.steps[step].events)
            if (is_due and is_settled(bout)) or step in (0, len(self.choices)):
                steps.append(step)
                is_due = not is_settled(bout)
        return [Turn(step, self.positions[step].round, self.chance_at(step)) for step in steps]
