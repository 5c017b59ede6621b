"""The games of a soak. Those of each kind take the rulesets in turn."""

import json
from functools import cache, partial

from attrs import evolve

from benchmarks.soak.coverage import bases, note_rules, rulesets
from benchmarks.soak.sitting import Sitting
from game.brackets.bracket import BRACKET_FORMATS, GROUPS, SINGLE
from game.campaign.campaign import Campaign
from game.campaign.kinds.registry import KINDS, options
from game.campaign.offer_tables import EVENTS
from game.campaign.records import Terms
from game.campaign.results import result
from game.campaign.start import LADDER_FOOT, hero_of_start, roster_hero, start_campaign
from game.campaign.tables import DIFFICULTIES, RUNGS, STARTS
from game.combat.model.setup import Entrant
from game.combat.rounds.start import combatant_for
from game.fighters.creation import DIFFICULTY_XP
from game.fighters.legality import problems
from game.fighters.roster import characters, roster_sheet
from game.fighters.sheet import Sheet
from game.play import bracket_entry
from game.play.bracket_bouts import advance, showing_of
from game.play.bracket_files import read_bracket, write_bracket
from game.play.bracket_sessions import open_bout, settle
from game.play.seats import player_called
from game.play.session import Session
from game.rules.decisions import Choice, Event
from game.rules.dice import Dice, SeededDice
from game.rules.ruleset import Ruleset, load_ruleset
from game.storage.entrants import Signup
from game.ui.brackets.exports import EXPORTS
from game.ui.brackets.report import Report
from game.ui.campaign_text import chronicle, epilogue
from tests.support.chaos import built_sheet, enemy_sheet, one_of, wild_setup

_THINKERS_ONE_IN = 40
_CROWDS_KEPT_ONE_IN = 3
"""A crowd takes as long as several duels."""
_REAL_FOES_ONE_IN = 12
_MOST_LIFE_IF_HURT = 40
_BUILDS = 200
"""For each ruleset. Building a fighter takes longer than a bout does."""


def _rules_for(sitting: Sitting, number: int, *favoured: str) -> Ruleset:
    names = [*bases(), *favoured]
    rules = one_of(sitting.dice, rulesets(names[number % len(names)]))
    note_rules(sitting.counts, rules)
    return rules


def bout_case(sitting: Sitting, number: int) -> None:
    """Half have fighters that break the creation rules, as a file may. A few seat players who think."""
    dice, rules = sitting.dice, _rules_for(sitting, number)
    setup = wild_setup(sitting.seed, rules, one_of(dice, (enemy_sheet, partial(_legal_sheet, []))))
    if dice.pick(_CROWDS_KEPT_ONE_IN):
        setup = evolve(setup, entrants=setup.entrants[:2])
    if dice.pick(2):
        # Random blows seldom wear down a full meter, so few bouts would reach a threshold or a knockout.
        setup = evolve(setup, entrants=tuple(_hurt(each, dice, rules) for each in setup.entrants))
    seats = ("random",) if dice.pick(_THINKERS_ONE_IN) else ("random", "rookie", "veteran")
    players = {entrant.sheet.name: one_of(dice, seats) for entrant in setup.entrants}
    for _ in sitting.play(Session.of_bout(setup, rules, sitting.seed, players, keep=False)):
        pass
    sitting.finish("bouts")


def _hurt(entrant: Entrant, dice: Dice, rules: Ruleset) -> Entrant:
    life = combatant_for(entrant, {entrant.sheet.name: 0}, (0, 0), rules, 0).life
    return evolve(entrant, life=1 + dice.pick(min(life, _MOST_LIFE_IF_HURT)))


def _legal_sheet(taken: list[str], dice: Dice, rules: Ruleset, name: str) -> Sheet:
    """From the roster, bosses and squads included, or from the builder."""
    if dice.pick(2):
        return evolve(_built(rules, dice.pick(_BUILDS)), name=name)
    taken.append(one_of(dice, [each.id for each in characters(rules) if each.id not in taken]))
    return _from_roster(taken[-1], one_of(dice, (50, 200)), rules)


_from_roster = cache(roster_sheet)


@cache
def _built(rules: Ruleset, number: int) -> Sheet:
    return built_sheet(SeededDice(f"build/{number}"), rules, "Built")


def campaign_case(sitting: Sitting, number: int) -> None:
    """Mostly the hero fights well and its foes at random, or few runs would see a second camp."""
    dice, rules = sitting.dice, _rules_for(sitting, number, "saga", "saga")  # Only it has events.
    rules = _seating_random_players(rules) if dice.pick(_REAL_FOES_ONE_IN) else rules
    terms = _terms(dice, rules)
    sitting.counts["campaigns", terms.kind] += 1
    hero = hero_of_start(terms, rules) or one_of(dice, characters(rules, "hero")).id
    campaign = start_campaign(terms, roster_hero(hero, terms, rules), rules)
    fighter = one_of(dice, ("veteran", "veteran", "veteran", "random"))
    is_advised = not dice.pick(4)

    def by_hand(session: Session) -> Choice:
        if session.bout or is_advised:
            key = fighter if session.bout else "veteran"
            choice = player_called(key).choose((session.bout or session.game).view(dice))
        else:
            choice = _roam(session.game.options(), dice)
        if session.campaign and not session.bout and choice.verb == "choose":
            met = session.campaign.visiting
            sitting.counts["events" if met in rules[EVENTS] else "mentors", met] += 1
        return choice

    for session, events in sitting.play(Session.of_campaign(campaign, keep=False), by_hand):
        assert session.campaign
        _check_campaign(campaign := session.campaign, events)
    json.dumps(result(campaign))
    assert epilogue(campaign)
    sitting.finish("campaigns")


@cache
def _seating_random_players(rules: Ruleset) -> Ruleset:
    """A pack must give the whole of an `against` table."""
    seats = {"rival_player": "random", "villain_player": "random"}
    rows = {
        key: {
            "crowd_player": "random",
            "against": {kind: each | seats for kind, each in row["against"].items()},
        }
        for key, row in rules.rows(DIFFICULTIES.name).items()
    }
    return load_ruleset(rules.name, rules.variants, [{DIFFICULTIES.name: rows}])


def _terms(dice: Dice, rules: Ruleset) -> Terms:
    difficulty = one_of(dice, DIFFICULTY_XP)
    starts = [key for key, start in rules[STARTS].items() if rules.dials.offers or not start.mentor]
    terms = Terms(
        kind=one_of(dice, KINDS),
        difficulty=difficulty,
        seed=dice.pick(10**6),
        entrants=one_of(dice, (0, 8, 8)),
        rung=dice.pick(len(rules[RUNGS]) + 1) * (difficulty == LADDER_FOOT),
        start=one_of(dice, ("", one_of(dice, starts))),
    )
    for option, kinds in options().items():
        terms = terms.switched(option.key, terms.kind in kinds and not dice.pick(3))
    return terms


def _roam(choices: tuple[Choice, ...], dice: Dice) -> Choice:
    """Every verb is as likely as another, however much the shop sells, and a visit more so."""
    verbs = list(dict.fromkeys(choice.verb for choice in choices))
    verb = "visit" if "visit" in verbs and dice.pick(2) else one_of(dice, verbs)
    return one_of(dice, [choice for choice in choices if choice.verb == verb])


def _check_campaign(campaign: Campaign, events: list[Event]) -> None:
    for event in events:
        chronicle(event, campaign.rules)
    if not campaign.bout:
        hero = campaign.hero
        assert min(hero.xp, hero.zeni, hero.fitness, hero.wounds, campaign.days) >= 0
        assert not (broken := problems(hero.sheet, campaign.rules)), broken
        assert bool(campaign.options()) == bool(campaign.decision)


def bracket_case(sitting: Sitting, number: int) -> None:
    """With one human's seat, whose bouts are saved with the bracket around them."""
    dice, rules = sitting.dice, _rules_for(sitting, number)
    format = list(BRACKET_FORMATS)[number // len(bases()) % len(BRACKET_FORMATS)]
    sitting.counts["formats", format] += 1
    terms = bracket_entry.Terms(
        format=format,
        third_place=format == SINGLE and not dice.pick(2),
        best_of=one_of(dice, (1, 1, 1, 3)),
        random_draw=not dice.pick(2),
    )
    sides, members = (6 if format == GROUPS else 4) + dice.pick(3), one_of(dice, (1, 1, 1, 2))
    signups = [
        Signup(name=f"Entrant {side}{'ab'[member]}", player="random", team=side if members > 1 else "")
        for side in range(1, sides + 1)
        for member in range(members)
    ]
    entered = bracket_entry.enter(signups, rules, dice.pick(10**6), 100, terms, [signups[0].name])
    warnings: list[str] = []
    bracket, session = advance(entered, rules, warnings), None
    while session := open_bout(bracket, rules, session):
        session.keeps = session.autosaves = False
        played = sitting.play(session, lambda each: player_called("random").choose(each.game.view(dice)))
        *_, (session, _) = played
        bracket, more = settle(session)
        warnings += more
    assert not warnings, warnings
    write_bracket(path := sitting.folder / "bracket.json", bracket, rules)
    assert read_bracket(path)[0] == bracket
    showing_of(bracket, one_of(dice, bracket.legs), rules)
    for export in EXPORTS.values():
        assert export.wrote(export.text(Report(bracket, rules)))
    sitting.finish("brackets")
