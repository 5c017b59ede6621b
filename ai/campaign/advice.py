"""Choosing between bouts: by habit, or with a reason."""

from collections.abc import Callable, Iterator

from ai.campaign.offers import best_way, zeni_worth
from ai.campaign.training import best_drill, best_plan, fitness_from
from game.campaign.campaign import Campaign
from game.campaign.death_warning import death_warning
from game.campaign.openings import sparring_partner
from game.campaign.records import Mark
from game.campaign.rewards import sparring_xp
from game.campaign.scouting import is_prepared
from game.campaign.souls import Conduct, soul_of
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
    Choice("leave"),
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
    if view.rules.dials.offers:
        yield from _best_days(view)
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


def _best_days(view: Campaign) -> Iterator[Advice]:
    """Every use of a day, by what it is worth in XP. Hurts can wait for the last one."""
    dials, plan, foe = view.rules.dials, best_plan(view).choice, view.upcoming.foes[0]
    days = {
        plan: fitness_from(view, plan) * dials.xp_per_fitness,
        Choice("lesson"): dials.lesson_xp - zeni_worth(view, dials.lesson_zeni),
        Choice("rest"): (view.hero.wounds + 20 * len(view.hero.injuries)) * (2 if view.days == 1 else 0.4),
        Choice("scout", target=foe): 12 * (foe == view.villain and not is_prepared(view, foe)),
    }
    days |= {Choice("visit", key): best_way(view, key)[0] for key in (*view.offers, view.mentor) if key}
    if (partner := sparring_partner(view)) and view.days > 1:
        # It costs the day of rest that follows, unless that is needed anyway.
        days[Choice("spar", target=partner)] = sparring_xp(view, view.difficulty.session_xp[1]) / 2
    for choice in sorted(days, key=lambda each: -days[each]):
        if days[choice] > 0:
            yield Advice(choice, f"It is the best use of the day: worth about {days[choice]:.0f} XP to you.")


def _offer(view: Campaign) -> Iterator[Advice]:
    worth, key = best_way(view, view.visiting)
    yield Advice(Choice("choose", key), f"This is worth the most to you: about {worth:.0f} XP.")
    yield Advice(Choice("leave"), "Nothing here is within your means.")


def _shopping(view: Campaign) -> Iterator[Advice]:
    hero, table = view.hero, view.rules[GEAR]
    worn = [table[key] for key in default_worn(hero.sheet.gear, view.rules)]
    for item in worn:
        if 3 * hero.wear.get(item.id, 0) >= item.break_value:
            yield Advice(Choice("repair", item.id), f"Your {item.name} may not last another bout.")
    armor = max((item.modifiers.get(Stat.ARMOR, 0) for item in worn), default=0)
    suits = [
        item for item in table.values() if item.kind == "armor" and item.modifiers.get(Stat.ARMOR, 0) > armor
    ]
    for item in sorted(suits, key=lambda item: item.zeni, reverse=True):
        yield Advice(Choice("buy", item.id), f"{item.name} soaks more than what you wear.")
    style = view.rules[STYLES].get(hero.sheet.style)
    if style and not any(item.kind == "weapon" for item in worn):
        for key in style.gear:
            if table[key].kind == "weapon":
                yield Advice(Choice("buy", key), "Your style calls for a weapon.")
    stage = view.upcoming.stage
    is_banned = stage.ring and view.rules.dials.ring_bans_consumables
    if not is_banned and soul_of(view).lapse != Mark.CRUTCH and "senzu-bean" not in hero.sheet.gear:
        yield Advice(Choice("buy", "senzu-bean"), "A Senzu Bean is a second life.")
    if stage.weather != ("clear",):
        yield Advice(Choice("buy", "explorers-outfit"), "Bad weather is forecast.")


def _drill(view: Campaign) -> Iterator[Advice]:
    yield best_drill(view)


def _waylaid(view: Campaign) -> Iterator[Advice]:
    if view.rules.dials.offers:
        yield from _is_it_worth_a_fight(view)
    if not view.days:
        yield Advice(Choice("bribe"), "No day is left to heal in, so stay out of this fight.")
        yield Advice(Choice("sneak"), "No day is left to heal in, so stay out of this fight.")
    yield Advice(_FIGHT, "Goons pay XP, and there is time to rest afterwards.")


def _is_it_worth_a_fight(view: Campaign) -> Iterator[Advice]:
    """A saga squad leaves wounds that take a day to mend, which costs about what routing it pays."""
    if soul_of(view).lapse != Conduct.SHIRKS and view.hero.wounds < _WOUNDS_WORTH_A_DAY:
        if view.describe(Choice("sneak")).odds[0].chance >= 0.5:
            yield Advice(
                Choice("sneak"), "You are likely to get away, and keep the day that wounds would cost."
            )
        if view.days == 1:
            yield Advice(Choice("bribe"), "Your last day is worth more than they ask.")


def _elsewhere(view: Campaign) -> Iterator[Advice]:
    yield Advice(view.options()[0], "There is nothing to decide until the other bouts are over.")


def _fusion(view: Campaign) -> Iterator[Advice]:
    yield Advice(Choice("fuse"), "No day of training comes near two Power Levels.")


def _wish(view: Campaign) -> Iterator[Advice]:
    wishes = view.options()
    yield Advice(wishes[view.dice.pick(len(wishes))], "There is no wrong wish.")


_IDEAS: dict[State, Callable[[Campaign], Iterator[Advice]]] = {
    State.CAMP: _camp,
    State.OFFER: _offer,
    State.DRILL: _drill,
    State.WAYLAID: _waylaid,
    State.ELSEWHERE: _elsewhere,
    State.FUSION: _fusion,
    State.WISH: _wish,
}
