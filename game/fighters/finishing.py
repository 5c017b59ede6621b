"""Makes the rest of a draft's picks, as a fighter of its style would."""

from math import fsum

from game.fighters.builder import STYLES, Style
from game.fighters.creation import CreationStep, Draft, Pick
from game.fighters.sheet import ATTRIBUTE_TREES, SKILL_TREES, Sheet
from game.rules.ruleset import Ruleset


def style_of(sheet: Sheet, rules: Ruleset) -> Style:
    """Its own, or else the one that wants most of the dots which it has."""
    styles = rules[STYLES]

    def fit(style: Style) -> float:
        return fsum(
            weight * sheet.dots(key) for key, weight in style.dots.items() if key != "power-level"
        ) / max(1, fsum(style.dots.values()))

    return styles.get(sheet.style) or max(styles.values(), key=fit)


def finished(draft: Draft) -> Draft:
    style = style_of(draft.sheet, draft.library)
    while step := draft.step:
        picks = [pick for pick in step.picks if not pick.refusal]
        wants = [_want(style, draft.sheet, step, pick) for pick in picks]
        draft = draft.choose(picks[wants.index(max(wants))].key)
    return draft


def _want(style: Style, sheet: Sheet, step: CreationStep, pick: Pick) -> float:
    match step.key:
        case "attribute-tree" | "skill-tree":
            trees = ATTRIBUTE_TREES if step.key == "attribute-tree" else SKILL_TREES
            return fsum(style.dots.get(key, 0) for key in trees[pick.key])
        case "attribute" | "racial-attribute" | "skill" | "racial-skill":
            return style.dots.get(pick.key, 0) / (1 + sheet.dots(pick.key))
        case "merit":
            return style.merits.get(pick.key, 0)
        case "technique":
            return style.kinds.get(pick.key, 0)
        case "size":
            return int(pick.key) in style.sizes
    return 0
