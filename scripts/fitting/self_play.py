"""Plays duels in which the master now and then tries its second thoughts, and notes what came of them."""

from functools import cache
from math import exp
from random import Random
from typing import NamedTuple

from ai.evaluation.afterstates import afterstate
from ai.evaluation.assessment import Assessment
from ai.evaluation.network import Evaluation, Figures
from ai.evaluation.position import side_of
from ai.players.candidates import Candidate
from ai.players.lookahead import worths_of
from ai.players.master import Master
from ai.players.veteran import Veteran
from game.combat.engine.bout import Bout
from game.combat.model.questions import DecisionKind
from game.combat.model.setup import Setup, duel
from game.combat.rounds.autoplay import streams
from game.combat.rounds.start import start_bout
from game.fighters.builder import Recipe, load_builder
from game.fighters.roster import characters, roster_sheet
from game.fighters.sheet import Sheet
from game.rules.decisions import Choice
from game.rules.dice import Dice, SeededDice
from game.rules.odds import FastDice
from game.rules.ruleset import load_ruleset

THROWS = 4
"""A step that takes dice is thrown so many times, and judged by the mean, to take most of the luck out."""
_CURIOSITY = 0.12
"""A choice that seems so much worse than the best is tried about a third as often."""
_XP = (0, 50, 50, 100, 200, 200, 350)
_STRANGERS = 60
_VETERAN = Veteran()

Outlook = tuple[Figures, Figures] | float
"""How each of the two stands; or, once it is over, the first one's share of the win."""


class Trial(NamedTuple):
    """A lot drawn between the choice that seemed best and one other."""

    position: Figures
    best: Figures
    other: Figures
    chance: float
    tried: bool


class Step(NamedTuple):
    who: int
    trial: Trial | None
    outlooks: list[Outlook]
    """After the choice, for each throw. Play went on from the first."""


class Duel(NamedTuple):
    opening: Outlook
    steps: list[Step]


class Explorer(Master):
    def __init__(self, fitted: Evaluation, seed: str) -> None:
        super().__init__()
        self._fitted, self._random = fitted, Random(seed)
        self.trial: Trial | None = None

    def pick(self, look: Assessment, position: Figures, found: list[Candidate]) -> Candidate:
        worths = worths_of(self._fitted, look, position, found)
        top = max(worths)
        best = found[worths.index(top)]
        others = [
            (each, exp((n - top) / _CURIOSITY))
            for each, n in zip(found, worths, strict=True)
            if each is not best
        ]
        other, promise = self._random.choices(others, [0.03 + promise for _, promise in others])[0]
        chance = 0.08 + 0.37 * promise
        self.trial = Trial(position, best.figures, other.figures, chance, self._random.random() < chance)
        return other if self.trial.tried else best


class _WatchedDice(FastDice):
    used = False

    def chance(self) -> float:
        self.used = True
        return super().chance()

    _TOTAL_ONLY = frozenset[str]()


@cache
def _fighter(rules_name: str, key: str, xp: int) -> Sheet:
    """A number stands for a generated fighter."""
    rules = load_ruleset(rules_name)
    if key.isdigit():
        return load_builder().build(Recipe(), xp, rules, SeededDice(f"fit/{key}")).sheet
    return roster_sheet(key, xp, rules)


def _setup(rules_name: str, random: Random) -> Setup:
    """Most are mirror bouts, since close ones teach most. A few have a villain, for the chance to win."""
    rules, xp = load_ruleset(rules_name), random.choice(_XP)
    heroes, villains = ([each.id for each in characters(rules, role)] for role in ("hero", "villain"))

    def anyone() -> str:
        return (
            random.choice(heroes) if random.random() < 0.75 else str(random.randrange(_STRANGERS) * 1000 + xp)
        )

    first, lot = anyone(), random.random()
    second = first if lot < 0.7 else anyone() if lot < 0.95 else random.choice(villains)
    return duel(_fighter(rules_name, first, xp), _fighter(rules_name, second, xp))


class _Table:
    """One duel's players, and the dice that they think with."""

    def __init__(self, players: list[Veteran], thinking: Dice) -> None:
        self._players, self._thinking = players, thinking

    def choose(self, bout: Bout) -> Choice:
        return self._players[bout.question.who].choose(bout.view(self._thinking))

    def outlook(self, bout: Bout) -> Outlook:
        first, second = bout.fighters[:2]
        if bout.outcome:
            return 0.5 + (first.name in bout.outcome.winners) / 2 - (second.name in bout.outcome.winners) / 2
        masters = [isinstance(player, Master) for player in self._players]
        return side_of(bout, first, second, masters[0]), side_of(bout, second, first, masters[1])

    def advance(self, bout: Bout, choice: Choice) -> Outlook:
        """Past any question that comes in the middle of a roll."""
        bout.legal = (choice,)
        bout.apply(choice)
        while bout.asking and bout.asking.kind in (DecisionKind.LUCKY, DecisionKind.DEMISE):
            bout.apply(_VETERAN.choose(bout.view(self._thinking)))
        return self.outlook(bout)

    def rethrown(self, bout: Bout, choice: Choice) -> list[Outlook]:
        dice, outlooks = _WatchedDice(self._thinking.chance()), []
        for _ in range(THROWS - 1):
            twin = bout.clone()
            twin.dice = dice
            outlooks.append(self.advance(twin, choice))
            if not dice.used:
                return []
        return outlooks


def _players(explorer: Explorer, has_boss: bool, random: Random) -> list[Veteran]:
    """Mostly against a veteran. Two veterans teach the coach's chances, and two masters keep it honest."""
    pairs: list[list[Veteran]] = [[explorer, _VETERAN], [explorer, explorer], [_VETERAN, _VETERAN]]
    pair = pairs[-1] if has_boss else random.choices(pairs, (82, 10, 8))[0]
    return random.sample(pair, 2)


def play(rules_name: str, fitted: Evaluation, seed: str) -> Duel:
    random, (dice, thinking) = Random(seed), streams(seed)
    bout = start_bout(_setup(rules_name, random), load_ruleset(rules_name), dice)
    bout.is_simulated = True
    explorer = Explorer(fitted, seed)
    table = _Table(_players(explorer, any(each.loadout.phases for each in bout.fighters), random), thinking)
    played = Duel(table.outlook(bout), [])
    while bout.asking:
        who, explorer.trial = bout.asking.who, None
        choice = table.choose(bout)
        others = table.rethrown(bout, choice)
        trial = explorer.trial
        if trial and others and (after := afterstate(bout, choice)):
            # The master judges positions like this one, so the fit must meet them.
            played.steps.append(Step(who, trial, [table.outlook(after)]))
            trial = None
        played.steps.append(Step(who, trial, [table.advance(bout, choice), *others]))
    return played
