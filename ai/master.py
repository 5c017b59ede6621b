"""The master tries the veteran's best ideas out on clones, and keeps the one that turns out best."""

from itertools import islice
from statistics import fmean

from ai.outlook import Idea, Outlook
from ai.rehearsal import Rehearsal, SteadyDice
from ai.veteran import Veteran, ideas
from game.combat.action import TURN
from game.combat.bout import Bout
from game.fighters.temperaments import LEVEL_HEADED
from game.rules.decisions import Advice

POSITIONS = 360
"""The budget for one decision. Counting positions, not time, lets a seed reproduce a bout."""
_MOST_CANDIDATES = 4
_TRUST = 3
"""A forecast counts for as much as this many rehearsals."""


class Master(Veteran):
    def __init__(self, positions: int = POSITIONS) -> None:
        self.positions = positions

    def fight(self, view: Bout) -> Advice:
        ranked = list(islice(ideas(view, LEVEL_HEADED), _MOST_CANDIDATES))
        best = ranked[0]
        if len(ranked) > 1 and view.question.text == TURN:
            look = Outlook(view, temperament=LEVEL_HEADED)
            # Its temperament still shows, in that the choice it would favour always gets a hearing.
            favourite = next(ideas(view))
            near = [idea for idea in ranked if idea.worth >= best.worth - 0.5 * (look.output + look.peril)]
            if favourite.choice not in [idea.choice for idea in near]:
                near[_MOST_CANDIDATES - 1 :] = [favourite._replace(worth=near[-1].worth)]
            if len(near) > 1:
                best = self._search(look, near)
        return Advice(best.choice, best.reason)

    def _search(self, look: Outlook, candidates: list[Idea]) -> Idea:
        """Every candidate meets the same dice, and the worst drops out as the budget is spent."""
        view, rehearsal = look.bout, Rehearsal(look)
        # A turn's first choice settles most of its plan, and a crowd makes each position dearer.
        budget = self.positions // (3 if view.decider.acted else 1) // (1 if look.duelling else 2)
        results: dict[Idea, list[float]] = {idea: [] for idea in candidates}

        def standing(idea: Idea) -> float:
            tried = results[idea]
            return (len(tried) * fmean(tried) + _TRUST * idea.worth) / (len(tried) + _TRUST)

        field = len(candidates)
        while rehearsal.positions < budget:
            seed = view.dice.chance()
            for idea in candidates:
                results[idea].append(rehearsal.worth_of(idea.choice, SteadyDice(seed)))
            if len(candidates) > 2 and rehearsal.positions * field > budget * (field - len(candidates) + 1):
                candidates.remove(min(candidates, key=standing))
        return max(candidates, key=standing)
