import json

import pytest

from game.combat.attack.forecast import forecast
from game.combat.engine.snapshot import restore, snapshot
from game.combat.model.events import Hit
from game.rules.decisions import DECLINE
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset
from game.ui.narration import Narrator
from tests.support.blasters import BEAMS, STYLES
from tests.support.chaos import random_play, wild_setup
from tests.support.mat import Mat, hits


@pytest.mark.parametrize("variant", ["beam-battles", "martial-styles"])
def test_random_play_can_be_told_and_saved(variant):
    rules = load_ruleset("arena", [variant])
    for seed in range(10, 16):
        narrator = Narrator(rules)
        for count, (bout, _) in enumerate(random_play(wild_setup(seed, rules), rules, seed)):
            assert not any("{" in line for line in narrator.transcript(bout.events))
            if count % 100 == 50:
                twin = restore(json.loads(json.dumps(snapshot(bout))), rules, bout.dice)
                assert twin.options() == bout.options()


@pytest.mark.parametrize(
    ("rules", "shield", "attack"),
    [
        (BEAMS, "deflection 6 Bo", "wave 18 Aya with homing-4, deadly-2"),
        (BEAMS, "deflection 2 Bo", "blast Aya"),
        (STYLES, "deflection-field 50", "power-attack 200 Aya with homing"),
    ],
)
def test_a_preview_is_true_to_what_then_happens(rules, shield, attack):
    mat = Mat({"barrier": 3}, {"at": (8, 3)}, rules=rules).play(shield, "end", power=hits(5, 17))
    choice, dice, runs = mat.bout.read(attack), SeededDice("previews"), 1000
    odds, taken = forecast(mat.bout, choice).odds, []
    for _ in range(runs):
        bout = mat.bout.clone()
        bout.dice = dice
        events = [*bout.apply(choice)]
        while bout.decision and bout.decision.optional:
            events += bout.apply(DECLINE)
        taken.append(sum(e.damage for e in events if isinstance(e, Hit) and e.target == "Aya"))
    spread = (sum(amount**2 * chance for amount, chance in odds.damage) - odds.mean**2) ** 0.5
    assert sum(taken) / runs == pytest.approx(odds.mean, abs=3.5 * spread / runs**0.5)
    assert sum(map(bool, taken)) / runs == pytest.approx(odds.at_least(1), abs=0.055)
