"""The rookie has one habit, which a player can learn to read: close in and throw the biggest thing."""

from ai import campaign
from game.campaign.campaign import Campaign
from game.combat.action import TURN
from game.combat.attack.forecast import forecast
from game.combat.bout import Bout
from game.combat.field import distance
from game.rules.decisions import DECLINE, Advice, Choice, Game


class Rookie:
    def choose(self, view: Game) -> Choice:
        return self.advise(view).choice

    def advise(self, view: Game) -> Advice:
        if isinstance(view, Campaign):
            return Advice(campaign.by_habit(view), "It is what a newcomer would do.")
        assert isinstance(view, Bout)
        me, options = view.decider, view.options()
        for choice in options:
            if choice.verb in ("stand", "escape"):
                return Advice(choice, "Get free first.")
        near = min(view.enemies(me), key=lambda foe: distance(me.square, foe.square), default=me)
        closing = Choice("approach", "", near.name)
        if me.stats["physical_attack"] > me.stats["energy_attack"] and closing in options:
            return Advice(closing, "Close in.")
        blows = [
            (odds.odds.mean, c)
            for c in options
            if c.target in ("", near.name) and (odds := forecast(view, c))
        ]
        if blows:
            return Advice(max(blows)[1], "It is the hardest blow to hand.")
        if view.question.text != TURN:
            return Advice(DECLINE, "Let it pass.")
        for choice in (Choice("surge"), Choice("refresh")) if me.ki < 4 else ():
            if choice in options:
                return Advice(choice, "Ki has run out.")
        return Advice(Choice("end") if Choice("end") in options else options[0], "Nothing is left to do.")
