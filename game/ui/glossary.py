"""The rules that a player can look up, built from the tables that the engine plays by."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from attrs import frozen

from game.campaign import tables as campaigns
from game.combat.model import tables as combat
from game.fighters import tables as fighters
from game.fighters.dot_summaries import DOT_SUMMARIES
from game.fighters.sheet import ATTRIBUTES
from game.fighters.stats import STATS
from game.fighters.techniques import ADVANTAGES, DISADVANTAGES, KINDS
from game.rules.amendments import HOUSE_RULES, PRESETS, VARIANTS
from game.rules.effects import Effect, Entry
from game.rules.library import Table
from game.rules.ruleset import Ruleset
from game.rules.wording_tables import TOPICS

_KINDS: dict[str, Table[Any]] = {
    "rule": TOPICS,
    "stance": combat.STANCES,
    "attack modifier": combat.ATTACK_MODIFIERS,
    "condition": combat.CONDITIONS,
    "race": fighters.RACES,
    "Android model": fighters.MODELS,
    "trait": fighters.TRAITS,
    "role": fighters.ROLES,
    "merit": fighters.MERITS,
    "power": fighters.POWERS,
    "technique type": KINDS,
    "advantage": ADVANTAGES,
    "disadvantage": DISADVANTAGES,
    "form": fighters.FORMS,
    "form improvement": fighters.IMPROVEMENTS,
    "Milestone": fighters.MILESTONES,
    "gear": fighters.GEAR,
    "weather": combat.WEATHER,
    "terrain": combat.TERRAIN,
    "campaign": campaigns.CIRCUITS,
    "difficulty": campaigns.DIFFICULTIES,
    "ruleset": PRESETS,
    "house rule": HOUSE_RULES,
    "variant": VARIANTS,
}
_FIGURES = {
    "xp": "{} XP",
    "zeni": "{} Zeni",
    "ki": "{} Ki",
    "sustain": "sustain {}",
    "stress": "Stress DC {}",
    "enrage": "Enrage DC {}",
    "manipulation": "Manipulation {}",
    "tier": "tier {}",
    "dc": "DC {}",
}
# The figures that each kind of entry shows; elsewhere the same field means something else.
_SHOWN = {
    "attack modifier": ("ki",),
    "merit": ("xp",),
    "power": ("xp",),
    "technique type": ("xp", "ki", "manipulation"),
    "advantage": ("xp",),
    "disadvantage": ("xp",),
    "form": ("xp", "ki", "sustain", "stress", "enrage"),
    "form improvement": ("xp",),
    "Milestone": ("tier",),
    "gear": ("zeni",),
    "weather": ("dc",),
}


@frozen
class Article:
    name: str
    kind: str
    page: int
    """0 for what is not in the book."""
    text: str
    keys: tuple[str, ...]
    """The words that name it exactly."""


def _plain(words: str) -> str:
    return " ".join(words.casefold().replace("-", " ").replace("_", " ").replace("'", "").split())


@lru_cache(maxsize=4)
def topics(rules: Ruleset) -> list[Article]:
    articles = [
        Article(
            entry.name,
            kind,
            entry.page,
            " ".join(_sentences(entry, kind, rules)),
            tuple(map(_plain, (entry.name, entry.id, *getattr(entry, "also", ())))),
        )
        for kind, table in _KINDS.items()
        for entry in rules[table].values()
    ]
    for key, stat in rules[STATS].items():
        if key in DOT_SUMMARIES and key != "power_level":
            kind, page = ("attribute", 19) if key in ATTRIBUTES else ("skill", 34)
            articles.append(Article(stat.name, kind, page, DOT_SUMMARIES[key], (key,)))
    return articles


def search(rules: Ruleset, term: str) -> list[Article]:
    """Best first: those named by the term, those whose name holds it, then those that mention it."""
    wanted = _plain(term)

    def closeness(article: Article) -> int:
        if wanted in article.keys:
            return 0 if wanted == article.keys[0] else 1
        if wanted == _plain(article.kind) or any(wanted in key for key in article.keys):
            return 2
        return 3 if wanted in _plain(article.text) else 4

    return sorted((article for article in topics(rules) if closeness(article) < 4), key=closeness)


def named(rules: Ruleset, term: str) -> list[Article]:
    return [article for article in search(rules, term) if _plain(term) in article.keys]


def _sentences(entry: Entry, kind: str, rules: Ruleset) -> Iterator[str]:
    yield entry.summary
    shown = [name for name in _SHOWN.get(kind, ()) if getattr(entry, name)]
    figures = [
        _figure(name, getattr(entry, name)) + " + Power Level" * ((kind, name) == ("form", "ki"))
        for name in shown
    ]
    if kind == "form" and isinstance(entry, fighters.Form):
        yield _modifiers(entry, rules)
    if isinstance(entry, fighters.Race):
        yield f"Traits: {', '.join(rules[fighters.TRAITS][key].name for key in entry.traits) or 'by model'}."
    if isinstance(entry, fighters.Purchase):
        figures += _needs(entry.needs, rules)
    if figures:
        yield f"({'; '.join(figures)})"
    if getattr(entry, "storyteller", False):
        yield "It needs a storyteller, so it is not sold here."
    if kind == "house rule":
        yield "It is on." if entry.id in rules.house_rules else "It is off."
    for amendment in rules.amendments:
        if amendment.id in getattr(entry, "amended_by", ()):
            yield f"House rule, {amendment.name}: {amendment.summary}"


def _figure(name: str, value: int | tuple[int, ...]) -> str:
    return _FIGURES[name].format("/".join(map(str, value)) if isinstance(value, tuple) else value)


def _needs(needs: Mapping[str, int], rules: Ruleset) -> list[str]:
    return [f"needs {rules[STATS][stat].name} {least}" for stat, least in needs.items()]


def _modifiers(effect: Effect, rules: Ruleset) -> str:
    return ", ".join(f"{n:+} {rules[STATS][stat].name}" for stat, n in effect.modifiers.items() if n) + "."
