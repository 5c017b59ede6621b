"""How duels feel, in figures that are counted from their events. docs/saga.md defines each."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from attrs import Factory, define

from game.combat.engine.bout import Bout
from game.combat.model import events as ev
from game.combat.model.questions import TURN
from game.combat.rounds.autoplay import Answer
from game.combat.saga.wind_ups import aimed_at
from game.rules.decisions import DECLINE, Choice, Event

_NO_CHOICE = ("end", DECLINE.verb)
_WASTED = 0.05
_FAR_BEHIND = 0.25
_ANSWERS = {"guard": "brace", "sidestep": "dodge", "wind-up": "meet"}
_WATCHED = frozenset(
    (
        ev.RoundBegan,
        ev.TurnBegan,
        ev.Attacked,
        ev.Hit,
        ev.Damaged,
        ev.Recovered,
        ev.WoundUp,
        ev.Clashed,
        ev.Transformed,
        ev.BoutEnded,
    )
)


@define
class Feel:
    counts: Counter[str] = Factory(Counter)
    techniques: Counter[int] = Factory(Counter)
    """Hits, by thousandths of the target's full Life."""
    wind_ups: Counter[int] = Factory(Counter)
    choices: Counter[int] = Factory(Counter)
    rounds: Counter[int] = Factory(Counter)
    answers: Counter[str] = Factory(Counter)

    def add(self, other: "Feel") -> None:
        self.counts += other.counts
        self.techniques += other.techniques
        self.wind_ups += other.wind_ups
        self.choices += other.choices
        self.rounds += other.rounds
        self.answers += other.answers

    def figures(self) -> dict[str, object]:
        """Shares run from 0 to 1. One with nothing to count is None."""
        counts, answered = self.counts, self.answers.total()
        technique = _median(self.techniques)
        return {
            "rounds": _median(self.rounds),
            "on_points": _share(counts["on points"], counts["duels"]),
            "technique": technique and technique / 1000,
            "wasted_turns": _share(counts["wasted turns"], counts["attacking turns"]),
            "wind_ups": _median(self.wind_ups),
            "clashes": _share(counts["with a clash"], counts["duels"]),
            "comebacks": _share(counts["comebacks"], counts["duels"]),
            "round_1_forms": _share(counts["round-1 forms"], counts["first forms"]),
            "choices": _median(self.choices),
            "commonest_answer": _share(max(self.answers.values(), default=0), answered),
            "answers": {name: _share(count, answered) for name, count in sorted(self.answers.items())},
        }


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None


def _median(counted: Mapping[int, int]) -> int | None:
    """The lower one, of an even number."""
    short = sum(counted.values()) / 2
    for value in sorted(counted):
        if (short := short - counted[value]) <= 0:
            return value
    return None


def follow(bout: Bout, answers: Iterable[Answer], feel: Feel) -> Iterator[Answer]:
    """Passes on a duel's answers as it is played, and adds it to `feel`."""
    onlooker = _Onlooker(bout, feel)
    for answer in answers:
        onlooker.saw(bout.events)
        onlooker.chose(answer.choice)
        yield answer
    onlooker.saw(bout.events)


class _Onlooker:
    def __init__(self, bout: Bout, feel: Feel) -> None:
        self._bout, self._feel = bout, feel
        self._full = {each.name: each.max_life for each in bout.fighters if not each.is_follower}
        self._life = {name: bout[name].life for name in self._full}
        self._choices = Counter(dict.fromkeys(self._full, 0))
        self._were_behind: set[str] = set()
        self._transformed: set[str] = set()
        self._round, self._turn, self._wind_ups, self._clashed = bout.round, bout.decider.name, 0, False
        self._dealt: float | None = None
        """This turn, by the fighter whose turn it is. None until it attacks."""
        self._answer = ""

    def chose(self, choice: Choice) -> None:
        """Before it is applied."""
        bout = self._bout
        me = bout.decider
        if choice.verb not in _NO_CHOICE:
            self._choices[me.name] += 1
        if (
            self._wind_ups
            and bout.question.kind == TURN
            and self._answer in ("", "other")
            and (threats := aimed_at(bout, me))
        ):
            action = bout.action_for(choice)
            breakable = any(each.wind_up and each.wind_up.breaks_at for each in threats)
            attack = (
                ("break" if breakable else "race") if action and action.attacks and choice.target else "other"
            )
            self._answer = _ANSWERS.get(choice.verb, attack)

    def saw(self, events: Iterable[Event]) -> None:
        for event in [each for each in events if type(each) in _WATCHED]:
            match event:
                case ev.TurnBegan():
                    self._end_turn()
                    self._turn = event.who
                case ev.RoundBegan():
                    self._round = event.round
                case ev.Attacked() if event.who == self._turn:
                    self._dealt = self._dealt or 0.0
                case ev.Hit():
                    self._hit(event)
                case ev.Damaged() if event.who in self._full:
                    self._life[event.who] = event.life
                    self._compare()
                case ev.Recovered() if event.who in self._full:
                    self._life[event.who] += event.life
                case ev.WoundUp():
                    self._wind_ups += 1
                case ev.Clashed():
                    self._clashed = True
                case ev.Transformed() if event.who not in self._transformed:
                    self._transformed.add(event.who)
                    self._feel.counts.update({"first forms": 1, "round-1 forms": self._round <= 1})
                case ev.BoutEnded():
                    self._end(event)

    def _hit(self, hit: ev.Hit) -> None:
        share = hit.damage / self._full.get(hit.target, self._bout[hit.target].max_life)
        if hit.move in self._bout[hit.who].loadout.techniques:
            self._feel.techniques[round(1000 * share)] += 1
        if hit.who == self._turn and self._dealt is not None:
            self._dealt += share

    def _compare(self) -> None:
        shares = {name: max(0, life) / self._full[name] for name, life in self._life.items()}
        lead = max(shares.values())
        self._were_behind.update([name for name, share in shares.items() if lead - share >= _FAR_BEHIND])

    def _end_turn(self) -> None:
        if self._dealt is not None:
            self._feel.counts["attacking turns"] += 1
            self._feel.counts["wasted turns"] += self._dealt < _WASTED
        if self._answer:
            self._feel.answers[self._answer] += 1
        self._dealt, self._answer = None, ""

    def _end(self, outcome: ev.BoutEnded) -> None:
        self._end_turn()
        feel = self._feel
        feel.counts.update(
            {
                "duels": 1,
                "on points": outcome.how == "decision",
                "with a clash": self._clashed,
                "comebacks": bool(self._were_behind.intersection(outcome.winners)),
            }
        )
        feel.rounds[outcome.rounds] += 1
        feel.wind_ups[self._wind_ups] += 1
        feel.choices.update(self._choices.values())
