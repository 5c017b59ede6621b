"""The menu for one beat of a clash: each effort, against each that the rival could make."""

from collections.abc import Callable
from functools import partial

from game.combat.engine.bout import Bout
from game.combat.fighter.meters import priced
from game.combat.saga.clashes import CHOICES, Effort
from game.combat.saga.exchange import beats_of
from game.rules.decisions import Choice
from game.rules.percentages import percent
from game.ui.fight import labels
from game.ui.model import Go, Item, Menu
from game.ui.narration import figure
from game.ui.text import Text

_AGAINST = {Effort.HOLD: "If they hold", Effort.POUR: "pour", Effort.RUSH: "Rush"}
_HOLD = "It costs nothing, and a Dragon Rush spends itself against it."
_UNSEEN = "Both choose unseen. The figures are your chances of taking this beat."


def beat_menu(
    view: Bout, four_zeroes: bool, play: Callable[[Choice], Go]
) -> tuple[Menu, list[Choice | None]]:
    """With the choice behind each row."""
    beats, me = beats_of(view), view.decider
    theirs = list(beats.chances[Effort.HOLD])
    glancing = beats.glancing
    escape = f"take {figure(round(glancing.odds.mean), four_zeroes)}, KO {percent(glancing.knockout)}"
    notes = {
        Effort.POUR: f"{figure(priced(me, view.rules.dials.pour_ki), four_zeroes)} Ki",
        Effort.RUSH: f"you have {me.rushes}",
        Effort.AWAY: escape,
    }
    items = []
    for effort, choice in CHOICES.items():
        chances = beats.chances.get(effort)
        odds: list[Text] = [_chance(chances[each]) if chances else "-" for each in theirs]
        holds = effort is Effort.HOLD
        about = _HOLD if holds else labels.summary(choice, view.rules)
        items.append(
            Item(
                "Hold" if holds else labels.label(choice, view.rules),
                partial(play, choice),
                [*odds, notes.get(effort, "")],
                refusal=view.refusal(choice),
                detail=[about, f"You {escape}." if effort is Effort.AWAY else _UNSEEN],
                words=[str(choice), effort.value],
            )
        )
    headings = [*(_AGAINST[each] for each in theirs), ""]
    return Menu(items, "This beat", headings, spare=[""]), list(CHOICES.values())


def _chance(chance: float) -> Text:
    return [("good" if chance >= 0.6 else "bad" if chance <= 0.4 else "", percent(chance))]
