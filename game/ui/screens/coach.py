"""The coach's review of a bout."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.coach.moments import Moment, Verdict
from game.play.coach.record import JUDGE, coachable
from game.play.coach.review import review
from game.storage.saves.replays import Replay
from game.ui.coach_text import CHART_ROWS, advised, by_round, chart, explanation, luck_and_play, verdict
from game.ui.dialogs import Waiting, after, prose
from game.ui.fight.labels import label
from game.ui.model import BACK, Go, Item, Menu, Row, Screen, Space, Swap
from game.ui.text import Text

_TALLEST_CHART = 10
_BESIDES_THE_BARS = 6


def coach_screen(replay: Replay, show: Callable[[int], Go], fighter: str = "") -> Screen:
    """`show` opens the replay at a step."""
    return Waiting("Coach", "Going over the bout…", lambda: CoachScreen(replay, show, fighter))


class CoachScreen(Screen):
    title = "Coach"
    help = (
        "Each bar is the chance to win as a turn began, judged with both sides' secrets in view.",
        "The dice's share is how far each roll, whoever made it, left the chance above or below its average. "
        "The rest is play. The result screen only counts the successes of your own attacks.",
        f"A choice and {JUDGE}'s are each played out on the same dice, with only what you could know. "
        "A point is 1% of a chance to win. Pick a choice to see it in the replay, where you can take over.",
    )

    def __init__(self, replay: Replay, show: Callable[[int], Go], fighter: str) -> None:
        self.replay, self.rules, self._show = replay, replay.rules, show
        self.review = review(replay, fighter)

    def status(self) -> Text:
        return self.replay.title

    def body(self, space: Space) -> Sequence[Row]:
        rows = max(CHART_ROWS, min(_TALLEST_CHART, space.height - _BESIDES_THE_BARS)) // 2 * 2
        chances = by_round(self.review) if space.plain else chart(self.review, space.width - 4, rows)
        return prose([*chances, *luck_and_play(self.review)], f"{self.review.fighter}'s chance to win")

    def menu(self) -> Menu:
        other = after(self.review.fighter, coachable(self.replay))
        items = [
            *map(self._item, self.review.moments),
            Item("Back", lambda: BACK, inline=True),
            Item(
                f"Coach {other}",
                lambda: Swap(coach_screen(self.replay, self._show, other)),
                key="o",
                inline=True,
            ),
        ]
        if not self.review.moments:
            return Menu(items, "No choice made a difference", detail_rows=0)
        return Menu(items, "What mattered", (f"{JUDGE.title()} would", "Verdict"), detail_rows=3)

    def _item(self, moment: Moment) -> Item:
        advice = "Do the same" if moment.verdict is Verdict.SAME else advised(moment, self.rules)
        return Item(
            f"Round {moment.round}: {label(moment.choice, self.rules)}",
            partial(self._show, moment.step),
            [advice, verdict(moment)],
            detail=explanation(moment, self.rules),
        )
