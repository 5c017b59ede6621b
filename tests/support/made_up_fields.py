"""Knockouts whose every pairing has a known chance, so that the true title odds can be worked out."""

import random
from itertools import combinations
from statistics import NormalDist

from game.brackets.bracket import Bracket
from game.brackets.knockout import seeding
from game.brackets.pairing_records import Sample
from game.brackets.title_odds import FIRST_RUNS, reusing_pairings


class MadeUpField:
    """`count` is a power of two. No one rating explains the chances, and luck decides a third of a result."""

    def __init__(self, count, seed):
        self._dice = dice = random.Random(seed)
        self.draw = Bracket(tuple(f"F{n}" for n in range(count)))
        strength = {name: dice.gauss(0, 0.5) for name in self.draw.entrants}
        self.edge = {}
        for one, other in combinations(strength, 2):
            self.edge[one, other] = strength[one] - strength[other] + dice.gauss(0, 0.4)
            self.edge[other, one] = -self.edge[one, other]

    def fight(self, pairing):
        luck = self._dice.gauss(0, 1)
        margin = self.edge[pairing] + 0.7 * luck + self._dice.gauss(0, 0.51**0.5)
        return Sample(pairing, pairing[margin < 0], luck)

    def estimated(self, runs):
        first = []

        def winner(match):
            first.append(self.fight(match.fighters))
            return first[-1].winner

        for _ in range(FIRST_RUNS):
            self.draw.played(winner)
        return reusing_pairings(
            self.draw, first, runs, "", lambda wanted: [self.fight(p) for p, n in wanted.items() for _ in n]
        )

    def true_odds(self):
        def past(these, those):
            return {
                one: here
                * sum(there * NormalDist().cdf(self.edge[one, other]) for other, there in those.items())
                for one, here in these.items()
            }

        line = [{self.draw.entrants[seed - 1]: 1.0} for seed in seeding(len(self.draw.entrants))]
        while len(line) > 1:
            line = [past(a, b) | past(b, a) for a, b in zip(line[::2], line[1::2], strict=True)]
        return line[0]
