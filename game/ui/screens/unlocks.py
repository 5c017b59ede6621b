"""The rows of the set-up screen that earlier runs open: the ladder, and other starts."""

from collections.abc import Callable
from functools import partial

from game.campaign.records import Terms
from game.campaign.start import LADDER_FOOT
from game.campaign.tables import FEATS, RUNGS, STARTS
from game.play.career import Career
from game.rules.ruleset import Ruleset
from game.ui.dialogs import Picker
from game.ui.model import Go, Item

Change = Callable[..., Go]
"""Takes the fields of the terms that are to change."""


def ladder_item(career: Career, terms: Terms, rules: Ruleset, change: Change) -> Item:
    highest = career.highest_rung(rules)
    rungs = [
        Item(
            f"Rung {number}: {rung.name}",
            partial(change, rung=number, difficulty=LADDER_FOOT),
            [rung.summary],
            refusal=None
            if number <= highest
            else f"win a title on {f'rung {number - 1}' if number > 1 else 'Standard or Hard'}",
            detail=[f"{rung.summary} The rungs below it hold too."],
        )
        for number, rung in enumerate(rules[RUNGS].values(), 1)
    ]
    items = [Item("Off the ladder", partial(change, rung=0)), *rungs]
    shown = f"Rung {terms.rung}" if terms.rung else f"Rung {highest} is open" if highest else "Off"
    about = "Ten rungs above Standard. Each adds one handicap, and a title opens the next."
    return Item(
        "Ladder…", lambda: Picker("The ladder", lambda: items, cursor=highest), [shown], detail=[about]
    )


def start_item(career: Career, terms: Terms, rules: Ruleset, change: Change) -> Item:
    opened = {feat.opens for feat in career.feats(rules)}
    needs = {
        feat.opens: f"to open it, {feat.summary[:1].lower()}{feat.summary[1:].removesuffix('.')}"
        for feat in rules[FEATS].values()
        if feat.opens not in opened
    }
    starts = [
        Item(
            start.name,
            partial(change, start=key),
            [start.summary],
            refusal=needs.get(key),
            detail=[start.summary],
        )
        for key, start in rules[STARTS].items()
    ]
    items = [
        Item("The usual", partial(change, start="")),
        *sorted(starts, key=lambda each: bool(each.refusal)),
    ]
    others = len(starts) - len(needs)
    usual = "The usual" + f"; {others} more open" * bool(others)
    shown = rules[STARTS][terms.start].name if terms.start else usual
    about = "Other heroes, mentors and kits, which feats open. None is stronger."
    return Item("Start…", lambda: Picker("How you start", lambda: items), [shown], detail=[about])
