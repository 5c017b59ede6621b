"""A campaign: the screen that every bout, errand and piece of news leads back to."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from attrs import evolve

from game.campaign import events as ev
from game.campaign.death_warning import death_warning
from game.campaign.records import FightKind, Note, Terms
from game.campaign.states import State
from game.combat.engine.bout import Bout
from game.play.running import Thought
from game.play.session import Session
from game.rules.decisions import Choice, Event
from game.ui.app import App
from game.ui.campaign_text import aftercare
from game.ui.dialogs import Page, warning
from game.ui.model import BACK, BackTo, Go, Item, Menu, Notice, Panel, Row, Screen, Space, Stake, Swap, Work
from game.ui.screens.camp import Camp, funds, told
from game.ui.screens.draw import OTHER_BOUTS
from game.ui.screens.ending import campaign_draw, ending
from game.ui.screens.fight import FightScreen
from game.ui.screens.new_game import NewGameScreen
from game.ui.screens.pause import PauseScreen
from game.ui.screens.result import ResultScreen
from game.ui.screens.sheet import card_row, sheet_key
from game.ui.screens.unsaved import OpenGame
from game.ui.text import Line, Text, joined, line, styled, wrap_all

_SPOILS = (ev.XpEarned, ev.ZeniChanged, ev.PathRose, ev.SoulChanged, ev.HurtsCarried)
_SAID_ELSEWHERE = (
    ev.FightBegan,
    ev.FightEnded,
    ev.CampMade,
    ev.DeathForetold,
    ev.SoulVowed,
    ev.CampaignEnded,
)
_HEADINGS: dict[type[Event], str] = {
    ev.FoughtElsewhere: "Meanwhile",
    ev.TrainingEnded: "Training",
    ev.Scouted: "Scouting",
    ev.Fused: "Fusion",
}
_STORY_HEADINGS = {"rest": "Rest", "lesson": "A private lesson"}
_ROWS_AROUND_BRIEFING = 3
_CARD_ROWS = 6
_CONTINUE = Item("Continue", lambda: BACK)


class CampaignScreen(Screen):
    escape = "menu"
    help = (
        "Between bouts you have a few days, and more good uses for them than days. Spending costs none.",
        "Training earns Fitness Points, which become XP or Soul Points. XP buys dots, techniques and forms.",
        "In doubt, press Enter: the selected choice is always a sound one.",
    )

    def __init__(self, app: App, session: Session) -> None:
        assert session.campaign
        self.app = app
        self.session = session
        self.campaign = session.campaign
        self.rules = session.rules
        self.camp = Camp(session, self._choose)
        self.recent: list[Text] = []
        """What led to a decision that is not made in camp."""
        self._pages: deque[Screen] = deque()
        self._bout: Bout | None = None
        self._since_the_bell: list[Event] = []
        """The events of a bout's last choice, while the other bouts are fought."""
        self._warned: set[bool] = set()
        """Once from afar, and once more when the villain is next."""
        self._menu = Menu()
        self._briefing: list[Text] = []
        session.save()
        if not session.awaits_other_bouts:
            self._report([event for event in session.events if not isinstance(event, _SAID_ELSEWHERE)])

    def shown(self) -> Go:
        if self.session.awaits_other_bouts:
            self._since_the_bell = list(self.session.events)
            self.title, self._menu, self._briefing, self.recent = self.campaign.prompt, Menu(), [], []
            return None
        if self._bout:
            bout, self._bout = self._bout, None
            if not bout.outcome:
                return BACK
            earlier, self._since_the_bell = self._since_the_bell, []
            self._conclude(bout, [*earlier, *self.session.events])
        if self._pages:
            return self._pages.popleft()
        if self.campaign.bout:
            self._bout = self.campaign.bout
            return FightScreen(self.app, self.session)
        if self.session.over:
            last = ending(self.app, self.campaign, self.session.id, self.recent, new_game)
            return warning(self.session.take_warnings(), Swap(last))
        self._refresh()
        return warning(self.session.take_warnings())

    def work(self) -> Work | None:
        return (
            Work(OTHER_BOUTS, self.session.think, self._move_on) if self.session.awaits_other_bouts else None
        )

    def _move_on(self, thought: Thought) -> Go:
        events = self.session.apply(thought)
        if self._bout is None:
            # It was resumed here, so there is no result for the news to follow.
            self._since_the_bell = []
            self._report([each for each in events if not isinstance(each, _SAID_ELSEWHERE)])
        return BackTo(self)

    def _refresh(self) -> None:
        """If this fails, as on a broken content pack, the last decision's menu must not be left up."""
        self.title, self._menu = self.campaign.prompt, Menu()
        self._menu, self.cursor = self.camp.menu()
        self._briefing = list(map(_briefed, self.campaign.briefing()))

    def _conclude(self, bout: Bout, everything: Sequence[Event]) -> None:
        events = [event for event in everything if not isinstance(event, _SAID_ELSEWHERE)]
        # An ambush or a sparring bout leaves too little news to fill a page of its own.
        minor = any(
            isinstance(each, ev.FightEnded) and each.kind is not FightKind.BOUT for each in everything
        )
        spoils = (*_SPOILS, *[ev.StoryTold] * (minor and self.campaign.state is State.CAMP))
        lines = told([event for event in events if isinstance(event, spoils)], self.rules)
        lines += aftercare(self.campaign, bout[self.campaign.hero.name], official=not minor)
        self._pages.append(ResultScreen(self.app, self.session, bout, [_CONTINUE], lines))
        # Once the hero's part is over, the rest of the draw belongs in the bracket.
        said = (*spoils, *[ev.FoughtElsewhere] * (not self.campaign.fixture))
        self.recent = []
        self._report([event for event in events if not isinstance(event, said)])

    def _report(self, events: Sequence[Event]) -> None:
        """News gets a page of its own. What prompts the next decision stays beside it."""
        campaign = self.campaign
        news = [event for event in events if isinstance(event, ev.CampaignEvent)]
        cut = {State.CAMP: len(news), State.OFFER: len(news), State.WAYLAID: -1, State.FUSION: -1}.get(
            campaign.state, len(news) * bool(campaign.bout)
        )
        drills = self.recent
        lines, self.recent = told(news[:cut], self.rules), told(news[cut:], self.rules)
        if campaign.state is State.DRILL:
            self.recent = [*drills, *self.recent]
        elif lines:
            items = [_CONTINUE]
            if any(isinstance(event, ev.FoughtElsewhere) for event in news):
                items.append(evolve(self._draw(), key=""))
            self._pages.append(
                Page(self._heading(news), [*drills, *lines], *(evolve(each, inline=True) for each in items))
            )
        self._warn()

    def _heading(self, news: Sequence[Event]) -> str:
        otherwise = self.campaign.prompt if self.campaign.bout else self.campaign.circuit.name
        return next(filter(None, map(_heading_of, news)), otherwise)

    def _warn(self) -> None:
        """A distant threat can wait until the first bout has shown what a fight is."""
        threat = death_warning(self.campaign) if self.campaign.state is State.CAMP else None
        timely = threat and threat.kills and (threat.next_bout or self.campaign.history)
        if threat and timely and threat.next_bout not in self._warned:
            self._warned.add(threat.next_bout)
            self._pages.append(_death_warning(str(threat)))

    def _choose(self, choice: Choice) -> Go:
        """Every choice that brings news comes through here."""
        if self.campaign.state is not State.DRILL:
            self.recent = []
        self._report([each for each in self.session.apply(choice) if not isinstance(each, _SAID_ELSEWHERE)])
        return BackTo(self)

    def _draw(self) -> Item:
        label = "Bracket" if self.campaign.bracket else "Bouts so far"
        return Item(label, partial(campaign_draw, self.app, self.campaign, self.session.id), key="b")

    def stake(self) -> Stake | None:
        return OpenGame(self.session)

    def status(self) -> Text:
        terms = self.campaign.terms
        return joined(
            [
                f"Rung {terms.rung}" if terms.rung else terms.difficulty.title(),
                f"{self.campaign.hero.sheet.path.title()} path",
            ]
        )

    def body(self, space: Space) -> Sequence[Row]:
        hero = self.campaign.hero
        rows: list[Row] = [[Panel("", [[("", " "), *funds(self.campaign)]], framed=False)]]
        lines = [*self.recent, *self._briefing]
        spare = space.height - len(wrap_all(lines, space.width - 4)) - _ROWS_AROUND_BRIEFING
        if spare < 0:
            rows.append(
                [Panel("", [line(" ", *row) for row in wrap_all(lines, space.width - 2)], framed=False)]
            )
        elif lines:
            rows.append([Panel("", lines)])
        if spare >= _CARD_ROWS and not space.plain:
            rows.append(card_row(hero.sheet, self.rules, space._replace(height=spare)))
        return rows

    def menu(self) -> Menu:
        return self._menu

    def shortcuts(self) -> Sequence[Item]:
        return [
            *[Item("Hint", self._hint, key="h")] * self.session.human_to_move,
            sheet_key(self.campaign.hero.sheet, self.rules),
            self._draw(),
        ]

    def _hint(self) -> Go:
        notice, self.cursor = self.camp.hint()
        return notice

    def typed(self, text: str) -> Go:
        if not (self.session.human_to_move and self.camp.knows(text)):
            return super().typed(text)
        go = self.camp.do(self.campaign.read(text))
        return evolve(go, then=BackTo(self)) if isinstance(go, Notice) else go

    def back(self) -> Go:
        if not self.campaign.bout and not self.campaign.refusal(Choice("leave")):
            return self._choose(Choice("leave"))
        return PauseScreen(self.app, self.session)


def new_game(app: App, terms: Terms) -> Screen:
    return NewGameScreen(app, terms, CampaignScreen)


def _heading_of(event: Event) -> str | None:
    match event:
        case ev.WayChosen():
            return event.event
        case ev.StoryTold():
            return _STORY_HEADINGS.get(event.moment)
    return _HEADINGS.get(type(event))


def _death_warning(threat: str) -> Screen:
    lines: list[Text] = [
        styled(threat, "bad"),
        "",
        "Power Level is sold under Spend XP. Your coach's advice allows for it in time.",
    ]
    return Page(styled("! Death Attack", "bad"), lines, Item("Understood", lambda: BACK))


def _briefed(note: Note) -> Line:
    if note.alarming:
        return styled(str(note), "bad")
    return line(("title", f"{note.topic}: "), note.text) if note.topic else line(note.text)
