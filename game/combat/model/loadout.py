"""What only a boss's phase changes about a fighter in a bout, and the caches that its clones share."""

from enum import ReprEnum
from functools import lru_cache
from typing import NamedTuple

from attrs import evolve

from game.combat.model.move import MOVES, Move, with_extras
from game.combat.model.tables import CONDITIONS, STANCES, WEATHER
from game.fighters.equipment import equipment_effects
from game.fighters.forms import mastery_of
from game.fighters.innate import innate_effects, known_forms, without_lapsed
from game.fighters.playbooks import playbook_of
from game.fighters.profile import Profile, profile_of
from game.fighters.sheet import ATTRIBUTES, PATH_CAPS, Sheet
from game.fighters.stat_names import Stat
from game.fighters.tables import FORMS
from game.fighters.techniques import KINDS
from game.rules.decisions import Choice
from game.rules.effects import Effect
from game.rules.ids import ConditionId, EffectId, ShiftId, StatId
from game.rules.ruleset import Ruleset

_TRANSFORMED = Effect(name="transformed", modifiers={Stat.FATIGUE_GRACE: 2})
_BY_THE_PLAYBOOK = Effect(name="playbook", hooks=("boss-phases", "followers", "omens"))
# Its phases choose its forms and hold them. A Death Attack would be a move that nothing announced.
_BOSS = Effect(name="Boss", modifiers={Stat.STRESS: 20}, caps={Stat.DEATH_ATTACK: 0}, forbids=("transform",))


class BookShift(ShiftId, ReprEnum):
    ATTACK_BOOST = "attack-boost"
    AURA_BOOST = "aura-boost"
    STAT_DRAIN = "stat-drain"
    EMPOWER = "empower"
    EXPERTISE = "expertise"


class Shift(NamedTuple):
    """A passing change to one stat, of a size that is only known in play."""

    id: EffectId
    source: str
    stat: StatId
    amount: int


class ActiveEffects(NamedTuple):
    """All that bears on a fighter's figures at one moment."""

    stance: str = "battle"
    conditions: tuple[ConditionId, ...] = ()
    thresholds: tuple[ConditionId, ...] = ()
    """Those whose penalties apply."""
    forms: tuple[str, ...] = ()
    aura: str = ""
    worn: tuple[str, ...] = ()
    weather: tuple[str, ...] = ()
    shifts: tuple[Shift, ...] = ()


class Loadout:
    def __init__(self, sheet: Sheet, rules: Ruleset, stamina: int, boss_phase: int = 1) -> None:
        self.sheet = sheet
        self.rules = rules
        self.stamina = stamina
        self.boss_phase = boss_phase
        self.cap = PATH_CAPS[sheet.path]
        self.techniques = {technique.name: technique for technique in sheet.techniques}
        self.families = {t.name: rules[KINDS][t.kind].family for t in sheet.techniques}
        self.forms = {key: mastery_of(key, sheet, rules) for key in known_forms(sheet, rules)}
        self._innate = [*innate_effects(sheet, rules), *rules.amendments]
        if stamina:
            self._innate.append(Effect(name="Ring stamina", modifiers={Stat.LIFE: stamina}))
        self.playbook = playbook_of(sheet, rules)
        self.phases = tuple(self.playbook.phases.values()) if self.playbook else ()
        if self.playbook:
            self._innate += [_BY_THE_PLAYBOOK, self.playbook, *self.phases[boss_phase - 1 : boss_phase]]
        if self.phases:
            self._innate.append(_BOSS)
        self.bare = profile_of(sheet, self._innate, rules)
        self.whole = self
        """Without a mask. An enemy may ask it only about what the mask shows."""
        self._moves: dict[Choice, Move] = {}
        self._masks: dict[tuple[tuple[str, ...], int], Loadout] = {}

    def profile(self, active: ActiveEffects) -> Profile:
        return _profile(self.whole, active)

    def drained_by(self, shifts: tuple[Shift, ...]) -> "Loadout":
        """Without the merits and powers whose prerequisites these shifts have taken away (p.40)."""
        shifts = tuple([shift for shift in shifts if shift.stat in ATTRIBUTES])
        if not any(shift.amount < 0 for shift in shifts):
            return self
        drained = self.bare.under([*map(_shift_effect, shifts)])
        sheet = without_lapsed(self.sheet, self.bare.figures, drained.figures, self.rules)
        return self if sheet == self.sheet else loadout_for(sheet, self.rules, self.stamina, self.boss_phase)

    def _settled_effects(self, active: ActiveEffects) -> list[Effect]:
        effects = equipment_effects(active.worn, self.bare.stats, self.rules)
        effects += [self.forms[key].effect for key in active.forms]
        if any(self.forms[key].form.kind == "alternate" for key in active.forms):
            effects.append(_TRANSFORMED)
        if active.aura:
            aura = self.move(Choice("use", active.aura))
            effects.append(Effect(name=aura.name, modifiers=aura.modifiers))
            effects += [_behaviour(each) for each in aura.effects if each.hooks or each.triggers]
        effects.append(self.rules[STANCES][active.stance])
        return effects + [self.rules[WEATHER][key] for key in active.weather]

    def move(self, choice: Choice) -> Move:
        try:
            return self._moves[choice]
        except KeyError:
            move = self._moves[choice] = _move(self, choice.verb, choice.name, choice.extras)
            return move

    def masked(self, shown: tuple[str, ...], insight: int) -> "Loadout":
        """This fighter as an enemy knows it. `insight` 1 sees its techniques, 2 everything."""
        if insight >= 2:
            return self
        if (mask := self._masks.get((shown, insight))) is None:
            sheet = self.sheet
            forms = tuple(k for k in sheet.forms if k in shown or self.rules[FORMS][k].kind == "lasting")
            known = evolve(
                sheet,
                techniques=tuple(t for t in sheet.techniques if insight or t.name in shown),
                forms=forms,
                improvements={key: ranks for key, ranks in sheet.improvements.items() if key in shown},
                gear=(),
            )
            mask = self._masks[shown, insight] = (
                self if known == sheet else Loadout(known, self.rules, self.stamina)
            )
            # Whatever bears on a fighter is public, so a mask has the same figures.
            mask.whole = self.whole
        return mask


def _behaviour(option: Effect) -> Effect:
    """An aura's modifiers are shown as one sum, but each option keeps its own hooks and triggers."""
    return Effect(
        id=option.id,
        name=option.name,
        hooks=option.hooks,
        parameters=option.parameters,
        triggers=option.triggers,
    )


@lru_cache(maxsize=2048)
def _move(loadout: Loadout, verb: str, name: str, extras: tuple[str, ...]) -> Move:
    sheet, rules = loadout.sheet, loadout.rules
    if extras:
        return with_extras(_move(loadout, verb, name, ()), extras, sheet, rules)
    return MOVES[verb](sheet, rules, name)


@lru_cache(maxsize=512)
def _shift_effect(shift: Shift) -> Effect:
    return Effect(name=shift.source, modifiers={shift.stat: shift.amount})


@lru_cache(maxsize=4096)
def _profile(loadout: Loadout, active: ActiveEffects) -> Profile:
    """Built in layers, the most fleeting last, so that a change leaves the layers below it to be reused."""
    if active.shifts:
        unshifted = _profile(loadout.drained_by(active.shifts), active._replace(shifts=()))
        return unshifted.under([*map(_shift_effect, active.shifts)])
    if passing := active.conditions + active.thresholds:
        settled = _profile(loadout, active._replace(conditions=(), thresholds=()))
        return settled.under([loadout.rules[CONDITIONS][key] for key in passing])
    return loadout.bare.under(loadout._settled_effects(active))


@lru_cache(maxsize=64)
def loadout_for(sheet: Sheet, rules: Ruleset, stamina: int, boss_phase: int = 1) -> Loadout:
    return Loadout(sheet, rules, stamina, boss_phase)
