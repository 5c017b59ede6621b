"""Choosing between bouts: by habit, or with a reason."""

from collections.abc import Callable, Iterator

from ai.campaign.training import best_drill, best_plan
from game.campaign.campaign import Campaign
from game.campaign.death_warning import death_warning
from game.campaign.scouting import is_prepared
from game.campaign.states import State
from game.fighters.builder import STYLES
from game.fighters.equipment import default_worn
from game.fighters.stat_names import Stat
from game.fighters.tables import GEAR
from game.rules.decisions import Advice, Choice

_SOUL_POINTS_WANTED = 3
_WOUNDS_WORTH_A_DAY = 15
_SCOUTING_WORTH_A_DAY = 0.5
_FIGHT = Choice("fight")
_HABITS = (
    Choice("rest"),
    Choice("train", "1"),
    Choice("convert", "all"),
    Choice("advice"),
    Choice("bank"),
    Choice("fuse"),
    _FIGHT,
)


def by_habit(view: Campaign) -> Choice:
    """Rest if hurt, take the easiest drill, bank at once, and spend as the coach says."""
    return next((choice for choice in _HABITS if not view.refusal(choice)), None) or view.options()[0]


def advise(view: Campaign) -> Advice:
    """The first legal idea, in order of urgency."""
    return next(advice for advice in _IDEAS[view.state](view) if not view.refusal(advice.choice))


def _camp(view: Campaign) -> Iterator[Advice]:
    hero = view.hero
    if hero.sheet.is_demonic:
        yield Advice(Choice("convert", "soul"), "One Fitness Point ends the Demonic state.")
    if view.menace:
        yield Advice(Choice("advice"), "Goons are about, so spend your XP before they find you.")
    yield from _days(view)
    # XP pays in every bout to come, so the fewer there are, the more a Soul Point is worth.
    if (hero.sheet.soul_points or 0) < _SOUL_POINTS_WANTED * (1 + (view.grants >= view.most_grants)):
        yield Advice(Choice("convert", "soul"), "A Soul Point cancels the blow that would finish you.")
    yield Advice(Choice("convert", "all"), "Fitness Points do nothing until they are turned into XP.")
    warning = death_warning(view)
    if warning and warning.kills and warning.next_bout:
        yield Advice(Choice("learn", "power-level"), str(warning))
    yield Advice(Choice("advice"), "XP wins nothing until it is spent.")
    yield from _shopping(view)
    yield Advice(_FIGHT, "You are as ready as you can be.")


def _days(view: Campaign) -> Iterator[Advice]:
    hero = view.hero
    if not view.days:
        return
    hurt = bool(hero.injuries) or hero.wounds >= _WOUNDS_WORTH_A_DAY
    if hurt:
        for key in hero.sheet.gear:
            item = view.rules[GEAR][key]
            if item.mends or (item.share and not hero.injuries):
                yield Advice(Choice("take", key), f"A {item.name} mends you without costing a day.")
    offers = {offer.verb: offer for offer in reversed(view.options())}
    if "spar" in offers and view.days > 1 and not hero.injuries:
        yield Advice(offers["spar"], "Sparring pays sure XP, and there is a day left to rest.")
    if hurt:
        yield Advice(Choice("rest"), "You would carry your hurts into the bout.")
    foe = max(
        view.upcoming.foes, key=lambda name: (name == view.villain, view.rivals[name].sheet.power_level)
    )
    scout = Choice("scout", target=foe)
    unready = not is_prepared(view, foe)
    if unready and view.days == 1 and view.describe(scout).odds[0].chance >= _SCOUTING_WORTH_A_DAY:
        yield Advice(scout, f"You are likely to learn enough about {foe} to be Prepared.")
    yield best_plan(view)
    yield Advice(Choice("rest"), "You cannot train, so heal.")
    yield Advice(scout, "You cannot train, so use the day to learn something.")


def _shopping(view: Campaign) -> Iterator[Advice]:
    hero, table = view.hero, view.rules[GEAR]
    worn = [table[key] for key in default_worn(hero.sheet.gear, view.rules)]
    for item in worn:
        if 3 * hero.wear.get(item.id, 0) >= item.break_value:
            yield Advice(Choice("repair", item.id), f"Your {item.name} may not last another bout.")
    armor = max((item.modifiers.get(Stat.ARMOR, 0) for item in worn), default=0)
    suits = [item for item in table.values() if item.kind == "armor" and item.modifiers[Stat.ARMOR] > armor]
    for item in sorted(suits, key=lambda item: item.zeni, reverse=True):
        yield Advice(Choice("buy", item.id), f"{item.name} soaks more than what you wear.")
    style = view.rules[STYLES].get(hero.sheet.style)
    if style and not any(item.kind == "weapon" for item in worn):
        for key in style.gear:
            if table[key].kind == "weapon":
                yield Advice(Choice("buy", key), "Your style calls for a weapon.")
    stage = view.upcoming.stage
    if not (stage.ring and view.rules.dials.ring_bans_consumables) and "senzu-bean" not in hero.sheet.gear:
        yield Advice(Choice("buy", "senzu-bean"), "A Senzu Bean is a second life.")
    if stage.weather != ("clear",):
        yield Advice(Choice("buy", "explorers-outfit"), "Bad weather is forecast.")


def _drill(view: Campaign) -> Iterator[Advice]:
    yield best_drill(view)


def _waylaid(view: Campaign) -> Iterator[Advice]:
    if not view.days:
        yield Advice(Choice("bribe"), "No day is left to heal in, so stay out of this fight.")
        yield Advice(Choice("sneak"), "No day is left to heal in, so stay out of this fight.")
    yield Advice(_FIGHT, "Goons pay XP, and there is time to rest afterwards.")


def _elsewhere(view: Campaign) -> Iterator[Advice]:
    yield Advice(view.options()[0], "There is nothing to decide until the other bouts are over.")


def _fusion(view: Campaign) -> Iterator[Advice]:
    yield Advice(Choice("fuse"), "No day of training comes near two Power Levels.")


def _wish(view: Campaign) -> Iterator[Advice]:
    wishes = view.options()
    yield Advice(wishes[view.dice.pick(len(wishes))], "There is no wrong wish.")


_IDEAS: dict[State, Callable[[Campaign], Iterator[Advice]]] = {
    State.CAMP: _camp,
    State.DRILL: _drill,
    State.WAYLAID: _waylaid,
    State.ELSEWHERE: _elsewhere,
    State.FUSION: _fusion,
    State.WISH: _wish,
}
