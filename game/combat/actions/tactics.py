"""The quieter actions: sensing, threats, helping an ally, saves, and ending the turn or the bout."""

from collections.abc import Iterable

from game.combat.attack.aim import rush_part
from game.combat.engine.action import Action, Targeted, opens_turn
from game.combat.engine.bout import Bout
from game.combat.fighter.checks import AID, EXCEPTIONAL, check, passes
from game.combat.fighter.conditions import gain, lose, set_timer
from game.combat.fighter.meters import defeat, priced, recover, spend, unaffordable
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.rules.decisions import Choice
from game.rules.effects import Part

_TRANSFER_KI = 5
_AID_DICE = 2
_MOST_HELPERS = 2


class Sense(Targeted):
    """A win reveals techniques; an exceptional one, forms and items too (p.37-38)."""

    verb = "sense"

    def refusal(self, bout: Bout, me: Combatant, choice: Choice) -> str | None:
        target = bout[choice.target]
        if target.stats["concealed"] or target.sheet.is_squad:
            return "there is no Ki to read"
        return "nothing is left to learn" if me.count(f"insight:{target.index}") >= 2 else None

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        target = bout[choice.target]
        successes = check(bout, me, "sensing").successes
        read = successes > check(bout, target, "concealing").successes
        if read:
            key = f"insight:{target.index}"
            me.tally[key] = max(me.count(key), 2 if successes >= EXCEPTIONAL else 1)
        bout.events.append(Acted(me.name, self.verb, target=target.name, succeeded=read))


class Threaten(Targeted):
    """Draws an enemy's next attack, or its whole next turn (p.39)."""

    verb = "threaten"

    def candidates(self, bout: Bout, me: Combatant) -> Iterable[Choice]:
        return super().candidates(bout, me) if len(bout.standing()) > 2 else ()

    def barred(self, bout: Bout, me: Combatant) -> str | None:
        return None if me.count("threats") < me.stats["threat"] else "one use for each dot of Threat"

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        target = bout[choice.target]
        me.add("threats")
        successes = check(bout, me, "threaten").successes
        drawn = successes > check(bout, target, "composure").successes
        bout.events.append(Acted(me.name, self.verb, target=target.name, succeeded=drawn))
        if drawn:
            target.forced_target = me.index
            if successes >= EXCEPTIONAL:
                lose(bout, target, "threatened")
                gain(bout, target, "fixated")
                set_timer(target, "fixated", "end")
            else:
                gain(bout, target, "threatened")


class ForAlly(Action):
    def candidates(self, bout: Bout, me: Combatant) -> Iterable[Choice]:
        return (
            [Choice(self.verb, "", ally.name) for ally in bout.allies(me)] if len(bout.fighters) > 2 else ()
        )


class Aid(ForAlly):
    """Dice for an ally's next check, never an attack (p.86)."""

    verb = "aid"

    def refusal(self, bout: Bout, me: Combatant, choice: Choice) -> str | None:
        helpers = [part.source for part in bout[choice.target].helped if part.source.startswith(AID)]
        return (
            "already has all the help it can use"
            if len(helpers) >= _MOST_HELPERS or _aid(me) in helpers
            else None
        )

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        bout[choice.target].helped += (Part(_aid(me), _AID_DICE),)
        bout.events.append(Acted(me.name, self.verb, target=choice.target))


def _aid(helper: Combatant) -> str:
    return AID + helper.name


class Transfer(ForAlly):
    """Transfer Essence: 5 Ki become an ally's 2 Ki and 1 Life (p.89)."""

    verb = "transfer"

    def refusal(self, bout: Bout, me: Combatant, choice: Choice) -> str | None:
        if me.count("transfers") >= me.stats["manipulation"]:
            return "one use for each dot of Manipulation"
        return unaffordable(me, priced(me, _TRANSFER_KI))

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        me.add("transfers")
        spend(bout, me, priced(me, _TRANSFER_KI), "Transfer Essence")
        bout.events.append(Acted(me.name, self.verb, target=choice.target))
        recover(bout, bout[choice.target], "Transfer Essence", life=1, ki=2)


class Save(Action):
    """A saving throw against one source of bleeding (p.40)."""

    verb = "save"

    def candidates(self, bout: Bout, me: Combatant) -> Iterable[Choice]:
        return (
            list(dict.fromkeys(Choice(self.verb, bleed.source) for bleed in me.bleeds)) if me.bleeds else ()
        )

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        bleed = next(each for each in me.bleeds if each.source == choice.name)
        saved = passes(bout, me, "save", bleed.dc)
        bout.events.append(Acted(me.name, self.verb, bleed.source, succeeded=saved))
        if saved:
            me.bleeds = tuple(each for each in me.bleeds if each != bleed)
            lose(bout, me, bleed.condition)


class Expertise(Action):
    """Trades attack dice for Defense until the next turn (p.41)."""

    verb = "expertise"
    common = False
    actions = 0

    def candidates(self, bout: Bout, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, str(dice)) for dice in range(1, me.stats["physical_attack"])]

    def barred(self, bout: Bout, me: Combatant) -> str | None:
        return None if opens_turn(bout, me) and self.verb not in me.this_round else "must open the turn"

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        me.this_round += (self.verb,)
        me.shift(self.verb, "Combat Expertise", attack=-int(choice.name), defense=int(choice.name))
        set_timer(me, self.verb, "effect")
        bout.events.append(Acted(me.name, self.verb, choice.name))


class RushCheck(Action):
    """A Dragon Rush for the next check. One for an attack follows `with`."""

    verb = "rush"
    actions = 0
    _choices = (Choice("rush", "check"),)

    def candidates(self, bout: Bout, me: Combatant) -> Iterable[Choice]:
        return self._choices

    def barred(self, bout: Bout, me: Combatant) -> str | None:
        if not me.rushes:
            return "no Dragon Rush left"
        return "only one Dragon Rush at a time" if me.helped and rush_part(me, "check") in me.helped else None

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        me.rushes -= 1
        me.helped += (rush_part(me, "check"),)
        bout.events.append(Acted(me.name, self.verb, choice.name))


class End(Action):
    verb = "end"
    actions = 0
    always = True

    def refusal(self, bout: Bout, me: Combatant, choice: Choice) -> str | None:
        if me.forced_target >= 0 and me.has("enraged"):
            prey = bout.fighters[me.forced_target].name
            if any(bout.refusal(Choice(verb, "", prey)) is None for verb in ("strike", "blast")):
                return "too enraged to stop attacking"
        return None

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        me.actions_left = 0


class Surrender(Action):
    verb = "surrender"
    actions = 0
    always = True
    listed = False

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        defeat(bout, me, "surrender")
