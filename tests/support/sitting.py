"""Plays the plain mode from a script that can look at the screen between lines."""

import io

from game.rules.ruleset import load_ruleset
from game.ui.app import App
from game.ui.plain import PlainMode
from game.ui.screens.fight import FightScreen
from game.ui.screens.title import TitleScreen
from game.ui.stack import Stack
from game.ui.text import unstyled
from tests.support.campaigns import Quitter

TOUR = {
    "Choose your hero": ["tournament"],
    "New game": ["tournament", "aya"],
    "Difficulty": ["royale", "tamsin", "difficulty"],
    "Rules for new games": ["tournament", "aya", "rules"],
    "Build me a": ["tournament", "build me a"],
    "Make my own": ["tournament", "make my own"],
    "The ladder": ["tournament", "aya", "ladder"],
    "How you start": ["tournament", "aya", "start"],
    "Villain": ["tournament", "aya", "villain"],
    "History": ["history"],
    "Last touches": ["tournament", "build me a", "namekian sniper"],
    "Attributes": ["tournament", "build me a", "namekian sniper", "attributes"],
    "Take something back": ["tournament", "build me a", "saiyan", "take something back"],
    "Technique workshop": ["tournament", "build me a", "android", "techniques", "1"],
    "Making Bo": ["tournament", "step by step", "Bo", "saiyan"],
    "The shop": ["tournament", "aya", "begin", "continue", "shop"],
    "Z-Soul": ["tournament", "aya", "begin", "continue", "z-soul"],
    "Spend XP": ["tournament", "aya", "begin", "continue", "spend xp"],
    "The bracket": ["tournament", "aya", "begin", "continue", "bracket"],
    "Quick duel": ["duel"],
    "Quick bracket": ["bracket"],
    "Tutorial and scenarios": ["tutorial"],
    "Saves": ["saves"],
    "Replays": ["replays"],
    "Hall of fame": ["hall of fame"],
    "The cast": ["cast"],
    "Character sheet": ["cast", "old moss"],
    "Rules": ["rules", "influx"],
    "Options": ["settings"],
    "Standing orders": ["settings", "standing orders"],
}
"""What to type from the title, by words of the heading that it leads to."""


class Sitting:
    """Stands in for the keyboard. `script(sitting)` yields lines; when it runs out, the input ends."""

    def __init__(self, script, first=TitleScreen, rules="arena", seed=1):
        self.app = App(load_ruleset(rules) if isinstance(rules, str) else rules, plain=True, seed=seed)
        self.stack = Stack(first(self.app))
        self._out = io.StringIO()
        self._answered = 0
        self._lines = iter(script(self) if callable(script) else script)
        self.last = None
        """The screen that was last asking."""
        PlainMode(self.stack, self, self._out).run()

    def isatty(self):
        return False

    def readline(self):
        self.last = self.stack.top
        typed = next(self._lines, None)
        if typed is None:
            return ""
        self._answered = len(self.text)
        return f"{typed}\n"

    @property
    def text(self):
        return self._out.getvalue()

    @property
    def said(self):
        """Since the last typed line, with its line breaks undone."""
        return " ".join(self.text[self._answered :].partition("\n")[2].split())

    @property
    def heading(self):
        return f"{unstyled(self.last.title)} {unstyled(self.last.status())}"

    def at(self, kind):
        return isinstance(self.last, kind)

    def fight(self):
        """Type legal choices until the bout is over: an attack if there is one."""
        while self.at(FightScreen):
            options = self.last.bout.options()
            verbs = ("decline", "strike", "blast", "approach", "end")
            yield str(next(each for verb in verbs for each in options if each.verb == verb))


def let_everyone_quit(monkeypatch):
    """The hero's opponents surrender at once, and so does everyone but a villain in the other bouts."""
    for module in ("seats", "bracket_bouts", "bracket_entry"):
        monkeypatch.setattr(f"game.play.{module}.player_called", lambda key: Quitter())
    monkeypatch.setattr(
        "game.campaign.fights.load_player",
        lambda key: Quitter(lambda fighter: fighter.sheet.role == "villain"),
    )
