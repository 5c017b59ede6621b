"""A campaign: the screen that every bout, errand and piece of news leads back to."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from attrs import evolve

from game.campaign import events as ev
from game.campaign.dread import dread
from game.combat.bout import Bout
from game.play.session import Session
from game.rules.decisions import Choice, Event
from game.ui.app import App
from game.ui.fight.screen import FightScreen
from game.ui.model import BACK, BackTo, Go, Item, Menu, Notice, Panel, Row, Screen, Space, Swap
from game.ui.screens.basic import Page
from game.ui.screens.camp import Camp, funds, told
from game.ui.screens.ending import EndingScreen, campaign_draw
from game.ui.screens.pause import PauseScreen
from game.ui.screens.result import ResultScreen
from game.ui.screens.sheet import card_row, sheet_key
from game.ui.text import Text, joined, styled

_SPOILS = (ev.XpEarned, ev.ZeniChanged, ev.PathRose, ev.SoulChanged, ev.HurtsCarried)
_SAID_ELSEWHERE = (
    ev.FightBegan,
    ev.FightEnded,
    ev.CampMade,
    ev.DeathForetold,
    ev.SoulVowed,
    ev.CampaignEnded,
)
_ROOM_FOR_CARD = 16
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
            return Swap(EndingScreen(self.app, self.campaign, self.recent))
        self._refresh()
        warnings = self.session.take_warnings()
        return Notice(" ".join(warnings), "bad") if warnings else None

    def _refresh(self) -> None:
        self.title = self.campaign.prompt
        self._menu, self.cursor = self.camp.menu()
        self._briefing = [
            styled(t, "bad" if t.startswith("Beware") else "") for t in self.campaign.briefing()
        ]

    def _conclude(self, bout: Bout) -> None:
        events = [event for event in self.session.events if not isinstance(event, _SAID_ELSEWHERE)]
        spoils = told([event for event in events if isinstance(event, _SPOILS)], self.rules)
        self._pages.append(ResultScreen(self.app, self.session, bout, [_CONTINUE], spoils))
        # Once the hero's part is over, the rest of the draw belongs in the bracket.
        told_already = (*_SPOILS, *[ev.FoughtElsewhere] * (not self.campaign.fixture))
        self._report([event for event in events if not isinstance(event, told_already)])

    def _report(self, events: Sequence[Event]) -> None:
        """News gets a page of its own, unless it is the reason for the next decision."""
        lines = told(events, self.rules)
        on_a_page = self.campaign.state == "camp" or self.campaign.bout
        if lines and on_a_page:
            self._pages.append(Page(self.campaign.prompt, lines, _CONTINUE))
        self.recent = [] if on_a_page else lines
        warning = dread(self.campaign)
        # A distant threat can wait until the first bout has shown what a fight is.
        timely = self.campaign.state == "camp" and warning and (warning.next_bout or self.campaign.history)
        if warning and timely and warning.kills and warning.next_bout not in self._warned:
            self._warned.add(warning.next_bout)
            self._pages.append(_death_warning(str(warning)))

    def _choose(self, choice: Choice) -> Go:
        """Every choice outside a bout comes through here."""
        drilling = self.recent if self.campaign.state == "drill" else []
        events = [each for each in self.session.apply(choice) if not isinstance(each, _SAID_ELSEWHERE)]
        self._report(events)
        if self._pages and drilling and isinstance(page := self._pages[0], Page) and not callable(page.lines):
            page.lines = [*drilling, *page.lines]
        elif self.campaign.state == "drill":
            self.recent = [*drilling, *self.recent]
        return BackTo(self)

    def status(self) -> Text:
        terms = self.campaign.terms
        return joined([terms.difficulty.title(), f"{self.campaign.hero.sheet.path.title()} path"])

    def body(self, space: Space) -> Sequence[Row]:
        hero = self.campaign.hero
        rows: list[Row] = [[Panel("", [[("", " "), *funds(self.campaign)]], framed=False)]]
        if lines := [*self.recent, *self._briefing]:
            rows.append([Panel("", lines)])
        if space.height >= _ROOM_FOR_CARD and not space.plain:
            rows.append(card_row(hero.sheet, self.rules, space))
        return rows

    def menu(self) -> Menu:
        return self._menu

    def shortcuts(self) -> Sequence[Item]:
        draw = "Bracket" if self.campaign.terms.kind == "tournament" else "Bouts so far"
        return [
            Item("Hint", self.camp.hint, key="h"),
            sheet_key(self.campaign.hero.sheet, self.rules),
            Item(draw, partial(campaign_draw, self.app, self.campaign), key="b"),
        ]

    def typed(self, text: str) -> Go:
        go = self.camp.do(self.campaign.read(text))
        return evolve(go, then=BackTo(self)) if isinstance(go, Notice) else go

    def back(self) -> Go:
        return PauseScreen(self.app, self.session)


def _death_warning(warning: str) -> Screen:
    lines: list[Text] = [
        styled(warning, "bad"),
        "",
        "Power Level is sold under Spend XP. Your coach's advice allows for it in time.",
    ]
    return Page(styled("! Death Attack", "bad"), lines, Item("Understood", lambda: BACK))
