"""A campaign's loop: ask, check, apply. While the hero fights, all of it passes through to the bout."""

from collections.abc import Mapping, Sequence
from copy import copy

from attrs import evolve, fields

from game.campaign import activities, briefing, souls
from game.campaign.activity import ACTIVITIES, Activity, Card
from game.campaign.machine import follow_up
from game.campaign.offers import turn_the_day
from game.campaign.records import Fight, Note, Rival
from game.campaign.run import Run
from game.campaign.scouting import known_sheet
from game.campaign.states import ENDINGS
from game.combat.model.setup import Entrant, Setup
from game.fighters.sheet import Sheet
from game.rules.decisions import Choice, Decision, Event, Offer, read_choice
from game.rules.dice import Dice
from game.rules.errors import IllegalChoice, unknown
from game.rules.ids import DecisionId
from game.rules.seeds import Seed

__all__ = ["Campaign", "activities"]  # Importing the activities registers them.

_MENU_ORDER = ("train", "lesson", "spar", "scout", "rest", "convert", "advice", "learn")
"""The rest follow as they were registered."""


class Campaign(Run):
    """Made by `start_campaign`."""

    __slots__ = ()

    @property
    def setup(self) -> Setup | None:
        return self.fight.setup if self.fight else None

    @property
    def players(self) -> Mapping[str, str]:
        return self.fight.players if self.fight else {}

    @property
    def seed(self) -> Seed:
        return self.terms.seed

    @property
    def prompt(self) -> str:
        return briefing.prompt(self)

    def briefing(self) -> list[Note]:
        return list(briefing.briefing(self))

    def known_sheet(self, name: str) -> Sheet:
        return known_sheet(self, name)

    @property
    def decision(self) -> Decision | None:
        if self.bout:
            return self.bout.decision
        return None if self.state in ENDINGS else Decision(self.hero.name, DecisionId(self.state))

    def options(self) -> Sequence[Choice]:
        return self.bout.options() if self.bout else [o.choice for o in self.menu() if not o.refusal]

    def menu(self) -> Sequence[Offer]:
        if self.bout:
            return self.bout.menu()
        return [
            Offer(choice, self._obstacle(activity, choice))
            for activity in self._activities()
            for choice in activity.candidates(self)
        ]

    def _activities(self) -> list[Activity]:
        table = ACTIVITIES[self.state]
        return [table[verb] for verb in dict.fromkeys((*_MENU_ORDER, *table)) if verb in table]

    def _obstacle(self, activity: Activity, choice: Choice) -> str | None:
        return (
            "no days are left"
            if activity.spends_a_day(self) and not self.days
            else activity.refusal(self, choice)
        )

    def refusal(self, choice: Choice) -> str | None:
        if self.bout:
            return self.bout.refusal(choice)
        if self.state in ENDINGS:
            return "the campaign is over"
        activity = ACTIVITIES[self.state].get(choice.verb)
        if activity is None:
            return f"{self.hero.name} cannot {choice.verb} now"
        if choice.extras or not activity.recognises(self, choice):
            return unknown("choice", str(choice)[:80], map(str, activity.candidates(self)))
        return self._obstacle(activity, choice)

    def describe(self, choice: Choice) -> Card:
        """For a choice of the menu, or a technique from the workshop, outside a bout."""
        return ACTIVITIES[self.state][choice.verb].card(self, choice)

    def changes(self, choice: Choice) -> list[str]:
        """The figures that the choice would move. Slower than `describe`."""
        return ACTIVITIES[self.state][choice.verb].changes(self, choice)

    def read(self, text: str) -> Choice:
        if self.bout:
            return self.bout.read(text)
        verb, _, words = text.strip().partition(" ")
        activity = ACTIVITIES[self.state].get(verb.casefold())
        spelled = activity.spelled(self, words.strip().strip('"“”')) if activity else None
        return spelled or read_choice(text, [c for each in self._activities() for c in each.candidates(self)])

    def apply(self, choice: Choice) -> list[Event]:
        if self.bout:
            fallen = souls.defenceless(self.bout)
            self.events, self.elsewhere = list(self.bout.apply(choice)), ()
            souls.observe(self, self.bout, self.events, fallen)
        else:
            self._perform(choice)
        follow_up(self)
        return self.events

    def _perform(self, choice: Choice) -> None:
        if reason := self.refusal(choice):
            raise IllegalChoice(reason)
        self.events, self.elsewhere = [], ()
        activity = ACTIVITIES[self.state][choice.verb]
        if spends_a_day := activity.spends_a_day(self):
            self.spend_day()
        oldest = self.offers[:1]
        activity.perform(self, choice)
        if spends_a_day:
            turn_the_day(self, oldest)

    def clone(self) -> "Campaign":
        twin = copy(self)
        twin.dice, twin.events = self.dice.copy(), []
        twin.bout = self.bout.clone() if self.bout else None
        return twin

    def catch_up_with(self, twin: "Campaign") -> None:
        """Become what a clone has been played on to."""
        for each in fields(Run):
            setattr(self, each.name, getattr(twin, each.name))

    def view(self, dice: Dice) -> "Campaign":
        """Without the seed, or anything about a rival that has not been scouted."""
        twin = copy(self)
        twin.dice, twin.events, twin.elsewhere = dice, [], ()
        twin.terms = evolve(self.terms, seed=dice.pick(2**30))
        twin.bout = self.bout.view(dice) if self.bout else None
        twin.rivals = {name: Rival(self.known_sheet(name), 0, r.grants) for name, r in self.rivals.items()}
        twin.history = tuple(map(twin._as_reported, self.history))
        twin.fight = twin._as_reported(self.fight) if self.fight else None
        return twin

    def _as_reported(self, fight: Fight) -> Fight:
        sheets = (each.sheet for each in fight.setup.entrants)
        known = (self.rivals[sheet.name].sheet if sheet.name in self.rivals else sheet for sheet in sheets)
        return evolve(
            fight, seed="", setup=Setup(tuple(Entrant(sheet=sheet) for sheet in known), fight.setup.stage)
        )
