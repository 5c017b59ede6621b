"""Mats for the variants with measured blasts."""

from game.rules.ruleset import load_ruleset
from tests.support.mat import Mat, hits

# At 3 damage a Ki, a blast's figures cannot be mistaken for those of the book's attacks, which count 2.
_STRONGER = [{"blast-scales": {"scale": {"value_percent": 60}}}]
BEAMS = load_ruleset("book", ["beam-battles"], _STRONGER)
STYLES = load_ruleset("book", ["martial-styles"], _STRONGER)

# Life 400, Ki 270, Influx 40: no test here reaches a threshold. 32 Power dice and 102 Body dice.
# A blast hits with 4 dice after Defense, and each Ki of it deals 3.
BLASTER = {"power_level": 9, "power": 12, "stamina": 40, "constitution": 40}
POWER_DICE, BODY_DICE = 32, 102
HIT, MISS = hits(1, 4), hits(0, 4)


class TypingMat(Mat):
    """A reaction may name an amount that is not on the menu."""

    def _answers(self, text):
        return any(choice.verb == text.split()[0] for choice in self.bout.options())


def red(x, y):
    """One side's fighters do not flank each other."""
    return {"at": (x, y), "team": "red"}


def blasters(rules, *changes, **stage):
    """Two by default, four squares apart, so that nobody is in melee."""
    changes = [*changes, {}, {}][: max(2, len(changes))]
    placed = [{**BLASTER, "at": (1 + 4 * n, 3), **each} for n, each in enumerate(changes)]
    return TypingMat(*placed, rules=rules, **stage)


def power(*successes):
    """The faces of one Power test after another."""
    return [face for count in successes for face in hits(count, POWER_DICE)]


def lost(fighter):
    return fighter.max_life - fighter.life
