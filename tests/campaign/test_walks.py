"""Whole campaigns, walked at random."""

import json

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from ai.campaign.advice import advise, by_habit
from ai.players.random_player import RandomPlayer
from game.campaign.events import CampaignEvent
from game.campaign.machine import CAMPAIGN_MACHINE
from game.campaign.records import Terms
from game.campaign.results import result
from game.campaign.snapshot import restore, snapshot
from game.campaign.start import roster_hero, start_campaign
from game.campaign.states import ENDINGS, State
from game.campaign.tables import STORY
from game.combat.rounds.autoplay import play_out
from game.fighters.legality import problems
from game.fighters.tables import GEAR
from game.rules.dice import SeededDice
from game.rules.errors import IllegalChoice
from game.rules.ruleset import load_ruleset
from game.ui.campaign_text import chronicle, epilogue
from tests.support.campaigns import Quitter, settle

RANDOM = RandomPlayer()
SHAPES = [
    {"kind": "tournament"},
    {"kind": "tournament", "losers": True},
    {"kind": "royale"},
    {"kind": "royale", "free_for_all": True},
]


def started(rules="arena", hero="aya", **terms):
    ruleset, agreed = load_ruleset(rules), Terms(entrants=8, **terms)
    return start_campaign(agreed, roster_hero(hero, agreed, ruleset), ruleset)


def saved(campaign):
    return json.dumps(snapshot(campaign))


def holdings(campaign):
    """Zeni with gear at its worth, and XP with the Fitness Points that could become it."""
    hero, table = campaign.hero, campaign.rules[GEAR]
    gear = sum(table[key].zeni for key in hero.sheet.gear)
    damage = sum(table[key].zeni * points // table[key].break_value for key, points in hero.wear.items())
    return hero.zeni + gear - damage, hero.xp + campaign.rules.dials.xp_per_fitness * (
        hero.fitness + hero.sheet.soul_points
    )


class Walk(RuleBasedStateMachine):
    @initialize(
        shape=st.sampled_from(SHAPES),
        rules=st.sampled_from(["arena", "book", "saga"]),
        hero=st.sampled_from(["aya", "tamsin", "old-moss", "unit-nine"]),
        difficulty=st.sampled_from(["easy", "moderate", "standard", "hard"]),
        seed=st.integers(0, 99),
    )
    def begin(self, shape, rules, hero, difficulty, seed):
        self.campaign = started(rules, hero, difficulty=difficulty, seed=seed, **shape)
        self.dice = SeededDice(seed)

    def pick(self, things):
        return things[self.dice.pick(len(things))]

    @precondition(lambda self: self.campaign.decision and not self.campaign.bout)
    @rule(choices=st.integers(1, 4))
    def choose(self, choices):
        """By verb first, or the two hundred purchases would crowd out the rest."""
        campaign = self.campaign
        for _ in range(choices):
            if options := [] if campaign.bout else campaign.options():
                verb = self.pick(list(dict.fromkeys(option.verb for option in options)))
                choice = self.pick([option for option in options if option.verb == verb])
                assert campaign.describe(choice).label and campaign.read(str(choice)) == choice
                campaign.changes(choice)
                before, days, drilling = (
                    holdings(campaign),
                    campaign.days,
                    campaign.state in ("drill", "offer"),
                )
                self.tell(campaign.apply(choice))
                if campaign.days == days and not drilling:
                    assert all(now <= then for now, then in zip(holdings(campaign), before, strict=True))

    @precondition(lambda self: self.campaign.decision and not self.campaign.bout)
    @rule()
    def be_refused(self):
        if refused := [offer.choice for offer in self.campaign.menu() if offer.refusal]:
            before, choice = saved(self.campaign), self.pick(refused)
            assert self.campaign.describe(choice).label
            with pytest.raises(IllegalChoice):
                self.campaign.apply(choice)
            assert saved(self.campaign) == before

    @precondition(lambda self: self.campaign.bout)
    @rule(blows=st.integers(0, 40))
    def fight(self, blows):
        campaign = self.campaign
        for _ in range(blows):
            if campaign.bout:
                self.tell(campaign.apply(RANDOM.choose(campaign.bout.view(self.dice))))
        if campaign.bout:
            self.tell(settle(campaign, won=self.dice.chance() < 0.85))

    @rule()
    def resume(self):
        before = saved(self.campaign)
        self.campaign = restore(json.loads(before), self.campaign.rules)
        assert saved(self.campaign) == before

    def tell(self, events):
        for event in events:
            assert bool(chronicle(event, self.campaign.rules)) == isinstance(event, CampaignEvent)

    @invariant()
    def is_sound(self):
        campaign, hero = self.campaign, self.campaign.hero
        assert bool(campaign.options()) == bool(campaign.decision) == (campaign.state not in ENDINGS)
        assert min(hero.xp, hero.zeni, hero.fitness, hero.wounds, hero.sheet.soul_points, campaign.days) >= 0
        assert not problems(hero.sheet, campaign.rules)
        assert campaign.prompt and all(note.text for note in campaign.briefing()) and epilogue(campaign)


def test_no_walk_finds_a_dead_end_a_debt_an_illegal_sheet_or_a_free_gain():
    chosen = settings(
        max_examples=10,
        stateful_step_count=50,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Walk, settings=chosen)


def test_every_state_leads_to_an_ending():
    leading = set(ENDINGS)
    for _ in State:
        leading |= {each.source for each in CAMPAIGN_MACHINE.transitions if each.destination in leading}
    assert leading == set(State)


@pytest.mark.parametrize("choose", [RANDOM.choose, by_habit, lambda view: advise(view).choice])
@pytest.mark.parametrize(
    ("rules", "kind"),
    [("arena", "tournament"), ("book", "royale"), ("saga", "tournament"), ("saga", "royale")],
)
def test_each_player_gets_from_the_first_camp_to_the_wish(choose, rules, kind):
    campaign, thinking = started(rules, kind=kind), SeededDice(1)
    for _ in range(500):
        if campaign.bout:
            settle(campaign)
        elif campaign.decision:
            campaign.apply(choose(campaign.view(thinking)))
    assert campaign.state == "champion" and json.dumps(result(campaign))


def test_a_campaign_resumed_at_every_tenth_decision_plays_the_same():
    def played(resuming):
        campaign, thinking, events = started(seed=5, losers=True), SeededDice(1), []
        for count in range(400):
            if resuming and not count % 10:
                campaign = restore(json.loads(saved(campaign)), campaign.rules)
            if campaign.bout:
                events += campaign.apply(RANDOM.choose(campaign.bout.view(thinking)))
            elif campaign.decision:
                events += campaign.apply(by_habit(campaign.view(thinking)))
        return events, saved(campaign)

    assert played(resuming=True) == played(resuming=False)


def test_playing_a_clone_or_a_view_leaves_the_campaign_alone():
    campaign = started()
    before = saved(campaign)
    for twin in (campaign.clone(), campaign.view(SeededDice(1))):
        for _ in range(12):
            settle(twin) if twin.bout else twin.apply(advise(twin).choice)
        assert twin.wins
    assert saved(campaign) == before


def test_a_bout_fought_elsewhere_can_be_fought_again_from_its_record(monkeypatch):
    monkeypatch.setattr("game.campaign.fights.load_player", lambda name: RANDOM)
    campaign = started()
    campaign.apply(campaign.read("fight"))
    while campaign.bout:
        campaign.apply(Quitter(lambda fighter: fighter.name == "Aya").choose(campaign.bout))
    campaign.apply(campaign.read("continue"))
    elsewhere = restore(json.loads(saved(campaign)), campaign.rules).history[1:]
    assert len(elsewhere) == 3
    for fight in elsewhere:
        players = dict.fromkeys(fight.players, RANDOM)
        assert play_out(fight.setup, campaign.rules, fight.seed, players).outcome == fight.outcome


def test_every_story_line_names_only_those_who_can_be_there():
    cast = dict.fromkeys(("hero", "villain", "squad", "partner", "champion", "rival"), "X")
    lines = [line for moment in load_ruleset()[STORY].values() for line in moment.lines]
    assert len({line.format(**cast) for line in lines}) == len(lines)
