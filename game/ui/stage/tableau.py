"""All that the stage knows of one moment. It is read from a bout, and moved on by events between readings."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.combat.model import events as ev
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.setup import Square
from game.combat.model.state import BoutState
from game.combat.model.tallies import written_tally
from game.combat.saga.omens import portents_against
from game.fighters.sheet import Sheet
from game.rules.decisions import Event
from game.rules.wording_tables import GAUGES
from game.ui.stage.backdrop import Setting, setting_of

_POSTURES: dict[str, str] = {Condition.PRONE: "kneel", Condition.BRACED: "guard", Condition.DODGING: "coil"}
_MOST_LEAD = 0.3


class Actor(NamedTuple):
    sheet: Sheet
    team: str
    leader: str
    """Its own name, unless it is a follower."""
    square: Square
    life: int
    max_life: int
    standing: bool
    fell: str
    airborne: bool
    forms: tuple[str, ...]
    aura: bool
    posture: str
    gathering: str
    """The kind of technique that it is winding up or charging."""
    looming: bool
    """It has announced an omen."""
    marked: bool
    on_patch: bool
    won: bool

    @property
    def name(self) -> str:
        return self.sheet.name


class Lock(NamedTuple):
    """Two streams that meet `share` of the way from the first fighter to the second."""

    first: str
    second: str
    share: float = 0.5


class Tableau(NamedTuple):
    setting: Setting
    actors: Mapping[str, Actor]
    pair: tuple[str, str]
    """The two in front, from the left. Neither is a follower."""
    me: str
    lock: Lock | None = None

    def changed(self, name: str, **changes: Any) -> "Tableau":
        return self._replace(actors={**self.actors, name: self.actors[name]._replace(**changes)})

    def featuring(self, *names: str) -> "Tableau":
        """With these in front. One who is alone faces the viewer's fighter, or else an enemy."""
        actors = self.actors
        wanted = list(dict.fromkeys(actors[name].leader for name in names if name in actors))[:2]
        if set(wanted) <= set(self.pair):
            return self
        if len(wanted) == 1:
            others = (actors[name] for name in (self.me, *self.pair, *actors))
            foes = (each.leader for each in others if each.standing and each.team != actors[wanted[0]].team)
            wanted.append(next(foes, self.pair[0]))
        team = actors[self.me].team
        left, right = sorted(wanted, key=lambda n: (n != self.me, actors[n].team != team, actors[n].square))
        return self._replace(pair=(left, right))


def kind_of(sheet: Sheet, move: str) -> str:
    """Of a technique; empty for any other move."""
    return next((each.kind for each in sheet.techniques if each.name == move), "")


def tableau_of(bout: BoutState, me: str, target: str) -> Tableau:
    field = bout.field
    terrain = dict.fromkeys(each.id for each in (*field.terrain.values(), field.floor) if each)
    villain = any(each.sheet.role == "villain" for each in bout.fighters)
    keys = ["ring" if bout.stage.ring else "open", *terrain, *["villain"] * villain, *bout.weather]
    actors = {each.name: _actor(bout, each) for each in bout.fighters}
    setting, pair = setting_of(bout.rules, keys + ["moon"] * bout.moon), (me, actors[target].leader)
    return Tableau(setting, actors, pair, me, _lock(bout))


def _actor(bout: BoutState, fighter: Combatant) -> Actor:
    gathering = ""
    if fighter.wind_up or fighter.charges:
        move = fighter.wind_up.choice.name if fighter.wind_up else fighter.charging
        gathering = kind_of(fighter.sheet, move) or "blast"
    return Actor(
        sheet=fighter.sheet,
        team=fighter.team,
        leader=bout.fighters[fighter.leader].name if fighter.is_follower else fighter.name,
        square=fighter.square,
        life=fighter.life,
        max_life=fighter.max_life,
        standing=fighter.standing,
        fell=fighter.fell,
        airborne=fighter.airborne,
        forms=fighter.active.forms,
        aura=bool(fighter.active.aura),
        posture=next((pose for key, pose in _POSTURES.items() if key in fighter.active.conditions), ""),
        gathering=gathering,
        looming=bool(fighter.omens),
        marked=is_marked(bout, fighter),
        on_patch=any(each.square == fighter.square for each in bout.patches),
        won=bout.outcome is not None and fighter.name in bout.outcome.winners,
    )


def is_marked(bout: BoutState, fighter: Combatant) -> bool:
    return any(
        each.omen.marks_squares and each.catches(bout, fighter) for each in portents_against(bout, fighter)
    )


def _lock(bout: BoutState) -> Lock | None:
    if clash := bout.clash:
        first, second = (bout.fighters[index].name for index in clash.fighters)
        return Lock(first, second, _share(clash.beats))
    tally = written_tally(bout.tally)
    for gauge in bout.rules[GAUGES].values():
        if length := tally.get(gauge.length):
            first, second = (bout.fighters[tally.get(key, 0)].name for key in (gauge.left, gauge.right))
            return Lock(first, second, 0.15 + 0.7 * max(0, min(1, tally.get(gauge.centre, 0) / length)))
    return None


def _share(score: tuple[int, int]) -> float:
    return 0.5 + max(-_MOST_LEAD, min(_MOST_LEAD, 0.22 * (score[0] - score[1])))


def after(now: Tableau, event: Event) -> Tableau:
    """What the event says has changed. The next reading of the bout puts right whatever it does not say."""
    who = now.actors.get(getattr(event, "who", ""))
    if isinstance(event, ev.BoutEnded):
        return now._replace(actors={n: a._replace(won=n in event.winners) for n, a in now.actors.items()})
    if who is None:
        return now
    match event:
        case ev.ClashBegan():
            return now._replace(lock=Lock(event.who, event.rival))
        case ev.ClashBeat():
            return now._replace(lock=Lock(event.who, event.rival, _share(event.score)))
        case ev.Clashed() if event.rival in now.actors:
            return now.changed(event.who, gathering="").changed(event.rival, gathering="")._replace(lock=None)
        case ev.Foretold() if event.squares and event.target in now.actors:
            caught = now.actors[event.target].square in event.squares
            return now.changed(event.who, looming=True).changed(event.target, marked=caught)
        case ev.GroundChanged():
            for name in (each.name for each in now.actors.values() if each.square in event.squares):
                now = now.changed(name, on_patch=event.how == "spread")
            return now
    return now.changed(who.name, **_own_changes(who, event))


def _own_changes(who: Actor, event: Event) -> dict[str, object]:
    match event:
        case ev.Damaged():
            return {"life": event.life}
        case ev.Recovered():
            return {"life": min(who.max_life, who.life + event.life)}
        case ev.Moved():
            return {"square": event.end, "airborne": event.airborne, "marked": False, "on_patch": False}
        case ev.Arrived() | ev.Summoned():
            return {"square": event.at, "standing": True, "fell": ""}
        case ev.Defeated():
            return {"standing": False, "fell": event.how, "airborne": False}
        case ev.Transformed():
            return {"forms": (*who.forms, event.form)}
        case ev.Reverted():
            return {"forms": tuple(each for each in who.forms if each != event.form)}
        case ev.AuraChanged():
            return {"aura": event.raised}
        case ev.WoundUp() | ev.Charged():
            return {"gathering": kind_of(who.sheet, event.move) or "blast"}
        case ev.WindUpLost() | ev.Attacked() | ev.ChargeSlipped(charges=0):
            return {"gathering": ""}
        case ev.Foretold() | ev.Befell() | ev.Foiled():
            return {"looming": isinstance(event, ev.Foretold)}
        case ev.Acted(verb="guard"):
            return {"posture": "guard"}
        case ev.ConditionGained() if event.condition in _POSTURES:
            return {"posture": _POSTURES[event.condition]}
        case ev.ConditionLost() if _POSTURES.get(event.condition) == who.posture:
            return {"posture": ""}
    return {}
