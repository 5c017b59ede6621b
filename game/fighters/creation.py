"""Making a fighter by the book's steps (p.16-59), one pick at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from attrs import evolve, field, frozen

from game.fighters.advancement import buy, catalogue, quote
from game.fighters.allowances import (
    FREE_ATTRIBUTE_DOTS,
    FREE_DOT_CAP,
    FREE_SKILL_DOTS,
    GOVERNORS,
    innate_bonus,
    starting_level,
)
from game.fighters.dot_summaries import DOT_SUMMARIES
from game.fighters.legality import borrowable
from game.fighters.sheet import ATTRIBUTE_TREES, ATTRIBUTES, PATH_CAPS, SKILL_TREES, SKILLS, Sheet, Technique
from game.fighters.stat_names import Stat
from game.fighters.stats import STATS
from game.fighters.tables import MODELS, RACES, SIZES, TRAITS
from game.fighters.techniques import KINDS
from game.fighters.workshop import technique_id
from game.rules.effects import Entry
from game.rules.errors import IllegalChoice, unknown
from game.rules.ruleset import Ruleset

DIFFICULTY_XP = {"easy": 20, "moderate": 15, "standard": 10, "hard": 0}
STARTING_ZENI = 300
_STARTING_SOUL_POINTS = 2
_STATURES = ("primary", "secondary", "tertiary", "auxiliary")


class Pick(NamedTuple):
    key: str
    label: str
    summary: str = ""
    refusal: str | None = None


class CreationStep(NamedTuple):
    key: str
    """race, model, trait, size, tail, attribute-tree, attribute, racial-attribute, skill-tree, skill,
    racial-skill, difficulty, path, merit or technique."""
    prompt: str
    picks: tuple[Pick, ...]


def starting_soul_points(sheet: Sheet, library: Ruleset) -> int:
    return _STARTING_SOUL_POINTS + innate_bonus(Stat.STARTING_SOUL, sheet, library)


def with_dot(sheet: Sheet, stat: str, dots: int = 1) -> Sheet:
    if stat in ATTRIBUTES:
        return evolve(sheet, attributes={**sheet.attributes, stat: sheet.dots(stat) + dots})
    return evolve(sheet, skills={**sheet.skills, stat: sheet.dots(stat) + dots})


@frozen(kw_only=True)
class Draft:
    """A fighter part-made. Every pick returns a new draft, which remembers the one before it."""

    library: Ruleset
    sheet: Sheet
    xp: int
    """Unspent. Once `step` is None, `choose` takes any purchase id."""
    made: tuple[tuple[str, str], ...] = ()
    """Each step so far, and its pick."""
    previous: "Draft | None" = field(default=None, repr=False, eq=False)

    @classmethod
    def begin(
        cls, name: str, library: Ruleset, *, bonus_xp: int = 0, difficulty: str = "", path: str = ""
    ) -> "Draft":
        """A difficulty or a Game Path that is given here is not asked for."""
        made = tuple((step, pick) for step, pick in (("difficulty", difficulty), ("path", path)) if pick)
        xp = bonus_xp + (DIFFICULTY_XP[difficulty] if difficulty else 0)
        return cls(library=library, sheet=Sheet(name=name, path=path or "heroic"), xp=xp, made=made)

    @property
    def step(self) -> CreationStep | None:
        """What is to be picked next; None once only XP is left to spend."""
        return next(self._steps_left(), None)

    def undo(self) -> "Draft":
        return self.previous or self

    def choose(self, key: str) -> "Draft":
        """The technique step also takes any design, as `workshop.technique_id` writes it."""
        step = self.step
        if step is None or (step.key == "technique" and key.startswith("technique:")):
            sheet, xp = buy(key, self.sheet, self.library, self.xp, creating=True)
        else:
            picks = {pick.key: pick for pick in step.picks}
            if key not in picks:
                raise IllegalChoice(unknown(step.key.replace("-", " "), key[:80], picks))
            if refusal := picks[key].refusal:
                raise IllegalChoice(refusal)
            sheet, xp = self._after(step.key, key)
        made = (*self.made, (step.key if step else "purchase", key))
        return evolve(self, sheet=sheet, xp=xp, made=made, previous=self)

    def _after(self, step: str, key: str) -> tuple[Sheet, int]:
        sheet, library = self.sheet, self.library
        match step:
            case "race":
                sheet = evolve(sheet, race=key)
                return evolve(sheet, power_level=starting_level(sheet, library)), self.xp + library[RACES][
                    key
                ].xp
            case "model":
                sheet = evolve(sheet, model=key)
                sheet = evolve(sheet, power_level=starting_level(sheet, library))
            case "trait":
                sheet = evolve(sheet, trait=key)
            case "size":
                sheet = evolve(sheet, size=int(key))
            case "tail":
                sheet = evolve(sheet, tail=key == "tail")
            case "attribute" | "racial-attribute" | "skill" | "racial-skill":
                sheet = with_dot(sheet, key)
                if step == "racial-attribute":
                    for skill, dots in library[RACES][sheet.race].skills.items():
                        sheet = with_dot(sheet, skill, dots)
            case "difficulty":
                return sheet, self.xp + DIFFICULTY_XP[key]
            case "path":
                sheet = evolve(sheet, path=key)
            case "merit" | "technique" if key != "later":
                purchase = key if step == "merit" else self._bare_technique(key)
                return buy(purchase, sheet, library, self.xp, creating=True)
        return sheet, self.xp

    def _picked(self, step: str) -> list[str]:
        return [pick for made, pick in self.made if made == step]

    def _steps_left(self) -> Iterator[CreationStep]:
        sheet, library = self.sheet, self.library
        race = library[RACES][sheet.race]
        if not self._picked("race"):
            yield CreationStep("race", "Race", _entries(library[RACES], list(library[RACES])))
        if race.models and not sheet.model:
            yield CreationStep("model", "Model", _entries(library[MODELS], race.models))
        if (traits := borrowable(sheet, library)) and not sheet.trait:
            yield CreationStep("trait", "Borrowed trait", _entries(library[TRAITS], traits))
        if not self._picked("size"):
            yield CreationStep("size", "Size", tuple(self._size(str(size)) for size in race.sizes))
        if innate_bonus(Stat.HAS_TAIL, sheet, library) and not self._picked("tail"):
            kept = Pick(
                "tail", "Keep the tail", "Ozaru under a full moon, but a grabbed tail leaves you helpless."
            )
            yield CreationStep(
                "tail", "Tail", (kept, Pick("no-tail", "No tail", "No Ozaru, and no weak spot."))
            )
        yield from self._free_dots(
            "attribute", ATTRIBUTE_TREES, FREE_ATTRIBUTE_DOTS, lambda _: FREE_DOT_CAP - 1
        )
        if not self._picked("racial-attribute"):
            picks = tuple(map(self._dot, race.attribute or ATTRIBUTES))
            yield CreationStep("racial-attribute", f"{race.name} attribute dot", picks)
        yield from self._free_dots(
            "skill", SKILL_TREES, FREE_SKILL_DOTS, lambda tree: min(FREE_DOT_CAP, sheet.dots(GOVERNORS[tree]))
        )
        if (left := race.free_skills - len(taken := self._picked("racial-skill"))) > 0:
            picks = tuple(self._dot(skill) for skill in SKILLS if skill not in taken)
            yield CreationStep("racial-skill", f"{race.name} skill dots: {left} left", picks)
        if not self._picked("difficulty"):
            picks = tuple(Pick(key, key.title(), f"{xp} XP") for key, xp in DIFFICULTY_XP.items())
            yield CreationStep("difficulty", "Difficulty", picks)
        if not self._picked("path"):
            picks = tuple(Pick(key, key.title(), f"Up to {cap} dots") for key, cap in PATH_CAPS.items())
            yield CreationStep("path", "Game Path", picks)
        if not self._picked("merit"):
            merits = (offer for offer in catalogue(sheet, library, creating=True) if offer.kind == "merit")
            picks = tuple(Pick(offer.id, offer.label, offer.summary, offer.refusal) for offer in merits)
            yield CreationStep("merit", "Free merit", (*picks, _LATER))
        if not self._picked("technique"):
            picks = tuple(
                Pick(
                    key,
                    kind.name,
                    kind.summary,
                    quote(self._bare_technique(key), sheet, library, self.xp, creating=True).refusal,
                )
                for key, kind in library[KINDS].items()
            )
            yield CreationStep(
                "technique", "Free technique, with 10 XP for its type and advantages", (*picks, _LATER)
            )

    def _free_dots(
        self, kind: str, trees: Mapping[str, Sequence[str]], grants: Sequence[int], room: Callable[[str], int]
    ) -> Iterator[CreationStep]:
        """Each tree is chosen and then filled. `room` is the free dots that one stat of a tree can take."""
        chosen, placed = self._picked(f"{kind}-tree"), self._picked(kind)
        if chosen:
            tree = chosen[-1]
            left = min(grants[len(chosen) - 1], room(tree) * len(trees[tree])) - sum(
                map(placed.count, trees[tree])
            )
            if left:
                limit = "free dots stop at 3"
                if kind == "skill" and room(tree) < FREE_DOT_CAP:
                    limit = f"{GOVERNORS[tree].title()} {room(tree)} holds these skills down"
                picks = tuple(
                    self._dot(stat, limit if placed.count(stat) >= room(tree) else None)
                    for stat in trees[tree]
                )
                yield CreationStep(kind, f"{tree.title()} {kind}s: {left} dot{'s' * (left > 1)} left", picks)
        if len(chosen) < len(trees):
            dots = grants[len(chosen)]
            picks = tuple(
                _tree(tree, stats, dots - room(tree) * len(stats))
                for tree, stats in trees.items()
                if tree not in chosen
            )
            yield CreationStep(
                f"{kind}-tree",
                f"{_STATURES[len(chosen)].title()} {kind} tree: {dots} free dot{'s' * (dots > 1)}",
                picks,
            )

    def _dot(self, stat: str, refusal: str | None = None) -> Pick:
        held = [
            tree for tree, governor in GOVERNORS.items() if governor == stat and self.sheet.dots(stat) == 1
        ]
        warning = f"At 1 it holds every {held[0]} skill to one dot. " if held else ""
        return Pick(
            stat, f"{stat.title()} {self.sheet.dots(stat) + 1}", warning + DOT_SUMMARIES[stat], refusal
        )

    def _size(self, size: str) -> Pick:
        modifiers = self.library[SIZES][size].modifiers.items()
        summary = ", ".join(f"{amount:+} {self.library[STATS][stat].name}" for stat, amount in modifiers)
        return Pick(size, f"Size {size}", summary or "No modifiers")

    def _bare_technique(self, kind: str) -> str:
        return technique_id(Technique(name=self.library[KINDS][kind].name, kind=kind))


_LATER = Pick("later", "Decide later", "It stays free while you spend your starting XP.")


def _entries(table: Mapping[str, Entry], keys: Sequence[str]) -> tuple[Pick, ...]:
    return tuple(Pick(key, table[key].name, table[key].summary) for key in keys)


def _tree(tree: str, stats: Sequence[str], wasted: int) -> Pick:
    warning = f"{wasted} of the dots would be lost, with {GOVERNORS[tree].title()} 1. " if wasted > 0 else ""
    return Pick(tree, tree.title(), warning + ", ".join(map(str.title, stats)))
