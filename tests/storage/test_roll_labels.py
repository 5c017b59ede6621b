import ast
from pathlib import Path

import game.combat
from game.storage.scenarios.files import ROLL_LABELS


def test_a_scenario_may_script_every_roll_that_the_rules_label():
    labels = {
        argument.value
        for path in Path(game.combat.__file__).parent.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call)
        and ast.unparse(call.func).rpartition(".")[2] in ("roll", "check", "passes", "die", "throw", "faces")
        for argument in call.args
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    }
    assert {"attack", "dodge"} <= labels <= set(ROLL_LABELS)
