"""Fight screens over small bouts between practice dummies."""

from game.combat.model.setup import Setup, Stage
from game.play.recording import Recorder
from game.play.session import HUMAN, Session
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset
from game.storage.saves.settings import Settings
from game.ui.app import App
from game.ui.model import Space
from game.ui.screens.fight import FightScreen
from game.ui.stack import Stack
from game.ui.text import unstyled
from tests.support.mat import entrant


def session_of(*fighters, rules="book", seed=1, humans=1, foe="random", keep=False, **stage):
    """Each fighter is its changes to the dummy. They take turns in the order given."""
    entrants = tuple(entrant(index % 5, changes) for index, changes in enumerate(fighters or ({}, {})))
    names = tuple(each.sheet.name for each in entrants)
    rules = load_ruleset(rules) if isinstance(rules, str) else rules
    recorder = Recorder.start(Setup(entrants, Stage(order=names, **stage)), rules, SeededDice(f"{seed}/dice"))
    return Session.take_over(recorder, {n: HUMAN if i < humans else foe for i, n in enumerate(names)}, keep)


def fight_of(*fighters, **options):
    """For a Terminal or a Sitting to open."""
    return lambda app: FightScreen(app, session_of(*fighters, **options))


def crowd(count, name="Fighter {}"):
    return [{"name": name.format(n), "at": None} for n in range(count)]


class Ringside:
    """Drives a screen with no renderer. By default the test plays every fighter."""

    def __init__(self, *fighters, settings=None, coach=None, **options):
        self.session = session_of(*fighters, **{"humans": 32, **options})
        self.bout = self.session.bout
        self.app = App(self.session.rules, settings=Settings(**settings or {}))
        self.screen = FightScreen(self.app, self.session, coach)
        self.stack = Stack(self.screen)
        self.settle()

    def settle(self):
        while self.stack.screens:
            if work := self.stack.top.work():
                self.stack.do(lambda: work.done(work.run()))
            elif timer := self.stack.top.timer():
                self.stack.do(timer.skip or timer.fire)
            else:
                return

    def type(self, *lines):
        for text in lines:
            self.stack.type(text)
            self.settle()
        return self

    @property
    def notice(self):
        return unstyled(self.stack.notice.text) if self.stack.notice else ""

    @property
    def labels(self):
        return [unstyled(item.label) for item in self.stack.top.menu().items]

    def item(self, label):
        return next(item for item in self.stack.top.menu().items if label in unstyled(item.label))

    def columns(self, label):
        return [unstyled(text) for text in self.item(label).columns]

    def detail(self, label):
        return " ".join(map(unstyled, self.item(label).details()))

    @property
    def log(self):
        return "\n".join(map(unstyled, self.screen.feed.lines))

    def body(self, width=80, height=14, plain=False):
        rows = self.stack.top.body(Space(width, height, plain, window=height + 10))
        return "\n".join(unstyled(text) for row in rows for panel in row for text in panel.lines)
