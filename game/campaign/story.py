"""Picks the story's lines. A moment repeats none until it has used them all."""

import re

from game.campaign.events import StoryTold
from game.campaign.run import Run
from game.campaign.tables import STORY
from game.fighters.roster import character_named

_NAME = re.compile(r"\{(\w+)\}")


def filled(run: Run, text: str) -> str:
    """With the hero's and the villain's names."""
    return text.replace("{hero}", run.hero.name).replace("{villain}", run.villain or "the favourite")


def tell(run: Run, moment: str, **names: str) -> None:
    """The villain's own lines for the moment come first. A line that names someone absent is passed over."""
    table = run.rules[STORY]
    cast = {"hero": run.hero.name, "villain": run.villain, **names}
    villain = character_named(run.villain, run.rules)
    own = table.get(f"{moment}-{villain.id}") if villain else None
    dice = run.stream(f"story/{moment}")
    lines = [
        line
        for row in (own, table[moment])
        for line in sorted(row.lines if row else (), key=lambda _: dice.chance())
        if all(map(cast.get, _NAME.findall(line)))
    ]
    if lines:
        count = run.told.get(moment, 0)
        run.told = {**run.told, moment: count + 1}
        text = _NAME.sub(lambda found: cast[found[1]], lines[count % len(lines)])
        run.events.append(StoryTold(moment, text))
