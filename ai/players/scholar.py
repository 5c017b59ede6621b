"""The veteran that has read its enemy's sheet, and plays on the weaknesses written there."""

from ai.players.veteran import Veteran, ideas
from ai.saga.counsel import by_weakness
from game.combat.engine.bout import Bout
from game.combat.playbooks.counsel import weaknesses_in_play
from game.rules.decisions import Advice


def on_a_weakness(view: Bout) -> Advice | None:
    if view.decider.sheet.is_squad or not any(weaknesses_in_play(view)):
        return None
    return by_weakness(view, [idea.choice for idea in ideas(view)])


class Scholar(Veteran):
    def fight(self, view: Bout) -> Advice:
        return on_a_weakness(view) or super().fight(view)
