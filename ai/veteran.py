"""The veteran picks by expected value."""

from ai import campaign
from ai.rookie import Rookie
from game.campaign.campaign import Campaign
from game.rules.decisions import Advice, Game


class Veteran(Rookie):
    def advise(self, view: Game) -> Advice:
        return campaign.advise(view) if isinstance(view, Campaign) else super().advise(view)
