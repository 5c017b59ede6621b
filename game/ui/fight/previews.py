"""What a choice would cost and do. Every figure comes from the engine, given the player's view."""

from collections.abc import Iterator

from attrs import frozen

from game.combat.actions.movement import Movement
from game.combat.actions.power import refresh_ki
from game.combat.actions.reactions import enervation
from game.combat.actions.stances import charge_cost, charge_gain, firing
from game.combat.attack.aim import take_aim
from game.combat.attack.area import in_area
from game.combat.attack.forecast import Forecast, forecast, forecast_attack
from game.combat.attack.launch import attack_cost
from game.combat.attack.severity import is_knockout
from game.combat.engine.action import FULL_TURN
from game.combat.engine.bout import Bout
from game.combat.engine.dry_run import risks_of
from game.combat.fighter.boost_and_drain import BACKLASH, boost_dc, boost_room
from game.combat.fighter.checks import helped_pool
from game.combat.fighter.meters import priced
from game.combat.model.attack import Aim
from game.combat.model.grid import distance
from game.combat.model.move import TRIP
from game.combat.model.questions import TURN, DecisionKind
from game.fighters.stat_names import Stat
from game.fighters.workshop import describe
from game.rules.decisions import Choice
from game.rules.odds import at_least
from game.rules.parts import Part
from game.rules.percentages import percent
from game.rules.plurals import counted
from game.ui.fight import labels
from game.ui.narration import figure
from game.ui.narration.rolls import sum_of
from game.ui.text import Line, Text, joined, line

HEADINGS = ("Ki", "Hit", "Damage", "KO", "")


def threat(view: Bout) -> Forecast:
    """The attack that is under way against the one deciding."""
    return forecast_attack(view, view.attacks[-1])


def threat_after(view: Bout, choice: Choice) -> Forecast:
    """Once this answer, which must throw no dice, is given."""
    after = view.clone()
    if action := after.action_for(choice):
        action.perform(after, after.decider, choice)
    return threat(after)


def is_last_chance(view: Bout) -> bool:
    """Whether doing nothing about this reaction puts the one deciding out of the bout."""
    if view.question.kind != DecisionKind.DAMAGE:
        return view.question.kind == DecisionKind.DEMISE
    attack, me = view.attacks[-1], view.decider
    # Nothing can be spent against bleeding, so the blow that leaves too little Life for it is the last word.
    return is_knockout(attack.damage + sum(each.damage for each in me.bleeds), me, attack.aimed)


def boost_chance(view: Bout, choice: Choice) -> float | None:
    """The chance that Stat Boosting holds, for a technique that has it."""
    me = view.decider
    if choice.verb not in ("use", "blitz") or boost_room(me, move := me.loadout.move(choice)) <= 0:
        return None
    return at_least(helped_pool(view, me, Stat.FORTITUDE)[0], boost_dc(move.boost))


@frozen
class Previews:
    view: Bout
    four_zeroes: bool = False

    def columns(self, choice: Choice) -> list[Text]:
        """Under HEADINGS."""
        cast = forecast(self.view, choice)
        if cast is None:
            return ["", "", "", "", self.brief(choice)]
        notes = self.flags(choice)
        knockout: Text = [("good" if cast.knockout >= 0.25 else "", percent(cast.knockout))]
        return [self._figure(cast.ki), percent(cast.odds.hit), self._mean(cast.odds.mean), knockout, notes]

    def defence_columns(self, choice: Choice) -> list[Text]:
        """The incoming attack's odds once this answer is given, where they can be known."""
        if choice.verb not in ("rush", "brace", "decline"):
            return []
        cast = threat_after(self.view, choice)
        return ["", percent(cast.odds.hit), self._mean(cast.odds.mean), percent(cast.knockout)]

    def cost(self, choice: Choice) -> str:
        action = self.view.action_for(choice)
        if action is None or self.view.question.kind != TURN:
            return ""
        actions = action.cost(self.view, self.view.decider, choice)
        return "whole turn" if actions == FULL_TURN else counted(actions, "action") if actions else "free"

    def brief(self, choice: Choice) -> Line:
        """For a menu with no columns of odds."""
        return joined([self.outcome(choice), self.flags(choice)])

    def flags(self, choice: Choice) -> Line:
        return joined([("warn", short)] for short, _ in self._warnings(choice))

    def outcome(self, choice: Choice) -> str:
        view, me = self.view, self.view.decider
        action = view.action_for(choice)
        if cast := forecast(view, choice):
            odds = cast.odds
            return f"{self._figure(cast.ki)} Ki, {percent(odds.hit)} to hit, {self._mean(odds.mean)} damage"
        if action and (preview := action.preview(view, me, choice)):
            return preview
        if isinstance(action, Movement):
            square, steps = action.destination(view, me, choice)
            gap = min((distance(square, enemy.square) for enemy in view.enemies(me)), default=0)
            return f"{counted(steps, 'square')}, {'into melee' if gap == 1 else f'to {gap} away'}"
        if action and (chance := action.success_chance(view, me, choice)) is not None:
            price = f"{self._figure(attack_cost(me, TRIP))} Ki, " * (choice.verb == "trip")
            return f"{price}{percent(chance)} to succeed"
        return self._gain(choice)

    def _gain(self, choice: Choice) -> str:
        view, me, scaled = self.view, self.view.decider, self._figure
        match choice.verb:
            case "refresh" | "surge" if me.ki == me.max_ki:
                return "your Ki is full"
            case "refresh":
                return f"+{scaled(min(refresh_ki(view, me), me.max_ki - me.ki))} Ki"
            case "surge":
                return f"+{scaled(min(me.stats.surge_ki, me.max_ki - me.ki))} Ki or more"
            case "power-up":
                return f"+{scaled(me.stats.power_up)} Influx or more"
            case "transform":
                form = me.loadout.forms[choice.name]
                return f"{scaled(priced(me, form.ki))} Ki, then {scaled(priced(me, form.sustain))} a turn"
            case "charge":
                dice = charge_gain(view, me) * view.rules.dials.charge_dice
                price = charge_cost(view, me, me.loadout.move(firing(choice.name)))
                return f"+{dice} attack and damage dice" + (f", {scaled(price)} Ki" if price else "")
            case "enervate":
                return f"{scaled(enervation(me, view.attacks[-1]))} less damage, for as much Ki"
            case "soul-point":
                return f"you have {me.soul_points}"
            case "use":
                return f"aura, {scaled(priced(me, me.loadout.move(choice).ki))} Ki"
        return ""

    def detail(self, choice: Choice) -> list[Text]:
        """The most telling lines come first, since a small window shows only two."""
        view = self.view
        technique = view.decider.loadout.techniques.get(choice.name) if choice.verb == "use" else None
        about = describe(technique, view.rules) if technique else labels.summary(choice, view.rules)
        cast = forecast(view, choice)
        legal = view.refusal(choice) is None
        warnings: list[Text] = [[("warn", long)] for _, long in self._warnings(choice) if legal]
        return [*(self._pools(cast) if cast else ()), *filter(None, [about]), *warnings]

    def _pools(self, cast: Forecast) -> Iterator[Text]:
        aim = cast.aim
        rolled = _sum("Attack", counted(aim.attack.dice, "die", "dice"), sum_of(aim.attack_parts))
        gate = line(("warn", f"Activates {percent(aim.fires)}. ")) if aim.fires < 1 else []
        yield "It needs no roll to hit." if aim.certain else [*gate, *rolled]
        held = aim.power_shot(0, fumbled=False)
        parts = (*aim.damage_parts, *[Part("Power Shot", held)] * bool(held))
        dice, fixed = counted(aim.damage.dice + held, "die", "dice"), aim.fixed_successes
        thrown = f"{dice} + attack successes" if fixed is None else counted(fixed, "success", "successes")
        soak = counted(aim.soak.dice, "die", "dice")
        worth = f", less soak {soak}; {self._figure(aim.value)} Life a success"
        yield line("Damage ", ("strong", thrown), worth)
        if fixed is None:
            yield _sum("Damage pool", dice, sum_of(parts))
        yield _sum("Damage Value", str(aim.value), sum_of(aim.value_parts))
        if aim.soak_parts:
            yield _sum("Their soak", counted(aim.soak.dice, "die", "dice"), sum_of(aim.soak_parts))
        if remarks := list(_remarks(aim, cast.devastating)):
            yield [("dim", " ".join(remarks))]

    def _warnings(self, choice: Choice) -> Iterator[tuple[str, str]]:
        """Each in a word or two, and in full."""
        view, me = self.view, self.view.decider
        action = view.action_for(choice)
        attack = action.attack(view, me, choice) if action else None
        if (chance := boost_chance(view, choice)) is not None:
            backlash = f"{self._figure(BACKLASH)} Life for each failed die"
            yield (
                f"boost fails {percent(1 - chance)}",
                f"Stat Boosting holds {percent(chance)} of the time; otherwise it costs you {backlash}. "
                "The odds shown leave the boost out.",
            )
        if attack:
            move = me.loadout.move(attack.choice)
            if move.stats.self_destruct:
                yield "knocks you out", "Self-Destruct: you fall too, and lose a mutual knockout."
            if move.life_drain:
                yield (
                    f"costs {self._figure(move.life_drain)} Life",
                    "Vitality Drain takes Life as you use it.",
                )
            caught = in_area(view, attack, take_aim(view, attack).undefended)
            if allies := [other.name for other in caught if other.team == me.team]:
                yield "endangers allies", f"It may also catch {', '.join(allies)}."
            elif caught:
                yield f"may catch {len(caught)} more", f"In its area: {', '.join(f.name for f in caught)}."
        risks = risks_of(view, choice)
        if risks.loses_charge:
            yield "loses your charge", "A charge backs only the attack that it was gathered for."
        if risks.footing_dc:
            yield "may slip", f"On ice, a failed Terrain Test at DC {risks.footing_dc} leaves you prone."
        if risks.counters:
            yield "risks a counter", f"{' or '.join(risks.counters)} may strike first."
        if risks.held_attacks:
            yield "meets a held attack", f"{' or '.join(risks.held_attacks)} is waiting for this."

    def _figure(self, amount: int) -> str:
        return figure(amount, self.four_zeroes)

    def _mean(self, amount: float) -> str:
        return figure(round(amount, 1), True) if self.four_zeroes else f"{amount:.1f}"


def _sum(name: str, result: str, parts: str) -> Line:
    return line(f"{name} ", ("strong", result), ("dim", f" = {parts}"))


def _remarks(aim: Aim, devastating: float) -> Iterator[str]:
    if aim.struggle:
        yield f"With no Defense left, the target struggles with {counted(aim.struggle.dice, 'die', 'dice')}."
    earned = aim.power_shot(aim.full_defense + 1, fumbled=False) - aim.power_shot(0, fumbled=False)
    if earned and aim.fixed_successes is None and not aim.certain:
        more = counted(earned, "damage die", "damage dice")
        yield f"At {counted(aim.full_defense + 1, 'success', 'successes')}, Power Shot adds {more}."
    if aim.attack.rate != 8:
        yield f"Attack dice succeed on {aim.attack.rate} or more."
    if aim.percent != 100:
        yield f"In all it deals {aim.percent}% of the usual damage."
    if aim.screen:
        yield f"A shield takes {aim.screen} off it."
    if aim.penetration:
        yield f"Penetration {aim.penetration}."
    if devastating >= 0.005:
        yield f"A devastating blow {percent(devastating)} of the time."
