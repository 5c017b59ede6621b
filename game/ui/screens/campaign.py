"""A campaign: the screen that every bout, errand and piece of news leads back to."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from attrs import evolve

from game.campaign import events as ev
from game.campaign.death_warning import death_warning
from game.campaign.records import FightKind, Note, Terms
from game.combat.engine.bout import Bout
from game.play.session import Session
from game.rules.decisions import Choice, Event
from game.ui.app import App
from game.ui.fight.screen import FightScreen
from game.ui.model import BACK, BackTo, Go, Item, Menu, Notice, Panel, Row, Screen, Space, Swap
from game.ui.screens.basic import Page
from game.ui.screens.camp import Camp, funds, told
from game.ui.screens.ending import campaign_draw, ending
from game.ui.screens.new_game import NewGameScreen
from game.ui.screens.pause import PauseScreen
from game.ui.screens.result import ResultScreen
from game.ui.screens.sheet import card_row, sheet_key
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
    ev.Mended: "Rest",
    ev.Fused: "Fusion",
}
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
        self._warned: set[bool] = set()
        """Once from afar, and once more when the villain is next."""
        self._menu = Menu()
        self._briefing: list[Text] = []
        session.save()
        self._report([event for event in session.events if not isinstance(event, _SAID_ELSEWHERE)])

    def shown(self) -> Go:
        if self._bout:
            bout, self._bout = self._bout, None
            if not bout.outcome:
                return BACK
            self._conclude(bout)
        if self._pages:
            return self._pages.popleft()
        if self.campaign.bout:
            self._bout = self.campaign.bout
            return FightScreen(self.app, self.session)
        if self.session.over:
            return Swap(ending(self.app, self.campaign, self.recent, new_game))
        self._refresh()
        warnings = self.session.take_warnings()
        return Notice(" ".join(warnings), "bad") if warnings else None

    def _refresh(self) -> None:
        """If this fails, as on a broken content pack, the last decision's menu must not be left up."""
        self.title, self._menu = self.campaign.prompt, Menu()
        self._menu, self.cursor = self.camp.menu()
        self._briefing = list(map(_briefed, self.campaign.briefing()))

    def _conclude(self, bout: Bout) -> None:
        events = [event for event in self.session.events if not isinstance(event, _SAID_ELSEWHERE)]
        # An ambush or a sparring bout leaves too little news to fill a page of its own.
        minor = any(
            isinstance(each, ev.FightEnded) and each.kind is not FightKind.BOUT
            for each in self.session.events
        )
        spoils = (*_SPOILS, *[ev.StoryTold] * (minor and self.campaign.state == "camp"))
        lines = told([event for event in events if isinstance(event, spoils)], self.rules)
        self._pages.append(ResultScreen(self.app, self.session, bout, [_CONTINUE], lines))
        # Once the hero's part is over, the rest of the draw belongs in the bracket.
        said = (*spoils, *[ev.FoughtElsewhere] * (not self.campaign.fixture))
        self.recent = []
        self._report([event for event in events if not isinstance(event, said)])

    def _report(self, events: Sequence[Event]) -> None:
        """News gets a page of its own. What prompts the next decision stays beside it."""
        campaign = self.campaign
        news = [event for event in events if isinstance(event, ev.CampaignEvent)]
        cut = {"camp": len(news), "waylaid": -1, "fusion": -1}.get(
            campaign.state, len(news) * bool(campaign.bout)
        )
        drills = self.recent
        lines, self.recent = told(news[:cut], self.rules), told(news[cut:], self.rules)
        if campaign.state == "drill":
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
        headings = (_HEADINGS.get(type(event)) for event in news)
        return next(filter(None, headings), self.campaign.circuit.name)

    def _warn(self) -> None:
        """A distant threat can wait until the first bout has shown what a fight is."""
        warning = death_warning(self.campaign) if self.campaign.state == "camp" else None
        timely = warning and warning.kills and (warning.next_bout or self.campaign.history)
        if warning and timely and warning.next_bout not in self._warned:
            self._warned.add(warning.next_bout)
            self._pages.append(_death_warning(str(warning)))

    def _choose(self, choice: Choice) -> Go:
        """Every choice that brings news comes through here."""
        if self.campaign.state != "drill":
            self.recent = []
        self._report([each for each in self.session.apply(choice) if not isinstance(each, _SAID_ELSEWHERE)])
        return BackTo(self)

    def _draw(self) -> Item:
        label = "Bracket" if self.campaign.bracket else "Bouts so far"
        return Item(label, partial(campaign_draw, self.app, self.campaign), key="b")

    def status(self) -> Text:
        terms = self.campaign.terms
        return joined([terms.difficulty.title(), f"{self.campaign.hero.sheet.path.title()} path"])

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
            Item("Hint", self.camp.hint, key="h"),
            sheet_key(self.campaign.hero.sheet, self.rules),
            self._draw(),
        ]

    def typed(self, text: str) -> Go:
        if not self.camp.knows(text):
            return super().typed(text)
        go = self.camp.do(self.campaign.read(text))
        return evolve(go, then=BackTo(self)) if isinstance(go, Notice) else go

    def back(self) -> Go:
        return PauseScreen(self.app, self.session)


def new_game(app: App, terms: Terms) -> Screen:
    return NewGameScreen(app, terms, CampaignScreen)


def _death_warning(warning: str) -> Screen:
    lines: list[Text] = [
        styled(warning, "bad"),
        "",
        "Power Level is sold under Spend XP. Your coach's advice allows for it in time.",
    ]
    return Page(styled("! Death Attack", "bad"), lines, Item("Understood", lambda: BACK))


def _briefed(note: Note) -> Line:
    if note.alarming:
        return styled(str(note), "bad")
    return line(("title", f"{note.topic}: "), note.text) if note.topic else line(note.text)
