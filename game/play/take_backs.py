"""A choice that threw no die, and gave nobody else a say, can be taken back."""

from typing import NamedTuple

from attrs import fields

from game.campaign.campaign import Campaign
from game.combat.engine.bout import Bout
from game.combat.model.events import TurnBegan
from game.combat.model.questions import TURN
from game.combat.model.state import BoutState
from game.play.recording import seeded


class Before(NamedTuple):
    """Clones, from just before a choice."""

    bout: Bout
    campaign: Campaign | None

    def was_free(self, bout: Bout) -> bool:
        """`bout` is as the choice has left it."""
        return (
            self.bout.question.kind == TURN
            and bout.asking == self.bout.asking
            and seeded(bout.dice).position == seeded(self.bout.dice).position
            and not any(isinstance(event, TurnBegan) for event in bout.events)
        )

    def restore(self, bout: Bout, campaign: Campaign | None) -> None:
        """In place, since a recorder and a screen both hold the bout."""
        for each in fields(BoutState):
            setattr(bout, each.name, getattr(self.bout, each.name))
        if campaign and self.campaign:
            campaign.catch_up_with(self.campaign)
            campaign.bout = bout
