"""Exposure to weather, Terrain Tests and lightning (p.100-101)."""

from game.combat.battleground.generation import roll_weather
from game.combat.engine.hooks import WALKED
from game.combat.fighter.checks import die, passes, roll
from game.combat.fighter.conditions import gain
from game.combat.fighter.meters import hurt
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import Acted, WeatherChanged
from game.combat.model.state import BoutState
from game.combat.model.tables import WEATHER
from game.combat.model.tallies import RESISTED
from game.fighters.stat_names import Stat
from game.rules.dice import Pool
from game.rules.parts import Part

_LIGHTNING_DICE = 5
_LIGHTNING_VALUE = 5


def expose(bout: BoutState, me: Combatant, together: bool = False) -> None:
    """Test against each weather not yet met, or once against the worst of them. A pass lasts the bout."""
    present = [bout.rules[WEATHER][key] for key in bout.weather]
    harsh = [] if me.stats.weatherproof else [weather for weather in present if weather.dc]
    new = [weather for weather in harsh if RESISTED.of(weather.id) not in me.tally]
    for group in [new] if together and new else [[weather] for weather in new]:
        worst = max(group, key=lambda weather: weather.dc)
        resisted = passes(bout, me, Stat.TERRAIN, 1 + worst.dc)
        bout.events.append(Acted(me.name, "resist", worst.id, succeeded=resisted))
        me.tally |= {RESISTED.of(weather.id): int(resisted) for weather in group}
    felt = [w.id for w in present if not w.dc or (w in harsh and not me.count(RESISTED.of(w.id)))]
    me.set_active(weather=tuple(felt))


def churn(bout: BoutState) -> None:
    """A Cataclysm draws new weather every round."""
    if count := max(bout.rules[WEATHER][key].churns for key in bout.stage.weather or ("clear",)):
        bout.weather = roll_weather(bout.dice, bout.rules, count)
        bout.events.append(WeatherChanged(bout.weather))
        for fighter in bout.standing():
            expose(bout, fighter, together=True)


def lightning(bout: BoutState) -> None:
    table = bout.rules[WEATHER]
    if bout.round % 2 or not any(table[key].lightning for key in bout.weather):
        return
    exposed = [f for f in bout.standing() if any(table[key].lightning for key in f.active.weather)]
    if exposed:
        victim = exposed[bout.dice.pick(len(exposed))]
        if die(bout, victim, "storm") <= 2:
            dice = max(1, _LIGHTNING_DICE - victim.defense)
            parts = (Part("lightning", _LIGHTNING_DICE), Part("Defense", dice - _LIGHTNING_DICE))
            successes = roll(bout, victim, "lightning", Pool(dice), parts).successes
            hurt(bout, victim, successes * _LIGHTNING_VALUE, "lightning")


def footing_dc(bout: BoutState, me: Combatant) -> int:
    """Of the Terrain Test that a walk or a dash would take, or 0."""
    return 1 + bout.rules[WEATHER]["ice"].dc if "ice" in me.profile.hooks and not me.airborne else 0


@WALKED.hook("ice")
def _slip(bout: BoutState, me: Combatant) -> None:
    if not passes(bout, me, Stat.TERRAIN, footing_dc(bout, me)):
        gain(bout, me, Condition.PRONE)
