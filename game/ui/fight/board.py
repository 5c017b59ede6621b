"""One moment of a bout, as one of its fighters sees it."""

from collections.abc import Mapping
from functools import cached_property

from attrs import field, frozen

from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.grid import distance
from game.combat.model.setup import Square
from game.combat.model.tables import WEATHER
from game.combat.saga.omens import marked_squares
from game.ui.fight import status_text
from game.ui.narration import figure
from game.ui.stage.tableau import Tableau
from game.ui.text import Line, Style, joined, line


@frozen(eq=False)
class Board:
    bout: Bout
    me: Combatant
    target: Combatant
    four_zeroes: bool = False
    before: Mapping[str, int] = field(factory=dict)
    """Each fighter's Life a moment ago, so that a meter can show what was just lost."""
    is_watched: bool = False
    """In a replay, where nobody is "you"."""
    staged: Tableau | None = None
    """What the stage has shown so far, which may be ahead of `bout`."""
    in_motion: bool = False
    """A long exchange is playing, and words about either fighter would soon be out of date."""

    @property
    def pair(self) -> tuple[Combatant, Combatant]:
        """The two in front, from the left."""
        if self.staged:
            return self.bout[self.staged.pair[0]], self.bout[self.staged.pair[1]]
        return self.me, self.target

    @property
    def is_crowd(self) -> bool:
        return sum(not each.is_follower for each in self.bout.fighters) > 2

    def life(self, fighter: Combatant) -> int:
        return self.staged.actors[fighter.name].life if self.staged else fighter.life

    def apart(self) -> str:
        left, right = self.pair
        gap = distance(left.square, right.square)
        return f"{gap} apart" if gap > 1 and left.standing and right.standing else ""

    @cached_property
    def marks(self) -> list[str]:
        return status_text.marks(self.bout)

    @cached_property
    def marked(self) -> set[Square]:
        return marked_squares(self.bout, self.me)

    def side(self, fighter: Combatant) -> Style:
        return "hero" if fighter.team == self.me.team else "foe"

    def figure(self, amount: int) -> str:
        return figure(amount, self.four_zeroes)

    def out_of(self, amount: int, most: int) -> str:
        """With four zeroes there is room for only one figure."""
        return self.figure(amount) if self.four_zeroes else f"{amount:>{len(str(most))}}/{most}"

    def setting(self) -> Line:
        bout, goal = self.bout, self.bout.stage.goal
        aims = [f"Survive {goal.survive} rounds"] if goal and goal.survive else []
        aims += [f"Protect {goal.protect}"] if goal and goal.protect else []
        aims += [f"Last {bout.stage.survivors} go through"] if bout.stage.survivors > 1 else []
        weather = [bout.rules[WEATHER][key].name for key in bout.weather]
        stakes = line(("warn", f"Damage +{bout.stakes - 100}%" * (bout.stakes > 100)))
        return joined(
            [stakes, *aims, *weather, "Full moon" * bout.moon, f"{bout.rules.name.capitalize()} rules"]
        )


def round_of(bout: Bout) -> str:
    return f"Round {bout.round} of {bout.round_limit}" if bout.round else "Surprise round"
