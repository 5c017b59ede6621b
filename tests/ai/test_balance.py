"""The widest bands of `arena`'s balance. `benchmarks/balance.py` measures them properly."""

from statistics import median

from ai.players.veteran import Veteran
from game.combat.model.setup import duel
from game.combat.rounds.autoplay import play_out
from game.fighters.roster import characters, roster_sheet
from game.rules.ruleset import load_ruleset

ARENA = load_ruleset("arena")


def test_duels_between_veterans_end_in_a_knockout_in_four_to_eight_rounds():
    sheets = [roster_sheet(each.id, 50, ARENA) for each in characters(ARENA, "hero")]
    outcomes = [
        play_out(duel(*pair), ARENA, seed, {sheet.name: Veteran() for sheet in pair}).outcome
        for seed, pair in enumerate(zip(sheets, [*sheets[1:], sheets[0]], strict=True))
    ]
    assert 4 <= median(outcome.rounds for outcome in outcomes) <= 8
    assert sum(outcome.how == "decision" for outcome in outcomes) <= len(outcomes) // 4
    assert sum(outcome.rounds == 1 for outcome in outcomes) <= 1
