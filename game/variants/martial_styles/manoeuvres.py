"""A style's manoeuvres in play: strikes, holds, shoves and blocks."""

from collections.abc import Iterable

from attrs import evolve, frozen

from game.combat.actions.attacks import AttackAction
from game.combat.actions.reactions import incoming, no_counter_left
from game.combat.battleground.positions import knock_back
from game.combat.engine.action import Action
from game.combat.engine.agenda import fighter_step
from game.combat.engine.hooks import ACTING, AIMING, EVADED, LANDED
from game.combat.fighter.checks import check, passes
from game.combat.fighter.conditions import gain, until_next_turn_ends
from game.combat.model.attack import Attack, Mark
from game.combat.model.combatant import Combatant, Help
from game.combat.model.condition_names import Condition
from game.combat.model.draft import Draft
from game.combat.model.events import Acted
from game.combat.model.move import MOVES, Move, with_extras
from game.combat.model.questions import TURN, DecisionKind
from game.combat.model.state import BoutState
from game.combat.model.steps import FighterStep
from game.fighters.designs import Design
from game.fighters.sheet import Sheet
from game.fighters.stat_names import Stat
from game.fighters.tables import POWERS
from game.rules.decisions import Choice
from game.rules.effects import Effect
from game.rules.errors import UserError, unknown
from game.rules.library import Library
from game.rules.parts import Part
from game.rules.ruleset import Ruleset
from game.variants.martial_styles.ids import MartialMark, MartialStat, MartialTally
from game.variants.martial_styles.specials import flaw, specials, trades
from game.variants.martial_styles.tables import MANOEUVRES, Manoeuvre, learned, phys_dice, terms_of

_HARMLESS = ("grab", "shove")


def figures(key: str, library: Library) -> Manoeuvre:
    """A special manoeuvre pays one point of accuracy for each die and each property that it adds."""
    own = library[MANOEUVRES][key]
    if not own.built_on:
        return own
    if (base := library[MANOEUVRES].get(own.built_on)) is None:
        raise UserError(f"{key}.built_on: {unknown('manoeuvre', own.built_on, library[MANOEUVRES])}")
    return evolve(
        own,
        modifier=base.modifier - own.dice - own.fells - (own.damage != "normal"),
        dice=base.dice + own.dice,
        damage=base.damage if own.damage == "normal" else own.damage,
        fells=base.fells or own.fells,
    )


def _designed(sheet: Sheet, rules: Library, name: str) -> Design | None:
    return None if name in rules[MANOEUVRES] else specials(sheet.powers)[name]


def _base(me: Combatant, name: str) -> Manoeuvre:
    """The manoeuvre of this id, or the one that the special of this name is built on."""
    rules = me.loadout.rules
    special = _designed(me.sheet, rules, name)
    return figures(special.base if special else name, rules)


def _move(sheet: Sheet, rules: Ruleset, key: str) -> Move:
    if special := _designed(sheet, rules, key):
        return with_extras(evolve(_move(sheet, rules, special.base), name=key), special.parts, sheet, rules)
    manoeuvre, name = figures(key, rules), rules[POWERS][key].name
    modifiers: dict[str, int] = {
        Stat.ATTACK: manoeuvre.modifier,
        Stat.DAMAGE_POOL: manoeuvre.dice,
        Stat.NO_SOAK: int(manoeuvre.damage != "normal"),
        MartialStat.FELLS: int(manoeuvre.fells),
    }
    effect = Effect(id=key, name=name, modifiers=modifiers, hooks=("manoeuvre",))
    return Move(name, "physical", terms_of(rules).manoeuvre_ki, (effect,))


MOVES["manoeuvre"] = _move


@AIMING.hook("manoeuvre")
def _fix_damage(bout: BoutState, me: Combatant, draft: Draft) -> None:
    """No-defense damage is its listed dice and nothing more: one success for each."""
    manoeuvre = _base(me, draft.attack.choice.name)
    if manoeuvre.kind in _HARMLESS or manoeuvre.damage == "no-defense":
        successes = 0 if manoeuvre.kind in _HARMLESS else draft.move.stats.damage_pool
        draft.revisions += (lambda aim: aim._replace(fixed_successes=successes),)


@LANDED.hook("manoeuvre")
def _note_the_hit(bout: BoutState, me: Combatant, attack: Attack) -> None:
    me.tally[MartialTally.HIT] = attack.successes


class Perform(AttackAction):
    """`manoeuvre ID TARGET`."""

    verb = "manoeuvre"
    kinds = (TURN,)
    common = False
    counts_as = "strike"

    def names(self, me: Combatant) -> Iterable[str]:
        return [
            *(each.id for each in learned(me, "strike", "grab", "throw", "shove")),
            *specials(me.sheet.powers),
        ]

    def extras(self, bout: BoutState, me: Combatant, choice: Choice) -> Iterable[str]:
        if self._flaw(bout, me, choice):
            return ()
        manoeuvre = _base(me, choice.name)
        if manoeuvre.kind in _HARMLESS:
            return ("rush-attack",)
        inventive = me.stats[MartialStat.IMPROVISES] and manoeuvre.id == choice.name
        return [*(trades(manoeuvre, bout.rules) if inventive else ()), *super().extras(bout, me, choice)]

    def _flaw(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        """A fighter file may hold a design that the market would not have sold."""
        special = _designed(me.sheet, bout.rules, choice.name)
        return flaw(special, me.sheet.powers, bout.rules) if special else None

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        if reason := self._flaw(bout, me, choice):
            return reason
        kind, target = _base(me, choice.name).kind, bout[choice.target]
        if kind == "throw" and me.holding != target.index:
            return "must follow a grab"
        if kind in _HARMLESS and target.sheet.is_squad:
            return "a squad cannot be held or shoved"
        if kind == "grab" and (target.held_by >= 0 or target.holding >= 0):
            return "already in a grapple"
        if kind == "grab" and not me.in_melee_with(target):
            return "must be in melee"
        return super().refusal(bout, me, choice)

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        fells = me.loadout.move(choice).stats[MartialStat.FELLS]
        bout.push(FollowThrough(me.index, bout.names[choice.target], fells > 0, _base(me, choice.name).id))
        super().perform(bout, me, choice)


@frozen(slots=False)
class FollowThrough(FighterStep):
    """After the attack, since finishing one lets go of any hold."""

    name = "manoeuvre-follow-through"
    target: int
    fells: bool
    manoeuvre: str


@fighter_step(FollowThrough)
def _follow_through(bout: BoutState, me: Combatant, step: FollowThrough) -> None:
    successes, target = me.tally.pop(MartialTally.HIT, 0), bout.fighters[step.target]
    manoeuvre = bout.rules[MANOEUVRES][step.manoeuvre]
    if not (successes and target.standing):
        return
    if manoeuvre.kind == "grab":
        _seize(bout, me, target, phys_dice(manoeuvre, bout.rules))
    elif manoeuvre.kind == "shove":
        _shove(bout, me, target, manoeuvre)
    elif step.fells and not target.has(Condition.PRONE):
        falls = manoeuvre.kind == "throw" or not passes(bout, target, Stat.FOOTING, successes)
        bout.events.append(Acted(me.name, "fell", target=target.name, succeeded=falls))
        if falls:
            gain(bout, target, Condition.PRONE)


def _seize(bout: BoutState, me: Combatant, target: Combatant, grip: int) -> None:
    bout.events.append(Acted(me.name, "grapple", target=target.name))
    me.holding, target.held_by = target.index, me.index
    me.tally[MartialTally.GRIP] = grip
    gain(bout, me, Condition.HOLDING)
    gain(bout, target, Condition.GRAPPLED)


def _lend(bout: BoutState, me: Combatant, manoeuvres: Iterable[Manoeuvre]) -> None:
    """The strongest of these adds its dice to the next check."""
    if (best := max(manoeuvres, key=lambda each: each.phys, default=None)) and best.phys:
        me.helped += (Help(bout.rules[POWERS][best.id].name, phys_dice(best, bout.rules)),)


def _shove(bout: BoutState, me: Combatant, target: Combatant, manoeuvre: Manoeuvre) -> None:
    """One square for each success that the shove wins by."""
    _lend(bout, me, [manoeuvre])
    _lend(bout, target, learned(target, "block"))
    squares = check(bout, me, Stat.GRAPPLE).successes - check(bout, target, Stat.GRAPPLE).successes
    bout.events.append(Acted(me.name, "shove", target=target.name, succeeded=squares > 0))
    if squares > 0:
        knock_back(bout, target, me, squares)


@ACTING.hook("martial-styles")
def _wrestle(bout: BoutState, me: Combatant, action: Action, choice: Choice) -> None:
    if choice.verb == "grapple":
        me.tally.pop(MartialTally.GRIP, None)
    elif choice.verb == "escape":
        holder = bout.fighters[me.held_by]
        _lend(bout, me, learned(me, "escape"))
        if holder.count(MartialTally.GRIP):
            holder.helped += (Help("grip", holder.count(MartialTally.GRIP)),)


def block_part(me: Combatant, key: str) -> Part:
    rules = me.loadout.rules
    return Part(rules[POWERS][key].name, max(1, me.stats.finesse + rules[MANOEUVRES][key].modifier))


class Block(Action):
    """Spends the counter action to add Finesse, and the manoeuvre's modifier, to Defense against one blow."""

    verb = "block"
    kinds = (DecisionKind.DEFEND,)
    common = False

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, each.id) for each in learned(me, "block")]

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return no_counter_left(me) if incoming(bout).family == "physical" else "only a blow can be blocked"

    def preview(self, bout: BoutState, me: Combatant, choice: Choice) -> str:
        return f"+{block_part(me, choice.name).amount} Defense"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        attack, manoeuvre = bout.attacks[-1], bout.rules[MANOEUVRES][choice.name]
        me.countered += 1
        attack.guard += (block_part(me, choice.name),)
        attack.marks += (Mark(MartialMark.OPENS, int(manoeuvre.opens)),)
        bout.events.append(Acted(me.name, self.verb, choice.name, bout.fighters[attack.by].name))


@EVADED.hook("martial-styles")
def _take_the_opening(bout: BoutState, me: Combatant, attack: Attack) -> None:
    if attack.marked(MartialMark.OPENS):
        gain(bout, me, Condition.UPPER_HAND)
        until_next_turn_ends(bout, me, Condition.UPPER_HAND)
