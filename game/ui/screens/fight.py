"""A bout being played: asks the player, waits for the AI, and tells what happens at a pace to follow."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import inf

from attrs import evolve

from game.combat.engine.bout import Bout
from game.combat.model.events import BoutEnded
from game.combat.model.questions import DecisionKind
from game.combat.saga.exchange import threateners
from game.play.cues import cued
from game.play.running import Thought
from game.play.session import Session
from game.rules.decisions import DECLINE, Advice, Choice, Event
from game.rules.dice import SeededDice
from game.rules.errors import IllegalChoice, UserError
from game.ui.app import App
from game.ui.dialogs import Picker, confirm
from game.ui.fight import keys, labels
from game.ui.fight.appearances import appearances
from game.ui.fight.asking import Asking, aim
from game.ui.fight.board import Board, round_of
from game.ui.fight.choices import Page
from game.ui.fight.feed import Feed
from game.ui.fight.guide import HELP, ORDERS_INTRO, SAGA_HELP, Coach, Guide
from game.ui.fight.layout import FightLayout, Sight, rows_to_show
from game.ui.fight.orders import order_items, routine_choice
from game.ui.fight.pacing import Pacing, pacing_of
from game.ui.fight.previews import is_last_chance
from game.ui.fight.recap import recap
from game.ui.fight.saga.lessons import teach
from game.ui.fight.saga_reactions import safest
from game.ui.model import BACK, BackTo, Go, Item, Menu, Row, Screen, Space, Stake, Timer, Work
from game.ui.narration import Narrator, Passage
from game.ui.saga_rules import is_saga
from game.ui.screens.fight_overlays import FieldScreen, LogScreen, SquareScreen
from game.ui.screens.looks import look_item
from game.ui.screens.pause import PauseScreen
from game.ui.screens.rules import RulesScreen
from game.ui.screens.sheet import SheetScreen
from game.ui.screens.unsaved import OpenGame
from game.ui.stage.director import Director
from game.ui.stage.tableau import Tableau, tableau_of
from game.ui.stage.wardrobe import Wardrobe
from game.ui.text import Line, Text, joined, line, sentence

_RECAP_LINES = 12
_BYSTANDER_HASTE = 2.2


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
        self._layout = FightLayout()
        self._opened = self._held = False
        """Whether the stage has taken the menu's room, and whether it keeps it until a key is pressed."""
        self._pinned = 0
        self._shown = self._view()
        self.title = joined([self._heading, round_of(self.bout)])
        director = Director(Wardrobe(self.rules, app.settings.looks), app.settings.four_zeroes)
        self.feed = Feed(director, self._tableau())
        self._begin_telling()
        self._settle()

    def _begin_telling(self) -> None:
        """A resumed bout is told again from its start, at once, so that the log is whole."""
        team, replay = self.bout[self._me].team, self.session.replay()
        friends = [each.name for each in self.bout.fighters if each.team == team]
        seed = replay.stream if replay else self.session.seed
        self._narrator = Narrator(self.rules, seed, friends, self.app.settings.four_zeroes)
        for fighter in self.bout.fighters:
            self._narrator.meet(fighter.name, fighter.max_life)
        steps = [step.events for step in replay.steps] if replay else [self.bout.events]
        if len(steps) == 1:
            self._opened = True
            self.feed.add(map(Passage, appearances(self.bout, self.feed.director.wardrobe) * self.app.plain))
            self.feed.open(self._pacing)
            self._play(steps[0], self._pacing._replace(lines=0))
            return
        for events in steps:
            self.feed.director.attacks.recall(events)
            self.feed.add(self._narrator.narrate(events))
        self.feed.fresh = max(0, len(self.feed.lines) - _RECAP_LINES)
        self.feed.forget_news(keeping=_RECAP_LINES)

    @property
    def _pacing(self) -> Pacing:
        return Pacing() if self.app.plain else pacing_of(self.app.settings)

    def _tableau(self) -> Tableau:
        me = self.bout[self._me]
        return tableau_of(self.bout, self._me, aim(self.bout, me, self._target).name)

    def _play(self, events: Sequence[Event], pacing: Pacing) -> None:
        self.feed.play(events, self._narrator.narrate(events), self._tableau(), pacing)

    @property
    def board(self) -> Board:
        bout, me, staged = self._shown, self._shown[self._me], self.feed.tableau
        acting = bout.fighters[bout.turn].name if bout.turn not in (-1, me.index) else self._target
        target = aim(bout, me, self.asking.choices.target.name if self.asking else acting)
        if self._is_asking:
            staged = staged.featuring(me.name, target.name)
        return Board(bout, me, target, self.app.settings.four_zeroes, self._before, staged=staged)

    @property
    def _is_asking(self) -> bool:
        return self.asking is not None and not (self.feed.is_busy or self._held)

    def stake(self) -> Stake | None:
        return OpenGame(self.session)

    def status(self) -> Text:
        return self.board.setting()

    def body(self, space: Space) -> Sequence[Row]:
        feed, board = self.feed, self.board
        waiting = self._is_asking or (self.bout.outcome is not None and not feed.is_busy)
        opened = self._opened and not self._is_asking
        shot = feed.shot(board.staged)
        sight = Sight(
            board, shot, feed.lines, feed.fresh, self._pinned * waiting, feed.frames, waiting, opened
        )
        return self._layout.arrange(sight, space)

    def news(self) -> Sequence[Text]:
        return self.feed.news()

    def menu(self) -> Menu:
        if self.feed.is_busy or self._held:
            return Menu()
        if outcome := self.bout.outcome:
            verdict = line(("good", "You win") if self._me in outcome.winners else ("bad", "You lose"))
            one_side = len({self.bout[name].team for name in self._humans}) == 1
            return Menu([Item("Continue", lambda: BACK)], verdict if one_side else "", detail_rows=0)
        if self.asking is None:
            return Menu()
        menu = self.asking.menu()
        if len(self._humans) > 1:  # "Your move" does not say whose.
            menu = evolve(menu, title=joined([line(("hero", self._me)), menu.title]))
        return evolve(menu, leaves=max(menu.leaves, rows_to_show(self.board, _indented(self._advice))))

    def shortcuts(self) -> Sequence[Item]:
        log = partial(LogScreen, self.feed.lines, self.feed.full)
        always = [
            keys.LOG(log),
            *[keys.DICE(partial(log, True))] * self._saga,
            keys.FIELD(lambda: FieldScreen(self.board)),
            keys.SHEET(self._sheet),
            keys.RULES(lambda: RulesScreen.about(self)),
            keys.ORDERS(self._orders),
            keys.MENU(self._pause),
        ]
        asking = self.asking
        if asking is None or not self._is_asking:
            return always
        return [
            *[keys.UNDO(self._take_back)] * self.session.can_take_back,
            *[keys.TARGET(asking.next_target)] * (len(asking.target_names()) > 1),
            *[keys.WITH(partial(asking.modify, self.app.plain))] * asking.offers_modifiers,
            keys.HINT(self._ask_hint),
            *[keys.INFO(asking.inspect)] * (not self.app.plain),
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
        if self.feed.is_busy or self.bout.outcome or self.session.human_to_move:
            return None
        return Work(f"{self.bout.decider.name} is thinking", self.session.think, self._apply)

    def timer(self) -> Timer | None:
        if timer := self.feed.timer():
            return Timer(timer.seconds, partial(self._tick, timer.fire), partial(self._tick, self.feed.skip))
        if self._held:
            return Timer(inf, self._release, self._release, "Any key goes on")
        if self._routine:
            return Timer(0, partial(self._apply, self._routine))
        return Timer(0, lambda: BACK) if self.bout.outcome and self.app.plain else None

    def _tick(self, advance: Callable[[], object]) -> None:
        advance()
        self._catch_up()

    def _release(self) -> None:
        self._held = False

    def _catch_up(self) -> None:
        """The meters wait for the words, so that they give nothing away."""
        if not self.feed.is_behind:
            self._shown = self._view()
            self.title = joined([self._heading, round_of(self.bout)])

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
        self.feed.fresh, self.feed.hurried, self._opened = len(self.feed.lines), False, False
        self.feed.tableau = self.feed.tableau.featuring(self._me, asking.choices.target.name)
        self._apply(choice)

    def _apply(self, choice: Choice | Thought) -> None:
        """What the player does on its own turn is told at once; anything else, a line at a time."""
        own = self.bout.turn == self.bout.names[self._me] and self._me in self._humans
        events = _of_the_bout(self.session.apply(choice))
        attacked = any(self.bout.fighters[each.at].name == self._me for each in self.bout.attacks)
        attacked |= any(getattr(event, "target", "") == self._me for event in events)
        aside = not (own or attacked) and self.board.is_crowd and len(self.bout.standing()) > 2
        pacing = (
            self._pacing._replace(lines=0) if own else self._pacing.times(_BYSTANDER_HASTE if aside else 1)
        )
        self.asking, self._hinting = None, False
        self._meanwhile += () if own else events
        self._play(events, pacing)
        self._opened |= not own or self.feed.has_close_up or self.bout[self._me].actions_left == 0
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
        self._pinned = 0
        if asking.on_turn:
            events, self._meanwhile = self._meanwhile, []
            self._held = bool(events) and self.app.settings.wait_for_key
            if self.board.is_crowd:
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
        if wanted := cued(self.session.cues, view):
            asking.point_at(wanted)

    def _say(self, lines: Iterable[Line]) -> None:
        """What is said to the player stays in view until the next choice."""
        said = _indented(lines)
        self._pinned += len(said)
        self.feed.add(map(Passage, said))

    def _take_back(self) -> None:
        taken = self.session.take_back()
        self._before, self._hinting = self._lives(), False
        self._play([], Pacing())
        self._settle()
        self._say([line(("key", "Taken back: "), f"{labels.label(taken, self.rules)}.")])

    def _sheet(self) -> Go:
        sheet = self.bout[self._me].sheet
        return SheetScreen(sheet, self.rules, look_item(self.app, sheet, self.rules))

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
        director = self.feed.director
        director.four_zeroes, director.wardrobe = four_zeroes, Wardrobe(self.rules, self.app.settings.looks)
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
        asked.suggest(advice.choice)
        holds = advice.choice == DECLINE and asked.view.question.kind == DecisionKind.BEAT
        name = "Hold" if holds else asked.name_of(advice.choice)
        self._pinned = 0
        self._say([line(("key", "Hint: "), ("strong", name), f". {sentence(advice.reason)}")])


def _indented(lines: Iterable[Line]) -> list[Line]:
    return [[("", "  "), *each] for each in lines if each]


def _of_the_bout(events: Sequence[Event]) -> Sequence[Event]:
    """A campaign adds its own events after the last of a bout's."""
    return next((events[: n + 1] for n, event in enumerate(events) if isinstance(event, BoutEnded)), events)
