"""The Life that a house rule adds in a duel or a royale."""

from collections.abc import Sequence

from game.combat.model.setup import Entrant
from game.fighters.innate import resting_profile
from game.fighters.sheet import PATH_CAPS, Sheet
from game.rules.ruleset import Ruleset


def duel_stamina(sheet: Sheet, rules: Ruleset) -> int:
    return rules.dials.duel_life + rules.dials.duel_life_per_path * list(PATH_CAPS).index(sheet.path)


def squad_stamina(sheet: Sheet, rules: Ruleset) -> int:
    return sheet.squad_life * rules.dials.squad_stamina // 100


def life_in_a_duel(sheet: Sheet, rules: Ruleset) -> int:
    return resting_profile(sheet, rules).stats.life + duel_stamina(sheet, rules)


def ring_stamina(sheet: Sheet, entrants: Sequence[Entrant], rules: Ruleset) -> int:
    is_duel = len(entrants) == 2 and not any(entrant.sheet.is_squad for entrant in entrants)
    own = duel_stamina(sheet, rules) if is_duel or rules.dials.stamina_in_every_bout else 0
    sides = {entrant.team or entrant.sheet.name for entrant in entrants if entrant.contender}
    if sheet.is_squad:
        return squad_stamina(sheet, rules)
    return own + rules.dials.royale_life * (len(sides) > 2)
