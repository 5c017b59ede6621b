"""What a scenario's `expect` can look at, and how each is compared."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from game.combat.engine.bout import Bout
from game.combat.fighter.thresholds import thresholds_reached
from game.combat.model.combatant import Combatant
from game.combat.model.tallies import read_key
from game.fighters.stat_names import Stat
from game.rules import reader
from game.rules.ids import ConditionId
from game.rules.library import Library
from game.rules.reader import Mistakes, Shape, flag, keyed, list_of, mistake, one_of, whole, within
from game.rules.spelling import Vocabulary, folded, slug
from game.storage.vocabulary import ABBREVIATIONS, id_in

_TALLY = "tally:"
_NOTHING = ("", "none", "base")
_SYNONYMS = ABBREVIATIONS | {
    "at": "position", "square": "position", "lp": "life", "hp": "life", "defence": "defense",
    "dragon rush": "rushes", "dragon rushes": "rushes", "rush": "rushes", "charge": "charges",
    "flying": "airborne", "winners": "winner", "how": "ending",
}  # fmt: skip


class Between(NamedTuple):
    at_least: int | None = None
    at_most: int | None = None

    def __str__(self) -> str:
        bounds = zip(("at least", "at most"), self, strict=True)
        return " and ".join(f"{words} {bound}" for words, bound in bounds if bound is not None)


class Expectation(NamedTuple):
    label: str
    look: Callable[[Bout], Any]
    wanted: Any

    def unmet(self, bout: Bout) -> str | None:
        actual = self.look(bout)
        if isinstance(self.wanted, Between):
            low, high = self.wanted
            holds = (low is None or actual >= low) and (high is None or actual <= high)
        else:
            holds = actual == self.wanted
        return None if holds else f"{self.label} is {_written(actual)}, not {_written(self.wanted)}"


class _Field(NamedTuple):
    shape: Shape
    look: Callable[[Any], Any]


def _written(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return (
        f"[{', '.join(map(str, value))}]" if type(value) is tuple else "none" if value == "" else str(value)
    )


def _amount(value: Any, place: str) -> Any:
    if isinstance(value, Mapping) and value:
        return Between(**keyed(dict.fromkeys(Between._fields, whole()))(value, place))
    return whole()(value, place)


def _or_nothing(inner: Shape) -> Shape:
    return lambda value, place: (
        "" if isinstance(value, str) and value.casefold() in _NOTHING else inner(value, place)
    )


def _any_order(item: Shape) -> Shape:
    return lambda value, place: tuple(sorted(filter(None, list_of(_or_nothing(item))(value, place))))


def _slug(value: Any, place: str) -> str:
    return slug(reader.text(value, place))


def _fighter_fields(library: Library) -> dict[str, _Field]:
    """Live figures come last, so that `life` and `defense` are the present ones and not the stats."""
    fields = {key: _Field(_amount, _stat(key)) for key in library.rows("stats")}
    fields |= {key: _Field(flag, _condition(key)) for key in library.rows("conditions")}
    counts = (
        "life", "ki", "max_life", "max_ki", "defense", "influx_left", "actions_left", "counters_left",
        "squares_left", "fatigue", "rushes", "charges", "soul_points", "menace", "devastated",
    )  # fmt: skip
    fields |= {key: _Field(_amount, attrgetter(key)) for key in counts}
    fields |= {key: _Field(flag, attrgetter(key)) for key in ("standing", "airborne", "steady")}
    form, gear = id_in("forms", library), id_in("gear", library)
    conditions = _any_order(id_in("conditions", library))
    return fields | {
        "full_defense": _Field(_amount, _stat(Stat.DEFENSE)),
        "position": _Field(reader.row_of(whole(), whole()), attrgetter("square")),
        "stance": _Field(id_in("stances", library), attrgetter("active.stance")),
        "form": _Field(_or_nothing(form), _form),
        "forms": _Field(_any_order(form), attrgetter("active.forms")),
        "aura": _Field(_or_nothing(reader.name), attrgetter("active.aura")),
        "conditions": _Field(conditions, attrgetter("active.conditions")),
        "thresholds": _Field(conditions, lambda me: tuple(sorted(_thresholds(me)))),
        "penalties": _Field(conditions, lambda me: tuple(sorted(me.active.thresholds))),
        "bleeds": _Field(_amount, lambda me: len(me.bleeds)),
        "bleeding": _Field(flag, lambda me: bool(me.bleeds)),
        "worn": _Field(_any_order(gear), lambda me: tuple(sorted(me.active.worn))),
        "carried": _Field(_any_order(gear), lambda me: tuple(sorted(me.pack))),
        "defeated": _Field(flag, lambda me: bool(me.fell)),
        "fell": _Field(_or_nothing(_slug), attrgetter("fell")),
    }


def _stat(key: str) -> Callable[[Combatant], int]:
    return lambda me: me.profile.figures[key]


def _condition(key: str) -> Callable[[Combatant], bool]:
    return lambda me: me.has(ConditionId(key)) or key in _thresholds(me)


def _thresholds(me: Combatant) -> list[str]:
    return list(thresholds_reached(me))


def _form(me: Combatant) -> str:
    """The alternate form, before any that stacks on it."""
    return min(me.active.forms, key=lambda key: me.loadout.forms[key].form.kind != "alternate", default="")


def _bout_fields(fighter: Shape, side: Shape, library: Library) -> dict[str, _Field]:
    return {
        "round": _Field(_amount, attrgetter("round")),
        "turn": _Field(_or_nothing(fighter), lambda bout: bout.decision.who if bout.decision else ""),
        "asked": _Field(_or_nothing(_slug), lambda bout: bout.decision.kind if bout.decision else ""),
        "order": _Field(list_of(fighter), lambda bout: tuple(bout.fighters[n].name for n in bout.order)),
        "weather": _Field(_any_order(id_in("weather", library)), lambda bout: tuple(sorted(bout.weather))),
        "over": _Field(flag, lambda bout: bout.outcome is not None),
        "winner": _Field(_any_order(side), _winners),
        "ending": _Field(_or_nothing(_slug), lambda bout: bout.outcome.how if bout.outcome else ""),
    }


def _winners(bout: Bout) -> tuple[str, ...]:
    return tuple(sorted({bout[name].team for name in bout.outcome.winners})) if bout.outcome else ()


def expectations_shape(fighter: Shape, side: Shape, library: Library) -> Shape:
    """`fighter` reads a fighter's name; `side` reads a team's, or a fighter's as their team."""
    own, shared = _fighter_fields(library), _bout_fields(fighter, side, library)
    own_words = Vocabulary("field", reversed(own), _SYNONYMS)
    shared_words = Vocabulary("field", shared, _SYNONYMS)

    def expectation(entry: tuple[str, Any], place: str) -> Expectation:
        key, value = entry
        before, is_tally, count = key.partition(_TALLY)
        who, _, word = before.rpartition(".")
        with Mistakes() as found:
            name = who and found.attempt(fighter, who, place)
            if is_tally:
                word, field = (
                    _TALLY + reader.text(count, place),
                    _Field(_amount, lambda x: x.tally.get(read_key(count), 0)),
                )
            elif not who and not shared_words.find(word) and own_words.find(word):
                raise mistake(place, f'say whose {word} it is, as in "Name.{word}"')
            else:
                word = found.attempt(one_of(own_words if who else shared_words), word, place)
                field = (own if who else shared).get(word, _Field(reader.anything, str))
            wanted = found.attempt(field.shape, value, within(place, key))
        if who:
            return Expectation(f"{name}.{word}", lambda bout: field.look(bout[name]), wanted)
        return Expectation(word, field.look, wanted)

    def shape(value: Any, place: str) -> Sequence[Expectation]:
        if not isinstance(value, Mapping):
            raise reader.expected('a table, such as { "Bo.life" = 40 }', value, place)
        with Mistakes() as found:
            return tuple([found.attempt(expectation, entry, place) for entry in _flattened(value)])

    return shape


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Without its quotes, TOML reads `Bo.life` as a table named Bo."""
    bounds = {folded(key) for key in Between._fields}
    for key, value in table.items():
        if isinstance(value, Mapping) and value and not bounds & set(map(folded, value)):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
