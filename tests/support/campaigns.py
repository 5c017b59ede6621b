"""Campaigns whose bouts end as a test says, so that no test rests on how an AI fights."""

from attrs import evolve

from game.campaign.activities.onward import MOVE_ON
from game.campaign.records import Terms
from game.campaign.start import start_campaign
from game.campaign.states import State
from game.combat.fighter.meters import defeat
from game.fighters.builder import Build
from game.fighters.sheet import Sheet
from game.rules.decisions import DECLINE, Choice
from game.rules.dice import ScriptedDice, SeededDice
from game.rules.ruleset import load_ruleset

ATHLETE = Sheet(
    name="Bo",
    race="arcosian",
    attributes={"stamina": 3, "endurance": 2, "intelligence": 2, "perception": 2},
    skills={"athletics": 2, "willpower": 1},
    soul="stoic",
)
"""Seven training dice: Stamina 3 + Intelligence 2 + Athletics 2."""


class Quitter:
    """Surrenders, unless it is the one favoured to win."""

    def __init__(self, favoured=lambda fighter: False):
        self.favoured = favoured

    def choose(self, view):
        if view.decision.optional:
            return DECLINE
        stays = self.favoured(view.decider) or view.refusal(Choice("surrender"))
        return Choice("end" if stays else "surrender")


def begin(rules="book", sheet=ATHLETE, xp=0, zeni=0, **terms):
    ruleset = load_ruleset(rules) if isinstance(rules, str) else rules
    return start_campaign(Terms(**{"entrants": 8, **terms}), Build(sheet, xp, zeni), ruleset)


def do(campaign, text, **faces):
    """Apply a typed choice. Any scripted faces must be used exactly."""
    seeded = campaign.dice
    campaign.dice = ScriptedDice(SeededDice(0), faces) if faces else seeded
    events = campaign.apply(campaign.read(text))
    assert not faces or not campaign.dice.miscounts()
    campaign.dice = seeded
    return events


def settle(campaign, won=True):
    """End the bout under way with the hero's knockout of everyone, or with the hero's own."""
    bout = campaign.bout
    me = bout[campaign.hero.name]
    for fighter in bout.enemies(me) if won else [me]:
        defeat(bout, fighter, "knockout", me if won else None)
    events = []
    while campaign.bout is bout:
        events += campaign.apply(Quitter(lambda fighter: won and fighter is me).choose(bout))
    if campaign.state is State.ELSEWHERE:
        events += campaign.apply(MOVE_ON)
    return events


def fight(campaign, won=True):
    """The next official bout, with any goons called off."""
    campaign.menace = 0
    do(campaign, "fight")
    events = settle(campaign, won)
    campaign.menace = 0
    return events


def in_camp(rules="book", **hero):
    """Standard's three days after a first win, with nothing to spend but what is given."""
    campaign = begin(rules, hero.pop("sheet", ATHLETE))
    fight(campaign)
    campaign.days = 3
    campaign.hero = evolve(campaign.hero, **{"xp": 0, "zeni": 0, **hero})
    return campaign


def of_type(events, kind):
    return [event for event in events if isinstance(event, kind)]
