"""Two Namekians become one (p.29)."""

from attrs import evolve

from game.fighters.advancement import quote
from game.fighters.allowances import dot_cap, innate_bonus, level_cap
from game.fighters.forms import awakened_levels
from game.fighters.sheet import ATTRIBUTES, SKILLS, Sheet
from game.fighters.stat_names import Stat
from game.fighters.tables import RACES
from game.rules.errors import IllegalChoice
from game.rules.ruleset import Ruleset

_LEVELS_GAINED = 2


def fusion_refusal(host: Sheet, partner: Sheet, library: Ruleset) -> str | None:
    for sheet in (host, partner):
        if not innate_bonus(Stat.FUSION, sheet, library):
            return f"{sheet.name} is no Namekian"
    return f"{host.name} has already fused with {host.fused_with}" if host.fused_with else None


def fuse(host: Sheet, partner: Sheet, library: Ruleset) -> Sheet:
    """The better of each rating and the partner's merits, as far as the host's caps allow."""
    if refusal := fusion_refusal(host, partner, library):
        raise IllegalChoice(refusal)

    def better(stat: str, sheet: Sheet) -> int:
        cap = dot_cap(stat, sheet, library, library[RACES][host.race].skills.get(stat, 0))
        return max(host.dots(stat), min(partner.dots(stat), cap))

    level = min(level_cap(host.path), max(host.power_level, partner.power_level) + _LEVELS_GAINED)
    attributes = {stat: better(stat, host) for stat in ATTRIBUTES}
    fused = evolve(host, attributes=attributes, awakened=awakened_levels(host, library))
    skills = {stat: dots for stat in SKILLS if (dots := better(stat, fused))}
    fused = evolve(fused, skills=skills, power_level=level, fused_with=partner.name)
    for merit in partner.merits:
        lacking = fused.merits.count(merit) < partner.merits.count(merit)
        if lacking and not quote(merit, fused, library, creating=True).refusal:
            fused = evolve(fused, merits=(*fused.merits, merit))
    return fused
