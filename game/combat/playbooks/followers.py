"""Squads and things that a playbook calls in. They take no decisions, and leave when their leader falls."""

from attrs import evolve

from game.combat.battleground.generation import nearest_free
from game.combat.battleground.weather import expose
from game.combat.engine.agenda import fighter_step
from game.combat.engine.hooks import ENTERED, READY, TURN_BEGAN
from game.combat.model.combatant import Combatant
from game.combat.model.events import Summoned
from game.combat.model.grid import heading
from game.combat.model.setup import Entrant, Square, named_apart
from game.combat.model.state import BoutState
from game.combat.model.steps import FighterStep, Upkeep, WindDown
from game.combat.rounds.start import combatant_for
from game.combat.saga.omens import nemesis
from game.fighters.legality import MENACE
from game.fighters.roster import ROSTER, roster_sheet
from game.rules import limits

_STANDS_OFF = 2
"""Squares behind its leader."""


class Obey(FighterStep):
    name = "obey"


def is_a(bout: BoutState, fighter: Combatant, key: str) -> bool:
    """Copies of a follower are numbered."""
    return fighter.name.rstrip(" 0123456789") == bout.rules[ROSTER][key].name.rstrip(" 0123456789")


def summon(bout: BoutState, leader: Combatant, key: str, life: int, most: int) -> None:
    """With `life` percent of its leader's. It takes the place of one of its kind that has fallen."""
    kin = [each for each in bout.fighters if each.leader == leader.index and is_a(bout, each, key)]
    fallen = next((each for each in kin if not each.standing), None)
    room = min(limits.FIGHTERS, len(bout.field.open)) - len(bout.fighters) + bool(fallen)
    if (
        leader.is_follower
        or not bout.rules[ROSTER][key].is_squad
        or room <= 0
        or sum(each.standing for each in kin) >= most
    ):
        return
    me = _recruit(bout, leader, key, fallen)
    me.life = me.max_life = max(1, leader.max_life * life // 100)
    me.leader, me.standing = leader.index, True
    bout.fighters[me.index : me.index + 1] = [me]
    bout.names = {**bout.names, me.name: me.index}
    bout.fallen = tuple(index for index in bout.fallen if index != me.index)
    bout.events.append(Summoned(me.name, leader.name, me.square, me.life))
    expose(bout, me)
    ENTERED.fire(bout, me)


def _recruit(bout: BoutState, leader: Combatant, key: str, fallen: Combatant | None) -> Combatant:
    """Its Menace follows its leader's dice, so that it keeps up at any XP."""
    dice = max(leader.sheet.menace, leader.stats.physical_attack, leader.stats.energy_attack)
    sheet = evolve(roster_sheet(key, 0, bout.rules), menace=max(MENACE[0], min(MENACE[-1], dice)))
    sheet = fallen.sheet if fallen else named_apart([*(each.sheet for each in bout.fighters), sheet])[-1]
    entrant = Entrant(sheet=sheet, team=leader.team, contender=False)
    index = fallen.index if fallen else len(bout.fighters)
    return combatant_for(entrant, {sheet.name: index}, _place_behind(bout, leader), bout.rules, 0)


def _place_behind(bout: BoutState, leader: Combatant) -> Square:
    foe, (x, y) = nemesis(bout, leader), leader.square
    dx, dy = heading(foe.square, leader.square) if foe else (0, 0)
    taken = [each.square for each in bout.standing()]
    return nearest_free(bout.field, (x + _STANDS_OFF * dx, y + _STANDS_OFF * dy), taken)


@TURN_BEGAN.hook("followers")
def _lead(bout: BoutState, me: Combatant) -> None:
    for follower in reversed(bout.followers(me)):
        bout.push(Upkeep(follower.index), Obey(follower.index), WindDown(follower.index))


@fighter_step(Obey)
def _obey(bout: BoutState, me: Combatant, step: Obey) -> None:
    READY.fire(bout, me)
