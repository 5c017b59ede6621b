"""The veteran with its enemies' wind-ups hidden from it: the measure of what seeing them is worth."""

from ai.players.veteran import Veteran
from game.combat.engine.bout import Bout
from game.rules.decisions import Advice


class Blind(Veteran):
    def fight(self, view: Bout) -> Advice:
        if view.clash is None:
            view = view.clone()
            for enemy in view.enemies(view.decider):
                enemy.wind_up, enemy.omens = None, ()
        return super().fight(view)
