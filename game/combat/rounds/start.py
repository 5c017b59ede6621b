"""Turns a set-up into a bout that is waiting for its first decision."""

from collections import Counter
from collections.abc import Iterator

from game.combat.battleground.generation import starting_squares
from game.combat.engine.bout import Bout
from game.combat.fighter.conditions import gain
from game.combat.fighter.forms import enter
from game.combat.fighter.ring_stamina import ring_stamina
from game.combat.fighter.thresholds import level
from game.combat.model.combatant import Combatant
from game.combat.model.grid import Field, field_for
from game.combat.model.loadout import ActiveEffects, loadout_for
from game.combat.model.setup import Entrant, Setup, Square
from game.combat.model.steps import OpenBout
from game.combat.model.tables import CONDITIONS
from game.combat.model.tallies import INSIGHT, WEAR
from game.fighters.equipment import default_worn
from game.rules import limits
from game.rules.dice import Dice
from game.rules.errors import UserError, unknown
from game.rules.ids import ConditionId
from game.rules.ruleset import Ruleset


def start_bout(setup: Setup, rules: Ruleset, dice: Dice, *, is_simulated: bool = False) -> Bout:
    """The opening events, up to the first decision, are in the bout's `events`."""
    entrants, stage = setup.entrants, setup.stage
    field = field_for(stage.ground, rules)
    if problems := list(_problems(setup, field)):
        raise UserError(*problems)
    sides = len({entrant.team or entrant.sheet.name for entrant in entrants if entrant.contender})
    names = {entrant.sheet.name: index for index, entrant in enumerate(entrants)}
    fighters = [
        combatant_for(entrant, names, square, rules, ring_stamina(entrant.sheet, entrants, rules))
        for entrant, square in zip(entrants, starting_squares(entrants, field), strict=True)
    ]
    bout = Bout(rules, stage, field, dice, fighters, names, sides, stage.weather, stage.moon)
    bout.is_simulated = is_simulated
    bout.push(OpenBout())
    for fighter, entrant in zip(fighters, entrants, strict=True):
        for key in entrant.form:
            enter(bout, fighter, key)
        if entrant.stance:
            fighter.set_active(stance=entrant.stance)
        for condition in entrant.conditions:
            gain(bout, fighter, ConditionId(condition))
    bout.run()
    return bout


def combatant_for(
    entrant: Entrant, names: dict[str, int], square: Square, rules: Ruleset, stamina: int
) -> Combatant:
    sheet = entrant.sheet
    loadout = loadout_for(sheet, rules, stamina)
    active = ActiveEffects(worn=default_worn(sheet.gear, rules))
    profile = loadout.profile(active)
    max_life, max_ki = profile.stats.life, profile.stats.ki
    life = max_life if entrant.life is None else entrant.life
    ki = max_ki if entrant.ki is None else entrant.ki
    if not (0 < life <= max_life and 0 <= ki <= max_ki):
        raise UserError(f"{sheet.name} must start with 1 to {max_life} Life and 0 to {max_ki} Ki")
    floored = any(rules[CONDITIONS][key].falls for key in entrant.conditions)
    fighter = Combatant(
        loadout,
        profile,
        profile.stats,
        index=names[sheet.name],
        name=sheet.name,
        team=entrant.team or sheet.name,
        square=square,
        life=life,
        max_life=max_life,
        ki=ki,
        max_ki=max_ki,
        active=active,
        pack=tuple((Counter(sheet.gear) - Counter(active.worn)).elements()),
        soul_points=sheet.soul_points or 0,
        contender=entrant.contender,
        arrives=entrant.arrives,
        airborne=entrant.airborne and profile.stats.flight > 0 and not floored,
        fatigue=entrant.fatigue,
        shaken=False,
    )
    if not profile.stats.no_thresholds:
        # Someone who starts hurt owes no check until their turn, and suffers nothing until then.
        fighter.life_level = level(life, max_life, profile.stats.life_thresholds)
        fighter.ki_level = level(ki, max_ki, profile.stats.ki_thresholds)
        fighter.steady = True
    fighter.tally |= {WEAR.of(key): points for key, points in entrant.wear.items()}
    fighter.tally |= {INSIGHT.of(names[name]): n for name, n in entrant.scouted.items() if name in names}
    return fighter


def _problems(setup: Setup, field: Field) -> Iterator[str]:
    entrants, stage = setup.entrants, setup.stage
    names = [entrant.sheet.name for entrant in entrants]
    teams = list(dict.fromkeys(e.team or e.sheet.name for e in entrants if e.contender))
    if len(entrants) > min(limits.FIGHTERS, len(field.open)):
        yield f"this field holds at most {min(limits.FIGHTERS, len(field.open))} fighters"
        return
    if len(teams) <= stage.survivors:
        yield f"a bout needs at least {stage.survivors + 1} sides"
    yield from (f"two fighters are named {name!r}" for name, n in Counter(names).items() if n > 1)
    squares = [entrant.at for entrant in entrants if entrant.at is not None and entrant.arrives <= 1]
    yield from (f"two fighters start at {list(at)}" for at, n in Counter(squares).items() if n > 1)
    for entrant in entrants:
        if entrant.at is not None and entrant.at not in field.open:
            yield f"{entrant.sheet.name} starts at {list(entrant.at)}, which is off the field or blocked"
    named = [*stage.order, *([stage.goal.protect] if stage.goal and stage.goal.protect else [])]
    yield from (unknown("fighter", name, names) for name in named if name not in names)
    sides = [side for side in (stage.ambush, stage.goal.team if stage.goal else "") if side]
    yield from (unknown("team", side, teams) for side in sides if side not in teams)
