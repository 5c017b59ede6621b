"""Tells one bout from its events alone, so a recording reads just as the bout did."""

from collections.abc import Collection, Iterable
from typing import Any

from attrs import define, evolve, fields

from game.combat.model import events as e
from game.combat.model.condition_names import Condition
from game.combat.model.tables import CONDITIONS
from game.fighters.playbooks import OMENS
from game.fighters.roster import ROSTER
from game.rules.decisions import Event
from game.rules.library import Library
from game.rules.parts import total
from game.rules.ruleset import Ruleset
from game.rules.wording_tables import Wording
from game.ui.narration.rolls import DICE_INDENT, Roll, all_fallen, bracketed, in_full, sum_of
from game.ui.narration.saga import SagaTelling, fleeting, is_unremarkable
from game.ui.narration.voices import Voices
from game.ui.narration.wording import Phrasebook, agreeing, figure, fill, is_many, style_of
from game.ui.saga_rules import is_saga
from game.ui.text import Line, Text, printable, styled, unstyled

_SCALED = ("amount", "damage", "life", "ki", "energy")
_TABLE_OF = {
    "condition": "conditions",
    "threshold": "conditions",
    "injury": "conditions",
    "stance": "stances",
    "form": "forms",
    "gear": "gear",
    "weather": "weather",
}
# These carry on the sentence before them, which keeps a blow and its consequences in one paragraph.
_FOLLOWERS = (
    *(e.ThresholdReached, e.Steadfast, e.RushGained, e.ChargeSlipped, e.ConditionGained, e.ConditionLost),
    *(e.Damaged, e.Recovered, e.KiLost, e.GearBroke, e.Devastated, e.RankGained),
)
_ATTACK_ROLLS = ("attack", "damage", "soak", "struggle", "deflect")
_HEAVY_SHARE, _SOLID_SHARE = 0.22, 0.09
_USUAL_LIFE = 120


@define
class Passage:
    line: Line
    brief: bool = True
    full: bool = True
    """Whether the short log shows it, and whether the full one does."""
    scene: str = ""
    event: Event | None = None
    """What the `scene` shows."""


class Narrator:
    """Give it every event in order: it remembers enough to keep from repeating itself."""

    def __init__(
        self, rules: Library, seed: int | str = 0, friends: Collection[str] = (), four_zeroes: bool = False
    ) -> None:
        self.four_zeroes = four_zeroes
        self._rules = rules
        self._friends = friends
        self._phrases = Phrasebook(rules, seed)
        self._voices = Voices(rules, self._phrases, friends)
        self._saga = SagaTelling(rules.dials) if isinstance(rules, Ruleset) and is_saga(rules) else None
        self._many = [each.name for each in rules[ROSTER].values() if each.is_squad and is_many(each.name)]
        self._omens = {each.name for each in rules[OMENS].values()}
        self._fighters: set[str] = set()
        self._most_life: dict[str, int] = {}
        self._steady: dict[str, bool] = {}
        self._family: dict[str, str] = {}
        self._damage_rolled: int | None = None
        self._last: Event | None = None
        self._fleeting: list[Event] = []
        self._passages: list[Passage] = []
        self._rolls: list[Roll] = []
        self._open: Passage | None = None
        self._heading: Passage | None = None

    def meet(self, name: str, life: int) -> None:
        """Say how much Life a fighter has, so that blows are weighed against it."""
        self._most_life[name] = life

    def tell(self, events: Iterable[Event], detail: bool = False) -> list[Line]:
        return [each.line for each in self.narrate(events) if (each.full if detail else each.brief)]

    def transcript(self, events: Iterable[Event], detail: bool = False) -> list[str]:
        return [printable(unstyled(line)) for line in self.tell(events, detail)]

    def narrate(self, events: Iterable[Event]) -> list[Passage]:
        self._passages, self._open, self._heading = [], None, None
        events = list(events)
        self._fleeting = fleeting(events) if self._saga else []
        for event in events:
            self._fighters.update(getattr(event, "order", ()), [getattr(event, "who", "")])
            if isinstance(event, Roll):
                self._passages.append(Passage(in_full(event), brief=False))
                self._rolls += [event] if event.label != "initiative" and not self._saga else []
                if isinstance(event, e.Rolled) and event.label == "damage":
                    self._damage_rolled = event.throw.successes
                continue
            if self._saga:
                self._saga.note(event)
            self._word(event)
            self._last = event
            self._damage_rolled = None if isinstance(event, e.Hit) else self._damage_rolled
            for name, words in self._voices.after(event):
                self._passages.append(Passage([("", "  "), *self._name(name), ("speech", f": “{words}”")]))
                self._open = self._open if isinstance(event, _FOLLOWERS) else None
        # An attack may stop for a reaction between its rolls, which still belong on one line.
        if not (self._mid_attack or any(roll.label == "steadfast" for roll in self._rolls)):
            self._show_rolls()
        return self._passages

    def _word(self, event: Event) -> None:
        if self._said_already(event):
            return
        row = self._wording(event)
        if not row.lines:
            return
        template = agreeing(self._phrases.draw(row.lines), lambda key: getattr(event, key, "") in self._many)
        line = fill(template, lambda key: self._value(event, key, row), style_of(row))
        line += self._aside(event)
        if row.quiet or self._is_routine(event):
            self._rolls = self._rolls[:-1] if isinstance(event, e.Steadfast | e.Acted) else self._rolls
            self._passages.append(Passage([("", "  "), *styled(line, "dim")], brief=False))
        elif isinstance(event, _FOLLOWERS) and self._open and not self._mid_attack:
            self._open.line += [("", " "), *line, *self._bracketed_rolls()]
        else:
            self._begin(event, line, row)
        if isinstance(event, e.Hit) and event.damage:
            working = f"    {event.successes} less {event.soaked} soaked, at {total(event.value)} each"
            self._passages.append(Passage([("dim", f"{working}: {sum_of(event.value)}")], brief=False))

    def _begin(self, event: Event, line: Line, row: Wording) -> None:
        """A new paragraph."""
        heads = isinstance(event, e.RoundBegan | e.TurnBegan)
        if heads or self._mid_attack:
            self._show_rolls()
        if isinstance(event, e.RoundBegan):
            line = [("dim", "── "), *line, ("dim", " ──")]
        else:
            line = [("dim", "▶ " if heads else "  "), *line, *self._bracketed_rolls()]
        brief = not (self._saga and isinstance(event, e.TurnBegan))
        passage = Passage(line, brief, scene=row.scene, event=event)
        self._passages.append(passage)
        if not isinstance(event, _FOLLOWERS):
            self._heading = passage if isinstance(event, e.TurnBegan) else None
        self._open = None if heads else passage

    @property
    def _mid_attack(self) -> bool:
        return any(roll.label in _ATTACK_ROLLS for roll in self._rolls)

    def _show_rolls(self) -> None:
        if self._rolls:
            named = not self._mid_attack
            self._passages.append(Passage([DICE_INDENT, *all_fallen(self._rolls, named)], full=False))
            self._rolls, self._open = [], None

    def _bracketed_rolls(self) -> Line:
        rolls, self._rolls = self._rolls, []
        named = len({roll.who for roll in rolls}) > 1
        return bracketed(all_fallen(rolls, named)) if rolls else []

    def _said_already(self, event: Event) -> bool:
        """Whether another line covers this event. Upkeep is added to the turn's heading here."""
        last = self._last
        match event:
            case e.Damaged():
                return isinstance(last, e.Hit) and last.damage > 0 and last.target == event.who
            case e.ConditionGained() if isinstance(last, e.Devastated) and last.injury == event.condition:
                return True
            case e.ConditionGained() | e.ConditionLost():
                return event.condition in (Condition.CHARGING, Condition.HOLDING, Condition.GRAPPLED)
            case e.Recovered(life=0, ki=amount) | e.KiLost(amount=amount) if self._heading:
                change = f"{'-' if isinstance(event, e.KiLost) else '+'}{self._figure(amount)}"
                cause = event.cause if event.cause.startswith("Ki ") else f"Ki, {event.cause}"
                self._heading.line.append(("dim", f" · {change} {cause}"))
                return True
        return False

    def _is_routine(self, event: Event) -> bool:
        """A steadfast check comes every turn, and is news only when it goes the other way."""
        if self._saga and (is_unremarkable(event, self._friends) or event in self._fleeting):
            return True
        if isinstance(event, e.Steadfast):
            before, self._steady[event.who] = self._steady.get(event.who, True), event.passed
            hurt = isinstance(self._last, e.ThresholdReached) and not self._wording(self._last).quiet
            return before == event.passed and not hurt
        return isinstance(event, e.Recovered) and isinstance(self._last, e.RoundBegan)

    def _wording(self, event: Event) -> Wording:
        rows, kind = self._phrases.rows, type(event).__name__
        weight = self._weight(event) if isinstance(event, e.Hit) else ""
        details = [*(self._saga.details(event, weight) if self._saga else ()), *self._details(event)]
        keys = [*(f"{kind}.{detail}" for detail in details), kind]
        row = next((rows[key] for key in keys if key in rows), None)
        if row is None:
            listed = ", ".join(f"{each.name} {{{each.name}}}" for each in fields(type(event)))
            return Wording(lines=(f"{kind}: {listed}",))
        return rows.get(f"{row.id}.{_as_key(getattr(event, row.by, None))}", row) if row.by else row

    def _details(self, event: Event) -> list[str]:
        """What may follow the class name in a key, the most exact first."""
        match event:
            case e.Acted(verb="save", succeeded=True) if self._last == evolve(event, succeeded=False):
                return ["save.again"]
            case e.Acted():
                return [event.verb] if event.succeeded else [f"{event.verb}.failed", "failed"]
            case e.Attacked():
                self._family[event.who] = event.family
                return [event.how, *(["charged"] if event.charges else []), event.verb]
            case e.Missed():
                return [self._family.get(event.who, "")]
            case e.Hit():
                weight = f"{self._family.get(event.who)}.{self._weight(event)}"
                return [event.how, weight] if event.damage else ["harmless"]
            case e.ConditionLost():
                condition = self._rules[CONDITIONS].get(event.condition)
                return ["injury"] if condition and condition.kind in ("injury", "crippling") else []
            case e.Damaged() if self._heading:
                return [event.cause, "upkeep"]
            case e.KiLost() if event.cause in self._omens:
                return [event.cause, "omen"]
            case e.ClashBeat():
                return [f"{event.played}.{event.against}"]
            case e.Clashed(exchanges=()):
                return ["beats" if event.winner else "nobody"]
            case e.BoutEnded(winners=()):
                return ["nobody"]
        return [str(getattr(event, key)) for key in ("how", "cause") if hasattr(event, key)]

    def _weight(self, hit: e.Hit) -> str:
        share = hit.damage / self._most_life.get(hit.target, _USUAL_LIFE)
        return "heavy" if share >= _HEAVY_SHARE else "solid" if share >= _SOLID_SHARE else "light"

    def _aside(self, event: Event) -> Line:
        if isinstance(event, e.Attacked):
            notes = [f"{self._figure(event.ki)} Ki"] if event.ki else []
            notes += [self._entry_name("attack-modifiers", key) for key in event.extras]
            return [("dim", f" ({', '.join(notes)})")] if notes else []
        if isinstance(event, e.Hit) and self._damage_rolled == 0 < event.successes and not self._saga:
            return [("dim", " (a hit always scores)")]
        if isinstance(event, e.RoundBegan) and self._saga and self._saga.harder:
            return [("warn", f": every blow lands {self._saga.harder}% harder")]
        if isinstance(event, e.ClashBeat):
            return [("strong", f" {event.score[0]}-{event.score[1]}")]
        if isinstance(event, e.Clashed) and event.exchanges:
            dice = "; ".join(f"aim {aim}: {first} to {second}" for aim, first, second in event.exchanges)
            return [("dim", f" [{dice}]")]
        return []

    def _value(self, event: Event, key: str, row: Wording) -> Text | None:
        if key == "gains" and isinstance(event, e.Recovered):
            gains = [
                f"{self._figure(n)} {meter}" for n, meter in ((event.life, "Life"), (event.ki, "Ki")) if n
            ]
            return [("good", " and ".join(gains))]
        if key not in [each.name for each in fields(type(event))]:
            return None
        return self._text(key, getattr(event, key), row.names if key == "name" else _TABLE_OF.get(key, ""))

    def _text(self, key: str, value: Any, table: str) -> Line:
        if isinstance(value, tuple):
            between: Line = [("", "," if all(isinstance(each, int) for each in value) else ", ")]
            return [part for each in value for part in (*between, *self._text(key, each, table))][1:]
        if isinstance(value, int) and key in _SCALED:
            return [("strong", self._figure(value))]
        if table or key in ("move", "rival_move", "aura", "omen", "title"):
            return [("strong", self._entry_name(table, value) if table else value)]
        return self._name(value) if value in self._fighters else [("", str(value))]

    def _name(self, name: str) -> Line:
        return [("hero" if name in self._friends else "foe" if self._friends else "strong", name)]

    def _entry_name(self, table: str, key: str) -> str:
        return str(self._rules.rows(table).get(key, {}).get("name", key))

    def _figure(self, amount: int) -> str:
        return figure(amount, self.four_zeroes)


def _as_key(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
