"""Scenario files: a set-up, scripted steps with their dice and expectations, and a story round them."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from attrs import field, frozen

from game.combat.engine.action import ACTIONS
from game.combat.engine.typed_choices import OTHER_VERBS
from game.combat.model.setup import Entrant, Goal, Setup, Stage
from game.rules import limits, reader
from game.rules.errors import UserError
from game.rules.library import Data
from game.rules.reader import (
    Mistakes,
    Shape,
    anything,
    flag,
    keyed,
    list_of,
    mistake,
    one_of,
    table_of,
    whole,
)
from game.rules.ruleset import Ruleset, load_ruleset
from game.rules.spelling import Vocabulary, folded, has_controls, printable, slug
from game.storage.io.json_files import files_in
from game.storage.io.toml_files import FORMAT_KEY, parse_toml, read_toml
from game.storage.packs.rulesets import Say, choose_ruleset
from game.storage.scenarios.cues import Cue
from game.storage.scenarios.expectations import Expectation, expectations_shape
from game.storage.scenarios.fighters import HUMAN, Member, read_cast
from game.storage.scenarios.stages import ground_from, stage_shapes

ROLL_LABELS = (
    "attack", "damage", "soak", "struggle", "steadfast", "devastating", "crippling", "demise", "stress",
    "surge", "initiative", "clash", "deflect", "dodge", "save", "storm", "lightning", "demonic", "possession",
)  # fmt: skip
"""Any other roll is labelled with the stat that it throws."""
_PROSE = ("summary", "story", "victory", "defeat")
_SYNONYMS = {"fighter": "fighters", "step": "steps", "variant": "variants", "ruleset": "rules"} | {
    "description": "summary",
    "full moon": "moon",
}
_LONGEST_CHOICE = 300


@frozen(kw_only=True)
class ScenarioStep:
    by: str
    do: str
    dice: Mapping[str, tuple[int, ...]] = field(factory=dict)
    expect: tuple[Expectation, ...] = ()
    refused: bool = False
    note: str = ""


@frozen(kw_only=True)
class Tip:
    """A line of coaching, for the first time that a human is to decide and it applies."""

    text: str
    round: int = 0
    """Not before this one."""
    when: tuple[Expectation, ...] = ()


@frozen(kw_only=True)
class Scenario:
    source: str
    title: str
    rules: Ruleset
    setup: Setup
    seed: int | str | None
    players: Mapping[str, str]
    """Who takes over each fighter that has a `player`. With none, the scenario stops after its steps."""
    steps: tuple[ScenarioStep, ...]
    tips: tuple[Tip, ...]
    cues: tuple[Cue, ...] = ()
    expect: tuple[Expectation, ...]
    """Checked last of all, after any players have finished."""
    summary: str = ""
    story: str = ""
    victory: str = ""
    defeat: str = ""
    notices: tuple[str, ...] = ()
    """How it is played otherwise than was asked."""

    def epilogue(self, winners: Sequence[str]) -> str:
        """The story is a human's, or else the first fighter's."""
        heroes = [name for name, player in self.players.items() if player == HUMAN]
        return self.victory if (heroes or [self.setup.entrants[0].sheet.name])[0] in winners else self.defeat


class Overrides(NamedTuple):
    """What the command line lays over a file. Variants and packs add to the file's own."""

    rules: str | None = None
    variants: Sequence[str] = ()
    content: Sequence[Path] = ()
    seed: int | str | None = None


class Listing(NamedTuple):
    id: str
    title: str
    summary: str
    lesson: int
    """Its place in the tutorial, or 0."""
    path: Path


AS_WRITTEN = Overrides()


def built_in_scenarios() -> list[Listing]:
    """The tutorial first."""
    found = []
    for path in Path(str(files("content") / "scenarios")).glob("*.toml"):
        data = read_toml(path, "scenario")
        found.append(Listing(path.stem, data["title"], data.get("summary", ""), data.get("lesson", 0), path))
    return sorted(found, key=lambda each: (not each.lesson, each.lesson, each.title))


def pack_scenarios(packs: Sequence[Path]) -> dict[str, Path]:
    """By id, which is the file's name. The last pack has the last word."""
    folders = (each for pack in packs for each in files_in(pack, "*") if each.name.casefold() == "scenarios")
    paths = (path for folder in folders for path in files_in(folder, "[!.]*"))
    return {slug(path.stem): path for path in paths if path.suffix.casefold() == ".toml"}


def title_in(path: Path) -> str:
    """For a list, which one broken file must not stop."""
    try:
        titles = [value for key, value in read_toml(path, "scenario").items() if folded(key) == "title"]
    except UserError:
        return "(cannot be read)"
    return printable(str(titles[0] if titles else path.stem))


def read_scenario(path: Path, overrides: Overrides = AS_WRITTEN) -> Scenario:
    return _scenario(read_toml(path, "scenario"), str(path), path.parent, overrides)


def parse_scenario(text: str, folder: Path = Path(), overrides: Overrides = AS_WRITTEN) -> Scenario:
    """Files that the text names are looked for in `folder`."""
    return _scenario(parse_toml(text, "scenario", "scenario"), "scenario", folder, overrides)


def _scenario(data: Data, source: str, folder: Path, overrides: Overrides) -> Scenario:
    """The ruleset says what the fighters may have, and the fighters say what the steps may name."""
    place = f"{source}:"
    first = Vocabulary("key", ("rules", "variants", "content", "fighters"), _SYNONYMS)
    early = {key: value for written, value in data.items() if (key := first.find(written))}
    notices: list[str] = []
    with Mistakes() as found:
        rules = found.attempt(
            lambda each, at: _ruleset(each, folder, overrides, at, notices.append), early, place
        )
        rules = rules or load_ruleset()
        cast = read_cast(early.get("fighters", []), rules, folder, f"{place} fighters", found)
        shapes = dict.fromkeys(first.words, anything) | _shapes(cast, rules)
        given = found.attempt(keyed(shapes, ("fighters",), _SYNONYMS), data, place)
    members = [member for member in cast if member]
    entrants = tuple(member.entrant for member in members)
    seed = given.get("seed") if overrides.seed is None else overrides.seed
    return Scenario(
        source=source,
        title=given.get("title") or printable(Path(source).stem),
        rules=rules,
        setup=Setup(entrants, _stage(given, entrants, seed, rules, place)),
        seed=seed,
        players={m.entrant.sheet.name: m.player for m in members if m.player},
        steps=given.get("steps", ()),
        tips=given.get("tips", ()),
        cues=given.get("cues", ()),
        expect=given.get("expect", ()),
        notices=tuple(notices),
        **{key: given.get(key, "").strip() for key in _PROSE},
    )


def _ruleset(early: Data, folder: Path, overrides: Overrides, place: str, say: Say) -> Ruleset:
    def table_or(inner: Shape) -> Shape:
        return lambda value, at: value if isinstance(value, Mapping) else inner(value, at)

    shapes = {
        "rules": table_or(reader.text),
        "variants": list_of(reader.text, limits.DOTS),
        "content": list_of(table_or(lambda value, at: folder / reader.text(value, at)), limits.DOTS),
        "fighters": anything,
    }
    given = keyed(shapes)(early, place)
    try:
        return choose_ruleset(
            overrides.rules or given.get("rules", "arena"),
            [*given.get("variants", ()), *overrides.variants],
            [*given.get("content", ()), *overrides.content],
            Path() if overrides.rules else folder,
            place,
            say,
        )
    except UserError as error:
        raise mistake(place, *(each.removeprefix(f"{place} ") for each in error.problems)) from None


def _shapes(cast: Sequence[Member | None], rules: Ruleset) -> dict[str, Shape]:
    entrants = [member.entrant for member in cast if member]
    sides = {entrant.sheet.name: entrant.team or entrant.sheet.name for entrant in entrants}
    # If a fighter could not be read, its name is not known, and no name can be called wrong.
    complete = entrants and len(entrants) == len(cast)
    fighter: Shape = one_of(Vocabulary("fighter", sides)) if complete else reader.text
    team: Shape = one_of(Vocabulary("team", sides.values(), sides)) if complete else reader.text

    def side(value: Any, place: str) -> Any:
        return team(str(value) if type(value) is int and value.bit_length() < 8 else value, place)

    expect = expectations_shape(fighter, side, rules)
    rounds = whole(1, limits.ROUNDS)
    return {
        **FORMAT_KEY,
        **stage_shapes(rules),
        **dict.fromkeys(_PROSE, reader.text),
        "title": _line,
        "lesson": rounds,
        "seed": _seed,
        "order": _without_repeats(list_of(fighter, limits.FIGHTERS)),
        "ambush": side,
        "survivors": whole(1, limits.FIGHTERS),
        "round_limit": rounds,
        "goal": keyed({"team": side, "survive": rounds, "protect": fighter}),
        "steps": list_of(_step(fighter, expect, rules), limits.STEPS),
        "tips": list_of(reader.record(Tip, round=rounds, when=expect), limits.STEPS),
        "cues": list_of(reader.record(Cue, by=fighter, do=_line, round=rounds, when=expect), limits.STEPS),
        "expect": expect,
    }


def _line(value: Any, place: str) -> str:
    if has_controls(reader.text(value, place)) or len(value) > _LONGEST_CHOICE:
        raise reader.expected(f"one line of at most {_LONGEST_CHOICE} characters", value, place)
    return str(value).strip()


def _seed(value: Any, place: str) -> Any:
    """A number in quotes throws the same dice as the number, so it is reported as one."""
    if not isinstance(value, str):
        return whole()(value, place)
    return number_or_text(_line(value, place))


def number_or_text(seed: str) -> int | str:
    return int(seed) if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", seed) else seed


def _face(value: Any, place: str) -> Any:
    if type(value) is int and value == 0:
        raise mistake(place, "write a die's 0 as 10")
    return whole(1, 10)(value, place)


def _without_repeats(inner: Shape) -> Shape:
    def shape(value: Any, place: str) -> Any:
        names = inner(value, place)
        if twice := [name for name in names if names.count(name) > 1]:
            raise mistake(place, f"{twice[0]} is listed twice")
        return names

    return shape


def _step(fighter: Shape, expect: Shape, rules: Ruleset) -> Shape:
    labels = Vocabulary("roll label", [*ROLL_LABELS, *rules.rows("stats")])
    verbs = ["decline", *(verb for each in ACTIONS.values() for verb in each)]
    others = [phrase for phrases in OTHER_VERBS.values() for phrase in phrases]
    openings = {slug(phrase).split("-")[0] for phrase in (*verbs, *others)}

    def label(value: str, place: str) -> Any:
        # A variant may throw dice under labels of its own.
        return (
            (labels.find(value) or _line(value, place).casefold())
            if rules.variants
            else one_of(labels)(value, place)
        )

    table = keyed(
        {"by": fighter, "do": _line, "dice": table_of(label, list_of(_face))}
        | {"expect": expect, "refused": flag, "note": reader.text},
        ("by", "do"),
    )

    def verb_known(value: Any, place: str) -> None:
        given = {folded(key): each for key, each in value.items()} if isinstance(value, Mapping) else {}
        if isinstance(do := given.get("do"), str) and not has_controls(do):
            word = slug(do[:_LONGEST_CHOICE]).split("-")[0]
            # A verb that these rules lack is rightly refused, but a misspelt one would prove nothing.
            excused = given.get("refused") is True and not get_close_matches(word, verbs, 1, 0.8)
            if word not in openings and not excused:
                raise mistake(f"{place}.do", Vocabulary("action", verbs).complaint(word))

    def shape(value: Any, place: str) -> ScenarioStep:
        with Mistakes() as found:
            found.attempt(verb_known, value, place)
            given = found.attempt(table, value, place)
        return ScenarioStep(**given)

    return shape


def _stage(given: Data, entrants: Sequence[Entrant], seed: object, rules: Ruleset, place: str) -> Stage:
    starts = [entrant.at for entrant in entrants if entrant.at]
    terms = ("ring", "weather", "moon", "order", "ambush", "survivors", "round_limit")
    goal = None
    if "goal" in given and entrants:
        if not given["goal"].keys() - {"team"}:
            raise mistake(f"{place} goal", "needs `survive`, `protect` or both")
        ward = next((e for e in entrants if e.sheet.name == given["goal"].get("protect")), entrants[0])
        goal = Goal(**{"team": ward.team or ward.sheet.name, **given["goal"]})
    ground = ground_from(given, starts, seed, rules, place)
    return Stage(ground=ground, goal=goal, **{key: given[key] for key in terms if key in given})
