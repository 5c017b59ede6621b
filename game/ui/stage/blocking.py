"""Where everyone stands, and how, while nothing is happening."""

from collections.abc import Iterator

from game.combat.model.grid import distance
from game.ui.stage import effects as fx
from game.ui.stage.canvas import WHITE, noise
from game.ui.stage.shot import Effect, Figure, Shot, Spot
from game.ui.stage.tableau import Actor, Tableau
from game.ui.stage.wardrobe import Wardrobe

IN_REACH = 7.5
"""How far from the middle each of two fighters in melee stands."""
GATHERING = {"physical": "coil", "sphere": "raise", "blast": "palm", "explosion": "crouch", "beam": "gather"}
"""The pose in which each kind of technique is wound up. A pack's own kind is drawn as a beam."""
_FARTHEST = 6
_SQUAD_SIZE, _FOLLOWER_SIZE = 0.8, 0.66
_MOST_EXTRAS = 8


def at_rest(now: Tableau, wardrobe: Wardrobe, busy: tuple[str, ...] = ()) -> Shot:
    """Those who are `busy` hold nothing, since a motion is about to pose them."""
    left, right = (now.actors[name] for name in now.pair)
    apart = min(1.0, max(0, distance(left.square, right.square) - 1) / _FARTHEST) ** 0.7
    lock = now.lock if now.lock and set(now.lock[:2]) == set(now.pair) else None
    lock = lock if left.standing and right.standing else None
    behind = [_depth(now, name) * (not lock) for name in now.pair]
    apart = 1 if lock else apart * (0.45 if any(behind) else 1)
    # Both give way a little, so that those who stand behind one of them are in view.
    spots = [Spot(side * apart, side * IN_REACH + (behind[0] - behind[1]) / 3) for side in (-1, 1)]
    figures = [*_corner(now, wardrobe, -1, spots[0]), *_corner(now, wardrobe, 1, spots[1])]
    shot = Shot(now.setting, figures, extras=list(_extras(now, wardrobe)))
    for figure in figures:
        actor = now.actors[figure.name]
        if actor.on_patch:
            shot = shot.over(fx.patch(figure.at, 9, fx.ICE))
        if actor.standing and actor.looming:
            shot = shot.over(fx.rising(figure.at, 9, fx.RED))
        if actor.standing and not lock and actor.name not in busy:
            shot = shot.showing(*_held(actor, figure))
    return locked(shot, *lock) if lock and not busy else shot


def _followers(now: Tableau, leader: str) -> list[tuple[Actor, int]]:
    """Each with how far behind its leader it stands."""
    followers = [each for each in now.actors.values() if each.standing and each.leader == leader != each.name]
    first = 24 if now.actors[leader].sheet.is_squad else 14
    return [(each, first + 8 * rank) for rank, each in enumerate(followers)]


def _depth(now: Tableau, leader: str) -> int:
    own = 12 * now.actors[leader].sheet.is_squad
    return min(30, max([own, *(back + 4 for _, back in _followers(now, leader))]))


def _corner(now: Tableau, wardrobe: Wardrobe, side: int, spot: Spot) -> Iterator[Figure]:
    """From the back to the front."""
    leader = now.actors[now.pair[side > 0]]
    for each, back in _followers(now, leader.name):
        figure = _figure(each, wardrobe, spot.plus(side * back), -side)
        yield figure.but(size=_FOLLOWER_SIZE, members=min(2, figure.members))
    if leader.standing or leader.fell not in ("", "ring-out", "routed"):
        yield _figure(leader, wardrobe, spot, -side)


def _figure(actor: Actor, wardrobe: Wardrobe, spot: Spot, facing: int) -> Figure:
    """A squad thins out as it loses Life."""
    look = wardrobe.look(actor.sheet)
    is_squad = actor.sheet.is_squad and not (look.alone or look.bodiless)
    return Figure(
        actor.name,
        wardrobe.costume(actor.sheet, actor.forms if actor.standing else ()),
        spot.plus(up=2.5 * actor.airborne),
        facing,
        _pose(actor),
        blaze=int(actor.standing and bool(actor.forms or actor.aura or actor.gathering == "physical")),
        members=2 + round(2 * max(0, actor.life) / actor.max_life) if is_squad else 1,
        size=_SQUAD_SIZE if is_squad else 1,
    )


def _pose(actor: Actor) -> str:
    if not actor.standing:
        return "kneel" if actor.fell == "surrender" else "down"
    if actor.won:
        return "victory"
    if actor.gathering:
        return GATHERING.get(actor.gathering, "gather")
    return actor.posture or (
        "hover" if actor.airborne else "weary" if 4 * actor.life < actor.max_life else "ready"
    )


def _held(actor: Actor, figure: Figure) -> Iterator[Effect]:
    if actor.gathering:
        yield from charge(figure, actor.gathering, 1)
    if actor.posture == "guard":
        yield fx.shield(figure.chest, figure.facing, figure.costume.ki)
    if actor.marked:
        yield fx.sights(figure.chest)


def charge(figure: Figure, kind: str, grown: float) -> list[Effect]:
    """What a fighter holds while it winds up."""
    forward, up, radius = {
        "physical": (-2.4, 6.4, 1.2),
        "sphere": (6.5, 15, 2.8),
        "blast": (8.6, 9, 1.8),
        "explosion": (2.4, 6, 1.6),
    }.get(kind, (-5, 6.4, 2.2))
    at, ki = figure.ahead(forward, up), figure.costume.ki
    rings = [fx.ring(figure.ahead(0, 5), size * grown, ki) for size in (7, 9) if kind == "explosion"]
    return [*rings, fx.gathering(at, 8, ki), fx.orb(at, radius * grown, ki)]


def locked(shot: Shot, first: str, second: str, share: float, reach: float = 1) -> Shot:
    """Two streams that meet, or that have come `reach` of the way there."""
    pair = [shot.figure(name).but("beam", blaze=1) for name in (first, second)]
    hands = [each.ahead(8, 8.6) for each in pair]
    middle, colours = hands[0].toward(hands[1], share), [each.costume.ki for each in pair]
    if colours[0] == colours[1]:
        colours[second > first] ^= WHITE  # Or nobody could see who is winning.
    streams = [
        fx.stream(at, at.toward(middle, reach), 1.7, ki) for at, ki in zip(hands, colours, strict=True)
    ]
    muzzles = [fx.orb(at, 2.2, ki) for at, ki in zip(hands, colours, strict=True)]
    meeting = [fx.burst(middle, 8, 0.5 + noise(round(share * 99)) / 3, WHITE), fx.orb(middle, 3, WHITE)]
    return shot.showing(*pair, *streams, *muzzles, *meeting * (reach >= 1), gloom=4)


def _extras(now: Tableau, wardrobe: Wardrobe) -> Iterator[Figure]:
    """Each keeps its place in the distance, whoever else comes forward."""
    crowd = [each for each in now.actors.values() if each.leader == each.name][:_MOST_EXTRAS]
    for place, each in enumerate(crowd):
        if each.standing and each.name not in now.pair:
            across = 2 * place / (len(crowd) - 1) - 1
            yield _figure(each, wardrobe, Spot(across), 1 if place % 2 else -1)
