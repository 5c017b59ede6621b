"""For running the tests on the compiled build."""

import pytest

from game.combat.engine import bout

patches_the_engine = pytest.mark.skipif(
    not bout.__file__.endswith(".py"), reason="compiled code does not look its own names up"
)
