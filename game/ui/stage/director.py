"""Chooses the motion for each event."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.combat.model import events as ev
from game.combat.model.grid import distance
from game.fighters.tables import FORMS
from game.rules.decisions import Event
from game.rules.wording_tables import NARRATION
from game.ui.narration import figure
from game.ui.stage.attack_log import AttackLog
from game.ui.stage.blocking import at_rest
from game.ui.stage.motions import attacks, clashes, moments
from game.ui.stage.motions.attacks import Attack, Result
from game.ui.stage.motions.opening import versus
from game.ui.stage.motions.timing import Frames
from game.ui.stage.shot import Shot
from game.ui.stage.tableau import Lock, Tableau, after
from game.ui.stage.wardrobe import Wardrobe

_HEAVY_SHARE = 0.2
_POWERING = ("surge", "power-up", "boost", "rush", "vitae", "cling", "soul-point")
_POSES = {
    "grapple": "grab",
    "drain": "grab",
    "consume": "grab",
    "trip": "sweep",
    "escape": "spread",
    "refresh": "stand",
    "threaten": "palm",
    "transfer": "palm",
    "hold": "coil",
    "break-away": "leap",
}
"""By the verb of a lesser action."""


class Take(NamedTuple):
    """One event on the stage. Many have no shots."""

    shots: Sequence[Shot]
    before: Tableau
    after: Tableau


class Director:
    def __init__(self, wardrobe: Wardrobe, four_zeroes: bool = False) -> None:
        self.wardrobe, self.four_zeroes = wardrobe, four_zeroes
        self.attacks = AttackLog()

    def opening(self, now: Tableau) -> Take:
        shot, (left, right) = at_rest(now, self.wardrobe), now.pair
        if not {left, right} <= {each.name for each in shot.figures}:
            return Take((), now, now)
        billing = f"{len(shot.extras) + 2} in the field" if shot.extras else f"{left}  v  {right}"
        return Take(list(versus(shot.figure(left), shot.figure(right), shot.extras, billing)), now, now)

    def takes(self, now: Tableau, events: Sequence[Event], end: Tableau, moving: bool) -> Iterator[Take]:
        """One for each event, on the way from `now` to `end`. Unless `moving`, none has shots."""
        for name, actor in end.actors.items():
            if actor.leader != name and not (name in now.actors and now.actors[name].standing):
                now = now._replace(actors={**now.actors, name: actor._replace(standing=False)})
        shown: Event | None = None
        for number, event in enumerate(events):
            self.attacks.note(event)
            cast = self._cast(event, now) if moving and event is not shown else []
            staged = now.featuring(*cast)
            later = after(staged, event)
            if isinstance(event, ev.Hit) and event.damage and (shown := _loss(event, events[number:])):
                later = after(later, shown)
            shots = list(self._motion(event, staged, later)) if cast else []
            # Only what is seen may turn the camera.
            before, now = (staged, later) if shots else (now, later._replace(pair=now.pair))
            yield Take(shots, before, now)

    def _cast(self, event: Event, now: Tableau) -> list[str]:
        """Whom it is about. Nobody, if one of them has left the stage."""
        names = [getattr(event, key, "") for key in ("who", "target", "rival", "attacker")]
        names = list(event.winners[:1]) if isinstance(event, ev.BoutEnded) else list(filter(None, names))
        if isinstance(event, ev.Defeated) and event.by in now.actors:
            return [event.who, event.by] if event.who in now.actors and now.actors[event.who].standing else []
        arrives = isinstance(event, ev.Arrived | ev.Summoned)
        present = all(name in now.actors and (arrives or now.actors[name].standing) for name in names)
        return names if present else []

    def _motion(self, event: Event, now: Tableau, later: Tableau) -> Frames:
        match event:
            case ev.Hit():
                return self._attack(now, event.who, event.target, self._result(event, now), event)
            case ev.Missed():
                return self._attack(now, event.who, event.target, Result.MISSED)
            case ev.Deflected():
                return self._attack(now, event.attacker, event.who, Result.DEFLECTED)
            case ev.Acted(verb="get-clear", succeeded=True) if attacker := self.attacks.aiming_at(event.who):
                return self._attack(now.featuring(attacker, event.who), attacker, event.who, Result.MISSED)
            case ev.ClashBegan() | ev.ClashBeat() | ev.Clashed():
                return self._clash(event, now, later)
            case ev.BoutEnded():
                return moments.cheering(at_rest(later, self.wardrobe), event.winners[0])
        return self._moment(event, now, later)

    def _result(self, hit: ev.Hit, now: Tableau) -> Result:
        target = now.actors[hit.target]
        if hit.damage >= min(target.life, _HEAVY_SHARE * target.max_life):
            return Result.HEAVY
        return Result.BLOCKED if target.posture == "guard" or not hit.damage else Result.HIT

    def _attack(self, now: Tableau, by: str, at: str, result: Result, hit: ev.Hit | None = None) -> Frames:
        if not now.actors[by].standing:
            return iter(())
        motion, name = self.attacks.motion_of(now.actors[by].sheet, hit.how if hit else "")
        if name:
            shot = self._apart(now, by, at).closer(4, name)
        else:
            near = motion in (attacks.strike, attacks.combo, attacks.caught)
            shot = at_rest(now, self.wardrobe, (by, at)) if near else self._apart(now, by, at, 3)
        damage = figure(hit.damage, self.four_zeroes) if hit else ""
        gathered = hit is not None and hit.how == "clash"
        figures = shot.figure(by), shot.figure(at)
        return motion(Attack(shot, *figures, result, damage, self.attacks.count, gathered))

    def _apart(self, now: Tableau, first: str, second: str, squares: int = 99) -> Shot:
        """With room between them for something to fly, however near they stand."""
        left, right = (now.actors[name] for name in now.pair)
        (x, y), gap = left.square, distance(left.square, right.square)
        roomy = now.changed(right.name, square=(x + max(gap, squares), y))
        return at_rest(roomy, self.wardrobe, (first, second))

    def _clash(
        self, event: ev.ClashBegan | ev.ClashBeat | ev.Clashed, now: Tableau, later: Tableau
    ) -> Frames:
        shot = self._apart(now, event.who, event.rival).closer(4)
        lock = Lock(event.who, event.rival)
        if now.lock:
            lock = lock._replace(share=now.lock.share if now.lock.first == event.who else 1 - now.lock.share)
        if isinstance(event, ev.ClashBegan):
            yield from clashes.meeting(shot._replace(caption=f"{event.move}  v  {event.rival_move}"), lock)
        elif isinstance(event, ev.ClashBeat):
            yield from clashes.pushing(shot, lock, [later.lock.share if later.lock else lock.share])
        elif not event.winner:
            yield from clashes.scattering(shot, lock)
        else:
            if event.exchanges:
                yield from (each._replace(lands=False) for each in clashes.meeting(shot, lock))
            yield from clashes.pushing(shot, lock, [*_leads(event), float(event.winner == event.who)], 7)

    def _moment(self, event: Event, now: Tableau, later: Tableau) -> Frames:
        who: str = getattr(event, "who", "")
        before, shot = at_rest(now, self.wardrobe), at_rest(later, self.wardrobe, (who,))
        match event:
            case ev.Moved():
                return moments.moving(before, shot, who, event.how in ("knockback", "fall"))
            case ev.WoundUp() | ev.Charged():
                return moments.winding_up(shot._replace(caption=event.move), who, later.actors[who].gathering)
            case ev.Foiled(how="empty"):
                return moments.falling_wide(shot._replace(caption=event.omen), who)
            case ev.WindUpLost(why="broken") | ev.Foiled(how="broken" | "cancelled") | ev.Reverted():
                return moments.fizzling(shot, who)
            case ev.Transformed():
                form = self.wardrobe.rules[FORMS].get(event.form)
                return moments.transforming(before, shot, who, form.name if form else event.form)
            case ev.PhaseBegan():
                return moments.new_phase(shot, who, event.phase, f"{who}: {event.title}")
            case ev.Foretold():
                return moments.foretelling(shot._replace(caption=event.omen), who, event.target or who)
            case ev.Befell(target=""):
                return iter(())
            case ev.Befell():
                return moments.posing(shot._replace(caption=event.omen), who, "spread")
            case ev.GroundChanged():
                other = now.pair[now.pair[0] == now.actors[who].leader]
                under = other if later.actors[other].standing else who
                return moments.covering(before, who, under, event.how == "spread")
            case ev.Arrived() | ev.Summoned():
                return moments.arriving(shot._replace(caption=f"Enter {who}"), who)
            case ev.Said():
                frames = min(50, 14 + len(event.words) // 2)
                return moments.posing(shot._replace(caption=f"“{event.words}”"), who, "palm", frames)
            case ev.RankGained() | ev.AuraChanged(raised=True):
                return moments.powering(shot, who)
            case ev.Damaged() if event.amount:
                return moments.wincing(shot, who, figure(event.amount, self.four_zeroes))
            case ev.Recovered() if event.life:
                return moments.healing(shot, who, figure(event.life, self.four_zeroes))
            case ev.Defeated():
                return _fall(event, self._apart(now, who, who, 4), self._apart(later, who, who, 4))
            case ev.Acted():
                return _lesser(event, shot)
        return self._scene(event, now, who)

    def _scene(self, event: Event, now: Tableau, who: str) -> Frames:
        """An event of a variant's or a pack's gets the set piece that its wording names."""
        row, rival = self.wardrobe.rules[NARRATION].get(type(event).__name__), getattr(event, "rival", "")
        if not (row and row.scene and who):
            return iter(())
        if row.scene == "clash" and rival:
            return clashes.meeting(self._apart(now, who, rival).closer(4), Lock(who, rival))
        shot = at_rest(now, self.wardrobe, (who,))
        if row.scene == "knockout":
            return moments.knocked_out(shot, shot.showing(shot.figure(who).but("down")), who)
        return moments.transforming(shot, shot, who, "")


def _loss(hit: ev.Hit, rest: Sequence[Event]) -> Event | None:
    """What a hit takes is an event of its own, and a boss may lose less than was dealt."""
    return next((each for each in rest if isinstance(each, ev.Damaged) and each.who == hit.target), None)


def _leads(clash: ev.Clashed) -> Iterator[float]:
    """Where the streams meet after each exchange that was rolled, but for the last."""
    lead = 0
    for aim, first, second in clash.exchanges[:-1]:
        lead += (abs(first - aim) < abs(second - aim)) - (abs(first - aim) > abs(second - aim))
        yield 0.5 + 0.16 * lead


def _fall(event: ev.Defeated, before: Shot, shot: Shot) -> Frames:
    if event.how == "ring-out":
        return moments.rung_out(before, shot, event.who)
    if all(each.name != event.who for each in shot.figures):
        return moments.vanishing(before, event.who)
    if event.how == "surrender":
        return moments.posing(before, event.who, "kneel", 14)
    return moments.knocked_out(before, shot, event.who)


def _lesser(event: ev.Acted, shot: Shot) -> Frames:
    if event.verb == "guard":
        return moments.bracing(shot, event.who)
    if event.verb in ("sidestep", "feint"):
        return moments.weaving(shot, event.who)
    if event.verb in _POWERING:
        return moments.powering(shot, event.who)
    return moments.posing(shot, event.who, _POSES[event.verb]) if event.verb in _POSES else iter(())
