from collections import Counter

import pytest

from game.rules.dice import NO_CRITICALS, Pool, ScriptedDice, SeededDice
from game.rules.odds import FastDice, distribution


def throw(pool, *faces):
    dice = ScriptedDice(SeededDice(0), {"attack": faces})
    thrown = dice.throw("attack", pool)
    assert dice.miscounts() == []
    return thrown


@pytest.mark.parametrize(
    ("pool", "faces", "successes"),
    [
        pytest.param(Pool(4), [8, 9, 7, 2], 2, id="8 and 9 succeed"),
        pytest.param(Pool(2), [10, 3, 8], 2, id="a 10 adds a die"),
        pytest.param(Pool(1), [10, 10, 10, 4], 3, id="bonus dice chain"),
        pytest.param(Pool(3), [8, 9, 1], 1, id="a 1 cancels a success"),
        pytest.param(Pool(3), [10, 8, 1], 1, id="a 1 takes the 10 first, and its bonus die"),
        pytest.param(Pool(3), [10, 10, 1, 9], 2, id="one 1 leaves the other 10 its die"),
        pytest.param(Pool(2), [10, 8, 1], 1, id="a 1 on a bonus die cancels an earlier success"),
        pytest.param(Pool(3), [1, 1, 8], 0, id="never below 0"),
        pytest.param(Pool(2, cancel=False), [10, 1, 1], 1, id="without cancelling"),
        pytest.param(Pool(2, critical=NO_CRITICALS), [10, 10], 2, id="without criticals"),
        pytest.param(Pool(3, rate=6), [5, 6, 7], 2, id="a lower rate"),
        pytest.param(Pool(1, critical=8), [8, 9, 7], 2, id="a lower critical"),
        pytest.param(Pool(2, rate=9, critical=8), [8, 2], 0, id="a critical must first be a success"),
        pytest.param(Pool(2, reroll=1), [1, 8, 9], 2, id="a reroll comes before cancelling"),
        pytest.param(Pool(2, reroll=1), [1, 8, 1], 0, id="a reroll stands"),
        pytest.param(Pool(1, reroll=1), [1, 10, 1, 8], 2, id="bonus dice are rerolled too"),
        pytest.param(Pool(3, reroll=2), [2, 1, 3, 8, 8], 2, id="rerolling 2s"),
        pytest.param(Pool(0), [], 0, id="no dice"),
    ],
)
def test_counting_successes(pool, faces, successes):
    assert throw(pool, *faces).successes == successes


def test_a_throw_keeps_its_waves_and_what_was_rerolled():
    thrown = throw(Pool(3, reroll=1), 10, 1, 4, 10, 8, 2)
    assert thrown.waves == ((10, 10, 4), (8, 2))
    assert thrown.rerolled == (1,)


def test_the_best_surviving_face_is_the_highest_that_no_1_cancelled():
    assert throw(Pool(3), 10, 8, 1).best_surviving() == 8
    assert throw(Pool(1), 1).best_surviving() == 0


@pytest.mark.parametrize("source", [SeededDice, FastDice])
@pytest.mark.parametrize("pool", [Pool(1), Pool(6), Pool(5, 7, 9, reroll=1), Pool(4, cancel=False)])
def test_thrown_dice_follow_the_exact_odds(source, pool):
    throws, dice = 10_000, source(1)
    seen = Counter(dice.throw("attack", pool).successes for _ in range(throws))
    for successes, chance in enumerate(distribution(pool)[:8]):
        deviation = (throws * chance * (1 - chance)) ** 0.5
        assert abs(seen[successes] - throws * chance) < 4 * deviation + 1


def test_a_seeded_stream_is_the_same_however_it_is_cut_up():
    whole = SeededDice(7).faces("attack", 600)
    dice = SeededDice(7)
    assert [face for _ in range(60) for face in dice.faces("damage", 10)] == whole
    assert SeededDice(7, position=250).faces("attack", 20) == whole[250:270]
    assert SeededDice(8).faces("attack", 600) != whole


def test_a_copy_throws_the_same_dice_and_leaves_the_original_alone():
    dice = ScriptedDice(SeededDice(3), {"attack": [9, 2]})
    twin = dice.copy()
    thrown = (twin.faces("attack", 2), twin.faces("soak", 5))
    assert (dice.faces("attack", 2), dice.faces("soak", 5)) == thrown


def test_a_script_reports_faces_that_were_not_used_exactly():
    dice = ScriptedDice(SeededDice(0), {"attack": [8, 8], "damage": [8, 8]})
    dice.throw("attack", Pool(3))
    dice.throw("damage", Pool(1))
    assert dice.miscounts() == ["attack: 2 given, but 3 thrown", "damage: 2 given, but 1 thrown"]
