"""The quieter actions: sensing, threats, helping an ally, saves, and ending the turn or the bout."""

from collections.abc import Iterable

from game.combat.actions.contests import Contested
from game.combat.engine import legality
from game.combat.engine.action import Action, Targeted, opens_turn
from game.combat.fighter.checks import EXCEPTIONAL, Contest, helped_pool, passes
from game.combat.fighter.conditions import gain, is_immune, lose, set_timer
from game.combat.fighter.meters import defeat, priced, recover, spend, unaffordable
from game.combat.fighter.willpower import harden
from game.combat.model.combatant import Bleed, Combatant, Help
from game.combat.model.condition_names import Condition
from game.combat.model.events import Acted
from game.combat.model.loadout import BookShift
from game.combat.model.questions import TURN_OR_HELD
from game.combat.model.state import BoutState
from game.combat.model.tallies import INSIGHT, RoundMark, Tally
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.ids import ConditionId
from game.rules.odds import at_least

_SENSING = Contest(Stat.SENSING, Stat.CONCEALING)
_THREAT = Contest(Stat.THREATEN, Stat.COMPOSURE)
_TRANSFER_KI = 5
_AID_DICE = 2
_MOST_HELPERS = 2


class Sense(Targeted):
    """A win reveals techniques; an exceptional one, forms and items too (p.37-38)."""

    verb = "sense"
    kinds = TURN_OR_HELD

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        target = bout[choice.target]
        if target.stats.concealed or target.sheet.is_squad:
            return "there is no Ki to read"
        return "nothing is left to learn" if me.count(INSIGHT.of(target.index)) >= 2 else None

    def success_chance(self, bout: BoutState, me: Combatant, choice: Choice) -> float:
        return _SENSING.chance(bout, me, bout[choice.target])

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        target = bout[choice.target]
        successes = _SENSING.roll(bout, me, target)
        read = successes > 0
        if read:
            key = INSIGHT.of(target.index)
            me.tally[key] = max(me.count(key), 2 if successes >= EXCEPTIONAL else 1)
        bout.events.append(Acted(me.name, self.verb, target=target.name, succeeded=read))


class Threaten(Contested):
    """Draws an enemy's next attack, or its whole next turn (p.39)."""

    verb = "threaten"
    kinds = TURN_OR_HELD

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return super().candidates(bout, me) if len(bout.standing()) > 2 else ()

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return None if me.count(Tally.THREATS) < me.stats.threat else "one use for each dot of Threat"

    def success_chance(self, bout: BoutState, me: Combatant, choice: Choice) -> float:
        return _THREAT.chance(bout, me, bout[choice.target])

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        return (
            "no Threat moves them any more" if is_immune(bout[choice.target], Condition.THREATENED) else None
        )

    def pay(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.add(Tally.THREATS)

    def contend(self, bout: BoutState, me: Combatant, target: Combatant, choice: Choice) -> None:
        menace, composure = _THREAT.scores(bout, me, target)
        bout.events.append(Acted(me.name, self.verb, target=target.name, succeeded=menace > composure))
        if menace <= composure:
            harden(bout, target, Condition.THREATENED, composure)
            return
        target.forced_target = me.index
        if menace >= EXCEPTIONAL:
            lose(bout, target, Condition.THREATENED)
            gain(bout, target, Condition.FIXATED)
            set_timer(target, Condition.FIXATED, "end")
        else:
            gain(bout, target, Condition.THREATENED)


class ForAlly(Action):
    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return (
            [Choice(self.verb, "", ally.name) for ally in bout.allies(me)] if len(bout.fighters) > 2 else ()
        )


class Aid(ForAlly):
    """Dice for an ally's next check, never an attack (p.86)."""

    verb = "aid"
    kinds = TURN_OR_HELD

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        helpers = [each.ally for each in bout[choice.target].helped if each.ally]
        return (
            "already has all the help it can use"
            if len(helpers) >= _MOST_HELPERS or me.name in helpers
            else None
        )

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        bout[choice.target].helped += (Help(f"aid from {me.name}", _AID_DICE, me.name),)
        bout.events.append(Acted(me.name, self.verb, target=choice.target))


class Transfer(ForAlly):
    """Transfer Essence: 5 Ki become an ally's 2 Ki and 1 Life (p.89)."""

    verb = "transfer"
    kinds = TURN_OR_HELD

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        if me.count(Tally.TRANSFERS) >= me.stats.manipulation:
            return "one use for each dot of Manipulation"
        return unaffordable(me, priced(me, _TRANSFER_KI))

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.add(Tally.TRANSFERS)
        spend(bout, me, priced(me, _TRANSFER_KI), "Transfer Essence")
        bout.events.append(Acted(me.name, self.verb, target=choice.target))
        recover(bout, bout[choice.target], "Transfer Essence", life=1, ki=2)


class Save(Action):
    """A saving throw against one source of bleeding (p.40)."""

    verb = "save"
    kinds = TURN_OR_HELD

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return (
            list(dict.fromkeys(Choice(self.verb, bleed.source) for bleed in me.bleeds)) if me.bleeds else ()
        )

    def _bleed(self, me: Combatant, choice: Choice) -> Bleed:
        return next(each for each in me.bleeds if each.source == choice.name)

    def success_chance(self, bout: BoutState, me: Combatant, choice: Choice) -> float:
        return at_least(helped_pool(bout, me, Stat.SAVE)[0], self._bleed(me, choice).dc)

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        bleed = self._bleed(me, choice)
        saved = passes(bout, me, Stat.SAVE, bleed.dc)
        bout.events.append(Acted(me.name, self.verb, bleed.source, succeeded=saved))
        if saved:
            me.bleeds = tuple(each for each in me.bleeds if each != bleed)
            lose(bout, me, ConditionId(bleed.condition))


class Expertise(Action):
    """Trades attack dice for Defense until the next turn (p.41)."""

    verb = "expertise"
    common = False
    actions = 0

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, str(dice)) for dice in range(1, me.stats.physical_attack)]

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return (
            None
            if opens_turn(bout, me) and RoundMark.EXPERTISE not in me.this_round
            else "must open the turn"
        )

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.this_round += (RoundMark.EXPERTISE,)
        dice = int(choice.name)
        me.shift(BookShift.EXPERTISE, "Combat Expertise", {Stat.ATTACK: -dice, Stat.DEFENSE: dice})
        set_timer(me, BookShift.EXPERTISE, "effect")
        bout.events.append(Acted(me.name, self.verb, choice.name))


class End(Action):
    verb = "end"
    actions = 0
    always = True

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        if me.forced_target >= 0 and me.has(Condition.ENRAGED):
            prey = bout.fighters[me.forced_target].name
            if any(legality.refusal(bout, Choice(verb, "", prey)) is None for verb in ("strike", "blast")):
                return "too enraged to stop attacking"
        return None

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.actions_left = 0


class Surrender(Action):
    verb = "surrender"
    actions = 0
    always = True
    listed = False

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        defeat(bout, me, "surrender")
