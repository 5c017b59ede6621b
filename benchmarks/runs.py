"""Whole saga campaigns: titles by difficulty, by rung and by how the days are spent, and first bouts."""

import argparse
from collections import Counter
from typing import NamedTuple

from balance_support import on_every_core, share

from ai.campaign.offers import best_way
from ai.campaign.training import best_plan
from game.campaign import fights
from game.campaign.records import Terms
from game.campaign.start import making_rules, roster_hero, start_campaign, starting_xp
from game.campaign.states import State
from game.campaign.tables import CIRCUITS, DIFFICULTIES, RUNGS
from game.fighters.builder import STYLES, Recipe, load_builder
from game.fighters.roster import characters
from game.fighters.tables import RACES
from game.play.running import RunningGame
from game.rules.decisions import DECLINE, Choice
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset

KINDS = ("tournament", "royale")
DAYS = {
    "as advised": None,
    "skipped": (),
    "only training": ("train",),
    "only offers": ("visit",),
    "only lessons, sparring and scouting": ("lesson", "spar", "scout"),
}
"""The verbs that a plan spends its days on. All but `skipped` also rest when advised to."""
_TAKE_DAYS = ("train", "visit", "lesson", "spar", "scout", "rest")


class Result(NamedTuple):
    hero: str
    won: bool
    bouts: tuple[bool, ...]
    offers: frozenset[str]


class Walkover:
    """Settles a bout that the hero is not in: everyone but a villain gives up, in order of initiative."""

    def choose(self, view):
        if view.decision.optional:
            return DECLINE
        stays = view.decider.sheet.role == "villain" or view.refusal(Choice("surrender"))
        return Choice("end" if stays else "surrender")


def hero_for(rules, terms, hero):
    """A roster id, or a race and a style as `Make my own` takes them."""
    if isinstance(hero, str):
        return roster_hero(hero, terms, rules)
    circuit = rules[CIRCUITS][terms.kind]
    recipe = Recipe(race=hero[0], style=hero[1], path=circuit.path)
    dice, xp = SeededDice(f"{terms.seed}/quick"), starting_xp(terms, rules)
    return load_builder().build(recipe, xp, making_rules(terms, rules), dice, expected=circuit.grant)


def by_plan(game, verbs):
    """The player's own choice, unless that spends a day on something outside the plan."""
    campaign, thought = game.campaign, game.think()
    if verbs is None or campaign.state is not State.CAMP or thought.choice.verb not in _TAKE_DAYS:
        return thought
    if verbs and thought.choice.verb in (*verbs, "rest"):
        return thought
    options = [each for verb in verbs for each in campaign.options() if each.verb == verb]
    if not options:
        campaign.spend_day()
        return by_plan(game, verbs)
    if options[0].verb == "visit":
        return max(options, key=lambda each: best_way(campaign, each.name)[0])
    return best_plan(campaign).choice if options[0].verb == "train" else options[0]


def play(rules, terms, hero, player="veteran", days="as advised", most_bouts=99):
    campaign = start_campaign(terms, hero_for(rules, terms, hero), rules)
    game = RunningGame(campaign, terms.seed, {campaign.hero.name: player})
    # Once the hero is out, the rest of the draw changes nothing.
    while not game.over and len(campaign.official) < most_bouts and campaign.wins == len(campaign.official):
        is_stuck = campaign.state is State.OFFER and game.think().choice == Choice("leave")
        game.apply(by_plan(game, DAYS[days]))
        if is_stuck and campaign.days:
            campaign.spend_day()
    bouts = tuple(campaign.hero.name in fight.winners for fight in campaign.official)
    return Result(str(hero), campaign.champion == campaign.hero.name, bouts, frozenset(campaign.dealt))


def many(rules, given, *rest, heroes=None, **terms):
    heroes = heroes or [each.id for each in characters(rules, "hero")]
    jobs = [
        (Terms(seed=given.seed * 10_000 + n, **terms), heroes[n % len(heroes)], *rest)
        for n in range(given.runs)
    ]
    return on_every_core(play, rules, jobs)


def titles_of(results):
    fought = Counter(n for each in results for n, _ in enumerate(each.bouts))
    won = Counter(n for each in results for n, result in enumerate(each.bouts) if result)
    by_bout = " ".join(f"{won[n] / fought[n]:.0%}" for n in sorted(fought))
    return f"{share(sum(each.won for each in results), len(results))}; bout by bout {by_bout}"


def titles(rules, given, kind):
    for difficulty in given.difficulty or rules[DIFFICULTIES]:
        yield difficulty, titles_of(many(rules, given, given.player, kind=kind, difficulty=difficulty))


def ladder(rules, given, kind):
    for rung in given.rung or range(len(rules[RUNGS]) + 1):
        yield f"rung {rung}", titles_of(many(rules, given, given.player, kind=kind, rung=rung))


def days(rules, given, kind):
    for plan in DAYS:
        results = many(rules, given, given.player, plan, kind=kind)
        wins = Counter(each.hero for each in results if each.won)
        yield plan, f"{titles_of(results)}; {dict(wins)}"


def first_bouts(rules, given, kind):
    made = [(race, style) for style in rules[STYLES] for race in rules[RACES]]
    for name, heroes in (("quick-made", made), ("roster", None)):
        results = many(rules, given, given.player, "as advised", 1, heroes=heroes, kind=kind)
        yield name, share(sum(each.bouts[0] for each in results), len(results))


PARTS = {"titles": titles, "ladder": ladder, "days": days, "first-bouts": first_bouts}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    parser.add_argument("--kind", action="append", choices=KINDS)
    parser.add_argument("--difficulty", action="append")
    parser.add_argument("--rung", action="append", type=int)
    parser.add_argument("--player", default="veteran", help="plays the hero")
    parser.add_argument("--runs", type=int, default=72)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--walkovers", action="store_true", help="do not fight the other bouts, which halves the time"
    )
    given, rules = parser.parse_args(), load_ruleset("saga")
    if given.walkovers:
        fights.load_player = lambda name: Walkover()
    for part in given.parts:
        for kind in given.kind or KINDS:
            for label, figure in PARTS[part](rules, given, kind):
                print(f"{kind}, {label}: {figure}", flush=True)


if __name__ == "__main__":
    main()
