"""What an event's choices are worth, in XP."""

from collections.abc import Iterator
from math import fsum

from game.campaign.activities.visits import obstacle
from game.campaign.campaign import Campaign
from game.campaign.offer_tables import EVENTS, Outcome, Way, happening
from game.campaign.outcomes import chance_of
from game.campaign.scouting import is_prepared
from game.combat.model.tables import CONDITIONS
from game.fighters.advancement import ATTRIBUTE_XP, SKILL_XP
from game.fighters.builder import STYLES
from game.fighters.sheet import ATTRIBUTES
from game.fighters.tables import FORMS, GEAR
from game.fighters.techniques import KINDS

_XP_PER_POINT = {"damage_dealt": 3.0, "damage_taken": -3.2, "technique_taken": -1.4, "ki_flow": 0.5}
"""Of a condition that holds for the rest of the run."""
_ZENI, _SOUL_POINT, _SCOUTED, _TECHNIQUE, _FORM, _DAY = 0.14, 18.0, 10.0, 55.0, 70.0, 20.0
_WOUND = 0.8
"""For each percent of Life."""


def zeni_worth(view: Campaign, zeni: int) -> float:
    """On the last day there is little left to buy."""
    return zeni * _ZENI * (0.3 if view.grants >= view.most_grants and view.days <= 1 else 1)


def best_way(view: Campaign, key: str) -> tuple[float, str]:
    """Its worth and its id; no id if none can be taken."""
    ways = happening(key, view.rules).ways.items()
    return max(
        ((way_worth(view, way), name) for name, way in ways if not obstacle(view, way)), default=(0.0, "")
    )


def way_worth(view: Campaign, way: Way, looks_ahead: bool = True) -> float:
    chance = chance_of(view, way)
    then, otherwise = (fsum(_parts(view, each, looks_ahead)) for each in (way.then, way.otherwise))
    return chance * then + (1 - chance) * otherwise - zeni_worth(view, way.zeni)


def _parts(view: Campaign, outcome: Outcome, looks_ahead: bool) -> Iterator[float]:
    hero, rules = view.hero, view.rules
    style = rules[STYLES].get(hero.sheet.style)
    yield outcome.xp + zeni_worth(view, outcome.zeni) + outcome.days * _DAY
    yield outcome.soul * _SOUL_POINT * (3 if outcome.soul + (hero.sheet.soul_points or 0) <= 0 else 1)
    yield _WOUND * (hero.wounds * outcome.mends - outcome.wounds)
    for key, dots in outcome.dots.items():
        price = hero.sheet.dots(key) + (ATTRIBUTE_XP if key in ATTRIBUTES else SKILL_XP)
        yield dots * price * (1.1 if style is None or style.dots.get(key, 0) >= 1 else 0.5)
    yield _condition(view, outcome.gift) + _condition(view, outcome.boon) / (
        1 + view.most_grants - view.grants
    )
    yield _SCOUTED * (outcome.scouts and not any(is_prepared(view, name) for name in view.upcoming.foes))
    yield zeni_worth(view, rules[GEAR][outcome.gear].zeni) / 3 if outcome.gear else 0
    if outcome.form:
        yield _FORM / (1 + 2 * sum(rules[FORMS][key].kind != "lasting" for key in hero.sheet.forms))
    if outcome.technique:
        suits = style is None or style.focus in (rules[KINDS][outcome.technique.kind].family, "mixed")
        yield _TECHNIQUE * (1 if suits else 0.2)
    if outcome.later and looks_ahead:
        yield max(way_worth(view, way, False) for way in rules[EVENTS][outcome.later].ways.values())


def _condition(view: Campaign, key: str) -> float:
    modifiers = view.rules[CONDITIONS][key].modifiers if key else {}
    return fsum(_XP_PER_POINT.get(stat, 0) * amount for stat, amount in modifiers.items())
