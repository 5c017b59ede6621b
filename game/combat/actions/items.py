"""Using consumables, and changing what is worn or wielded (p.72-74)."""

from collections.abc import Iterable

from game.combat.attack.gear_damage import without_one
from game.combat.battleground.weather import expose
from game.combat.engine.action import Action, naming
from game.combat.fighter.conditions import injuries, lose
from game.combat.fighter.meters import recover, rest
from game.combat.model.combatant import Combatant, Dropped
from game.combat.model.events import Acted
from game.combat.model.grid import distance
from game.combat.model.questions import TURN_OR_HELD
from game.combat.model.state import BoutState
from game.combat.model.tallies import GEAR_CHANGED
from game.fighters.equipment import has_room
from game.fighters.tables import GEAR, Gear
from game.rules.decisions import Choice

_NOT_WORN = ("consumable", "kit")


def restores(item: Gear, me: Combatant) -> tuple[int, int]:
    """Life and Ki."""
    return item.life + me.max_life * item.share // 100, item.ki + me.max_ki * item.share // 100


class Item(Action):
    verb = "item"
    kinds = TURN_OR_HELD

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        table = bout.rules[GEAR]
        return [Choice(self.verb, key) for key in dict.fromkeys(me.pack) if table[key].kind == "consumable"]

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return "banned in the ring" if bout.stage.ring and bout.rules.dials.ring_bans_consumables else None

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        item = bout.rules[GEAR][choice.name]
        me.pack = without_one(me.pack, item.id)
        bout.events.append(Acted(me.name, self.verb, item.id))
        life, ki = restores(item, me)
        recover(bout, me, item.name, life, ki)
        rest(bout, me, me.fatigue - me.fatigue * (100 - item.share) // 100)
        for key in injuries(bout, me) if item.mends else ():
            lose(bout, me, key)


class Change(Action):
    """Clothing takes two actions, a weapon one."""

    def cost(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        return 1 if bout.rules[GEAR][choice.name].kind == "weapon" else 2

    def dress(self, bout: BoutState, me: Combatant, key: str, worn: tuple[str, ...]) -> None:
        me.set_active(worn=worn)
        me.tally[GEAR_CHANGED.of(key)] = 1
        bout.events.append(Acted(me.name, self.verb, key))
        expose(bout, me)


class Equip(Change):
    verb = "equip"
    kinds = TURN_OR_HELD

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        table = bout.rules[GEAR]
        spare = dict.fromkeys([*me.pack, *(each.gear for each in me.dropped)])
        return [Choice(self.verb, key) for key in spare if table[key].kind not in _NOT_WORN]

    def _at_hand(self, me: Combatant, key: str) -> Dropped | None:
        near = (each for each in me.dropped if each.gear == key and distance(each.square, me.square) <= 1)
        return None if me.airborne else next(near, None)

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        if choice.name not in me.pack and not self._at_hand(me, choice.name):
            x, y = next(each.square for each in me.dropped if each.gear == choice.name)
            return f"it lies on the ground at {x},{y}"
        return (
            None
            if has_room(me.active.worn, choice.name, bout.rules)
            else "something else must come off first"
        )

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        if lying := self._at_hand(me, choice.name):
            me.dropped = without_one(me.dropped, lying)
        else:
            me.pack = without_one(me.pack, choice.name)
        self.dress(bout, me, choice.name, (*me.active.worn, choice.name))


class Stow(Change):
    verb = "stow"
    kinds = TURN_OR_HELD

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return naming(self.verb, me.active.worn)

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.pack += (choice.name,)
        self.dress(bout, me, choice.name, without_one(me.active.worn, choice.name))


class Drop(Change):
    """Letting go of a weapon is free (p.78). It lies there until it is picked up, or the bout ends."""

    verb = "drop"
    actions = 0

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        table = bout.rules[GEAR]
        return [
            Choice(self.verb, key) for key in dict.fromkeys(me.active.worn) if table[key].kind == "weapon"
        ]

    def cost(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        return 0

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.dropped += (Dropped(choice.name, me.square),)
        self.dress(bout, me, choice.name, without_one(me.active.worn, choice.name))
