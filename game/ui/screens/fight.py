"""A bout being played: asks the player, waits for the AI, and tells what happens at a pace to follow."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from attrs import evolve

from game.combat.engine.bout import Bout
from game.combat.model.events import BoutEnded
from game.combat.model.questions import DecisionKind
from game.combat.saga.exchange import threateners
from game.play.running import Thought
from game.play.session import Session
from game.rules.decisions import DECLINE, Advice, Choice, Event
from game.rules.dice import SeededDice
from game.rules.errors import IllegalChoice, UserError
from game.ui.app import App
from game.ui.dialogs import Picker, confirm
from game.ui.fight import labels
from game.ui.fight.asking import Asking, aim
from game.ui.fight.board import Board
from game.ui.fight.choices import Page
from game.ui.fight.feed import Feed
from game.ui.fight.guide import HELP, ORDERS_INTRO, SAGA_HELP, Coach, Guide
from game.ui.fight.layout import arrange, rows_to_show
from game.ui.fight.orders import order_items, routine_choice
from game.ui.fight.previews import is_last_chance
from game.ui.fight.recap import recap
from game.ui.fight.saga.lessons import teach
from game.ui.fight.saga_reactions import safest
from game.ui.fight.scenes import scene
from game.ui.model import BACK, BackTo, Go, Item, Menu, Panel, Row, Screen, Space, Stake, Timer, Work
from game.ui.narration import Narrator, Passage
from game.ui.saga_rules import is_saga
from game.ui.screens.fight_overlays import FieldScreen, LogScreen, SquareScreen
from game.ui.screens.pause import PauseScreen
from game.ui.screens.rules import RulesScreen
from game.ui.screens.sheet import SheetScreen
from game.ui.screens.unsaved import OpenGame
from game.ui.text import Line, Text, joined, line, sentence

_RECAP_LINES = 12
_BYSTANDER_PACE = 0.45


class FightScreen(Screen):
    escape = "back/menu"
    sprawls = True

    def __init__(self, app: App, session: Session, coach: Coach | None = None) -> None:
        assert session.bout is not None
        self.app, self.session, self.rules = app, session, session.rules
        self.bout = session.bout
        """Its own reference, since a campaign lets go of a bout as it ends."""
        self._saga = is_saga(self.rules)
        self.help = SAGA_HELP if self._saga else HELP
        self.feed = Feed()
        self.asking: Asking | None = None
        self._guide = Guide(coach or (partial(teach, app) if self._saga else None))
        self._advice: list[Line] = []
        self._heading = session.title
        self._humans = [name for name in session.humans if name in self.bout.names]
        self._me = (self._humans or [self.bout.fighters[0].name])[0]
        self._target = ""
        self._routine: Choice | None = None
        self._hinting = False
        self._meanwhile: list[Event] = []
        """What has happened on other fighters' turns, since the player's last."""
        self._last_attack: int | None = None
        self._before = self._lives()
        self._narrator = self._begin_telling()
        self._settle()

    def _begin_telling(self) -> Narrator:
        """A resumed bout is told again from its start, so that the log is whole."""
        team, replay = self.bout[self._me].team, self.session.replay()
        friends = [each.name for each in self.bout.fighters if each.team == team]
        seed = replay.stream if replay else self.session.seed
        narrator = Narrator(self.rules, seed, friends, self.app.settings.four_zeroes)
        for fighter in self.bout.fighters:
            narrator.meet(fighter.name, fighter.max_life)
        for events in [step.events for step in replay.steps] if replay else [self.bout.events]:
            self.feed.add(evolve(each, scene="") for each in narrator.narrate(events))
        self.feed.forget_news(keeping=_RECAP_LINES)
        return narrator

    @property
    def board(self) -> Board:
        bout, me = self._shown, self._shown[self._me]
        acting = bout.fighters[bout.turn].name if bout.turn not in (-1, me.index) else self._target
        chosen = self.asking.choices.target.name if self.asking else acting
        return Board(bout, me, aim(bout, me, chosen), self.app.settings.four_zeroes, self._before)

    def stake(self) -> Stake | None:
        return OpenGame(self.session)

    def status(self) -> Text:
        return self.board.setting()

    def body(self, space: Space) -> Sequence[Row]:
        feed = self.feed
        if feed.scene and not space.plain:
            return [[Panel("", scene(feed.scene, feed.frame, space.width, space.height), framed=False)]]
        return arrange(self.board, feed.lines, feed.fresh, space)

    def news(self) -> Sequence[Text]:
        return self.feed.news()

    def menu(self) -> Menu:
        if self.feed.timer():
            return Menu()
        if outcome := self.bout.outcome:
            verdict = line(("good", "You win") if self._me in outcome.winners else ("bad", "You lose"))
            return Menu([Item("Continue", lambda: BACK)], verdict if self._humans else "", detail_rows=0)
        if self.asking is None:
            return Menu()
        menu = self.asking.menu()
        return evolve(menu, leaves=max(menu.leaves, rows_to_show(self.board, self._advice)))

    def shortcuts(self) -> Sequence[Item]:
        always = [
            Item("Log", lambda: LogScreen(self.feed.lines, self.feed.full), key="l"),
            *[Item("Dice", lambda: LogScreen(self.feed.lines, self.feed.full, True), key="d")] * self._saga,
            Item("Field", lambda: FieldScreen(self.board), key="f", words=["map"]),
            Item("Sheet", lambda: SheetScreen(self.bout[self._me].sheet, self.rules), key="s"),
            Item("Rules", lambda: RulesScreen.about(self), key="r"),
            Item("Orders", self._orders, key="o"),
            Item("Menu", self._pause, key="q", words=["pause", "save"]),
        ]
        asking = self.asking
        if asking is None or self.feed.timer():
            return always
        return [
            *[Item("Target", asking.next_target, key="tab")] * (len(asking.target_names()) > 1),
            *[Item("With", partial(asking.modify, self.app.plain), key="w")] * asking.on_turn,
            Item("Hint", self._ask_hint, key="h"),
            *[Item("Info", asking.inspect, key="i")] * (not self.app.plain),
            *always,
        ]

    def _own_items(self, page: Page) -> list[Item]:
        if page == Page("move"):
            me = self.bout.decider
            refusal = None if me.actions_left and me.squares_left else "no movement left this turn"
            return [Item("To a square…", lambda: SquareScreen(self.board, self._choose), refusal=refusal)]
        if page == Page("tactics"):
            give_up = self._surrender
            return [
                Item("Standing orders…", self._orders, detail=["Which reactions you are asked about."]),
                Item(
                    "Surrender…", partial(confirm, "Surrender", "You will lose the bout.", "Yield", give_up)
                ),
            ]
        return []

    def work(self) -> Work | None:
        if self._hinting:
            return Work("Thinking it over", self._seek_hint, partial(self._give_hint, self.asking))
        if self.feed.timer() or self.bout.outcome or self.session.human_to_move:
            return None
        return Work(f"{self.bout.decider.name} is thinking", self.session.think, self._apply)

    def timer(self) -> Timer | None:
        if timer := self.feed.timer():
            return Timer(timer.seconds, partial(self._tick, timer.fire), partial(self._tick, self.feed.skip))
        if self._routine:
            return Timer(0, partial(self._apply, self._routine))
        return Timer(0, lambda: BACK) if self.bout.outcome and self.app.plain else None

    def _tick(self, advance: Callable[[], object]) -> None:
        advance()
        self._catch_up()

    def _catch_up(self) -> None:
        """The meters wait for the words, so that they give nothing away."""
        if not self.feed.is_behind:
            self._shown = self._view()
            self.title = joined([self._heading, self.board.round()])

    def _lives(self) -> dict[str, int]:
        return {each.name: each.life for each in self.bout.fighters}

    def _view(self) -> Bout:
        return self.bout.view(SeededDice("view"), self._me)

    def _choose(self, choice: Choice) -> None:
        asking = self.asking
        assert asking is not None
        if refusal := self.bout.refusal(choice):
            raise IllegalChoice(refusal)
        if asking.on_turn:
            self._target = (
                choice.target if choice.target in asking.target_names() else asking.choices.target.name
            )
            if choice.target and asking.page == Page() and not self._saga:
                self._last_attack = None if choice.verb == "approach" else self.cursor
        self._before = self._lives()
        self.feed.fresh, self.feed.hurried = len(self.feed.lines), False
        self._apply(choice)

    def _apply(self, choice: Choice | Thought) -> None:
        """What the player does on its own turn is told at once; anything else, a line at a time."""
        own = self.bout.turn == self.bout.names[self._me] and self._me in self._humans
        events = _of_the_bout(self.session.apply(choice))
        attacked = any(self.bout.fighters[each.at].name == self._me for each in self.bout.attacks)
        attacked |= any(getattr(event, "target", "") == self._me for event in events)
        pace = 0 if own else 1 if attacked or len(self.bout.standing()) <= 2 else _BYSTANDER_PACE
        self.asking, self._hinting = None, False
        self._meanwhile += () if own else events
        self.feed.add(self._narrator.narrate(events), pace)
        self._say(line(("bad", sentence(warning))) for warning in self.session.take_warnings())
        self._settle()

    def _settle(self) -> None:
        """Get ready for whoever decides next."""
        self._routine = None
        if not self.bout.outcome and self.session.human_to_move:
            self._me = self.bout.decider.name
            view = self._view()
            self._routine = routine_choice(view, self.app.settings.orders)
            if self._routine is None:
                self._ask(view)
        self._catch_up()

    def _ask(self, view: Bout) -> None:
        four_zeroes = self.app.settings.four_zeroes
        threats = [each.name for each in threateners(view, view.decider) if not each.is_follower]
        if threats and self._target not in threats:
            self._target = threats[0]
        asking = self.asking = Asking(self, view, self._target, self._choose, self._own_items, four_zeroes)
        if asking.on_turn:
            events, self._meanwhile = self._meanwhile, []
            if events and len(view.fighters) > 2:
                self._say([recap(events, self._me, four_zeroes)])
        self._advice = self._guide.lines(view, self.bout)
        self._say(self._advice)
        if asking.on_turn:
            asking.select(self._last_attack)
        elif view.question.kind == DecisionKind.BEAT:
            asking.select()
        else:
            self._say([asking.choices.prompt()])
            if is_last_chance(view):
                asking.select()
            else:
                asking.point_at(safest(view) if self._saga else DECLINE)

    def _say(self, lines: Iterable[Line]) -> None:
        self.feed.add(Passage([("", "  "), *each]) for each in lines if each)

    def typed(self, text: str) -> Go:
        if self.asking is None:
            raise IllegalChoice("it is not your move")
        return self.asking.typed(text)

    def back(self) -> Go:
        if self.asking and self.asking.close_page():
            return None
        return BACK if self.bout.outcome else self._pause()

    def shown(self) -> Go:
        """The settings may have changed under another screen."""
        four_zeroes = self._narrator.four_zeroes = self.app.settings.four_zeroes
        if self.asking and self.asking.choices.four_zeroes != four_zeroes:
            self.asking.redo(four_zeroes=four_zeroes)
        return None

    def close(self) -> None:
        self.session.save()

    def _surrender(self) -> Go:
        self._choose(Choice("surrender"))
        return BackTo(self)

    def _pause(self) -> Go:
        return PauseScreen(self.app, self.session)

    def _orders(self) -> Go:
        return Picker("Standing orders", lambda: order_items(self.app, self.rules), intro=ORDERS_INTRO)

    def _ask_hint(self) -> None:
        self._hinting = True

    def _seek_hint(self) -> Advice | UserError:
        try:
            return self.session.hint()
        except UserError as error:
            return error

    def _give_hint(self, asked: Asking | None, advice: Advice | UserError) -> None:
        """Advice is dropped if the player has moved without waiting for it."""
        if asked is None or asked is not self.asking:
            return
        self._hinting = False
        if isinstance(advice, UserError):
            raise advice
        asked.point_at(advice.choice)
        holds = advice.choice == DECLINE and asked.view.question.kind == DecisionKind.BEAT
        name = "Hold" if holds else labels.label(advice.choice, self.rules)
        self._say([line(("key", "Hint: "), ("strong", name), f". {sentence(advice.reason)}")])


def _of_the_bout(events: Sequence[Event]) -> Sequence[Event]:
    """A campaign adds its own events after the last of a bout's."""
    return next((events[: n + 1] for n, event in enumerate(events) if isinstance(event, BoutEnded)), events)
