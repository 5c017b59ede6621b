"""What the balance benchmarks share: a field of builds, bouts fought on every core, and intervals."""

import gc
from collections import Counter
from functools import cache
from math import sqrt
from multiprocessing import Pool
from typing import NamedTuple

from game.cli.main import COLLECT_AFTER
from game.combat.model.setup import duel
from game.combat.rounds.autoplay import consult, streams
from game.combat.rounds.start import start_bout
from game.fighters.builder import STYLES, Recipe, load_builder
from game.fighters.tables import RACES
from game.rules.dice import SeededDice
from game.rules.intervals import wilson
from game.rules.plugins import load_player
from game.rules.ruleset import Ruleset

_Z = 1.96


class Result(NamedTuple):
    first_won: bool
    """The first fighter of the set-up."""
    mover_won: bool
    rounds: int
    how: str
    lead: float
    """The first fighter's share of Life left, less the second's."""
    chosen: Counter


def share(count, total):
    """With its 95% Wilson interval."""
    low, high = wilson(count, total)
    return f"{count / total:.0%} ({low:.0%}-{high:.0%})"


def median(values):
    """With its 95% interval, from the order statistics."""
    values, n = sorted(values), len(values)
    reach = round(_Z * sqrt(n) / 2)
    return f"{values[n // 2]} ({values[max(0, n // 2 - reach)]}-{values[min(n - 1, n // 2 + reach)]})"


def all_builds(rules, xp, seed):
    """One build of every race in every style."""
    return [
        load_builder()
        .build(
            Recipe(name=f"{race} {style}", race=race, style=style),
            xp,
            rules,
            SeededDice(f"{seed}/{race}/{style}"),
        )
        .sheet
        for race in rules[RACES]
        for style in rules[STYLES]
    ]


def pairings(sheets, count, seed):
    """Shuffled rounds in which everyone fights once."""
    dice, pairs = SeededDice(f"{seed}/pairings"), []
    while len(pairs) < count:
        order = sorted(sheets, key=lambda _: dice.chance())
        pairs += zip(order[::2], order[1::2], strict=False)
    return pairs[:count]


def duels(rules, pairs, seed, players=("veteran", "veteran")):
    return fight_all(rules, [duel(*pair) for pair in pairs], seed, players)


def fight_all(rules, setups, seed, players=("veteran",)):
    return on_every_core(_fight, rules, [(setup, f"{seed}/{n}", players) for n, setup in enumerate(setups)])


def on_every_core(work, rules, jobs):
    """`work(rules, *job)` for each job, in order. A worker keeps one ruleset, and so keeps its caches."""
    with Pool(initializer=_keep, initargs=(work, rules)) as pool:
        return pool.starmap(_run, jobs, chunksize=max(1, min(8, len(jobs) // 16)))


_kept = []


def _keep(work, rules):
    gc.set_threshold(COLLECT_AFTER)
    _kept[:] = work, rules


def _run(*job):
    return _kept[0](_kept[1], *job)


def _player(player):
    """An installed player is given by name."""
    return _installed(player) if isinstance(player, str) else player


_installed = cache(load_player)


def _fight(rules: Ruleset, setup, seed, players):
    dice, thinking = streams(seed)
    bout = start_bout(setup, rules, dice)
    mover, chosen = bout.fighters[bout.order[0]], Counter()
    while bout.asking:
        me = bout.decider
        choice, complaint, _ = consult(_player(players[me.index % len(players)]), bout, thinking)
        assert not complaint, complaint
        chosen.update([choice.verb, *(f"with {extra}" for extra in choice.extras)])
        if choice.verb in ("stance", "transform"):
            chosen[f"{choice.verb} {choice.name}"] += 1
        elif choice.verb == "use":
            chosen[f"use {me.loadout.techniques[choice.name].kind}"] += 1
        bout.apply(choice)
    first, second, outcome = *bout.fighters[:2], bout.outcome
    left = [0 if fighter.fell else fighter.life / fighter.max_life for fighter in (first, second)]
    won = [fighter.name in outcome.winners for fighter in (first, mover)]
    return Result(*won, outcome.rounds, outcome.how, left[0] - left[1], chosen)
