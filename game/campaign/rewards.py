"""What the hero takes away from a bout: XP, wear, wounds, and the state of the soul."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.campaign import souls
from game.campaign.events import HurtsCarried, XpEarned, ZeniChanged
from game.campaign.records import FightKind
from game.campaign.rivals import clamped
from game.campaign.run import Run
from game.combat.engine.bout import Bout
from game.combat.fighter.conditions import injuries
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.tallies import GEAR_CHANGED, REACHED, WEAR, Tally
from game.fighters.achievement import having_earned
from game.fighters.tables import GEAR
from game.rules.library import Library
from game.rules.parts import Part, total

MOST_WOUNDS = 50
SQUAD_XP = range(5, 16)
_FATIGUE_PAID = 10


def life_lost(me: Combatant) -> int:
    """In percent, as wounds are."""
    return 100 * (me.max_life - me.life) // me.max_life


def earn(run: Run, parts: Iterable[Part]) -> None:
    if paid := tuple(part for part in parts if part.amount):
        run.change(xp=run.hero.xp + total(paid), sheet=having_earned(total(paid), run.hero.sheet, run.rules))
        run.events.append(XpEarned(paid))


def pay(run: Run, zeni: int, cause: str) -> None:
    """To the hero; from the hero if negative."""
    if zeni:
        run.change(zeni=run.hero.zeni + zeni)
        run.events.append(ZeniChanged(zeni, cause))


def session_xp(run: Run, bout: Bout) -> int:
    """The top of the difficulty's range for first place, down to the bottom for last (p.96)."""
    assert bout.outcome is not None
    least, most = run.difficulty.session_xp
    ranking = bout.outcome.ranking
    return most - (most - least) * ranking.index(run.hero.name) // (len(ranking) - 1)


def sparring_xp(run: Run, session: int) -> int:
    return session * run.rules.dials.sparring_share // 100


def lessons(me: Combatant, library: Library) -> Iterator[Part]:
    """XP for hardship: Blood of the Warrior (p.26), and weighted clothing worn throughout (p.72)."""
    fatigue = min(_FATIGUE_PAID, me.count(Tally.FATIGUE_GAINED)) * me.stats.xp_per_fatigue
    yield Part(
        "Blood of the Warrior", fatigue + me.count(REACHED.of(Condition.WOUNDED)) * me.stats.xp_wounded
    )
    for key in me.active.worn:
        if not me.count(GEAR_CHANGED.of(key)):
            yield Part(library[GEAR][key].name, library[GEAR][key].bonus_xp)


def squads_routed(run: Run, bout: Bout) -> Iterator[Part]:
    """Each pays its Menace, within the book's bounds (p.98)."""
    entered = [each for each in bout.fighters if not each.is_follower]
    for foe in entered:
        if foe.sheet.is_squad and foe.fell and (len(entered) == 2 or foe.name in run.felled):
            yield Part(foe.name, clamped(foe.sheet.menace, SQUAD_XP))


def carry_over(run: Run, bout: Bout, kind: FightKind) -> None:
    """An official bout's doctors restore Life. Injuries, wear and what was used up stay as they are."""
    me = bout[run.hero.name]
    left = Counter([*me.active.worn, *me.pack, *(each.gear for each in me.dropped)])
    gear = tuple((Counter(run.hero.sheet.gear) & left).elements())
    gone = Counter(run.hero.sheet.gear) - left
    run.broken = tuple(key for key in gone if run.rules[GEAR][key].kind != "consumable")
    run.rewrite(gear=gear, withered=run.hero.sheet.withered + me.count(Tally.WITHERED))
    run.change(
        sheet=having_earned(me.count(Tally.ACHIEVEMENT), run.hero.sheet, run.rules),
        wounds=0 if kind is FightKind.BOUT else min(MOST_WOUNDS, life_lost(me)),
        injuries=tuple(injuries(bout, me)),
        wear={key: points for key in gear if (points := me.count(WEAR.of(key)))},
    )
    if kind is not FightKind.SPARRING:
        souls.lose_points(run, (run.hero.sheet.soul_points or 0) - me.soul_points, "Spent in the bout")
        souls.judge(run, souls.conduct(run, bout))


def report_hurts(run: Run) -> None:
    if run.hero.wounds or run.hero.injuries:
        run.events.append(HurtsCarried(run.hero.wounds, run.hero.injuries))
