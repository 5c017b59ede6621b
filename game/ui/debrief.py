"""Why a bout went as it did, read from its events, in words that a newcomer can act on."""

from collections.abc import Iterator, Sequence

from attrs import define

from game.combat.engine.bout import Bout
from game.combat.model import events as ev
from game.combat.model.combatant import Combatant
from game.combat.rounds.verdict import scorecard
from game.fighters.tables import FORMS, GEAR
from game.fighters.techniques import KINDS
from game.rules.decisions import Event
from game.rules.odds import mean
from game.rules.plurals import counted
from game.ui import turning_points
from game.ui.saga_rules import is_saga
from game.ui.text import listed

_CLEAR_EDGE = 1.25
_LUCK = 0.15
_ENOUGH_SUCCESSES = 6


@define
class Tally:
    attacks: int = 0
    hits: int = 0
    damage: int = 0
    """From hits, and from the bleeding and impacts that followed them."""
    struck: int = 0
    best: int = 0
    techniques: int = 0
    transformed: bool = False
    energy: int = 0
    successes: int = 0
    expected: float = 0.0

    @property
    def accuracy(self) -> float:
        return min(1.0, self.hits / max(1, self.attacks))

    @property
    def weight(self) -> float:
        return self.struck / max(1, self.hits)


def tallies(bout: Bout, events: Sequence[Event]) -> dict[str, Tally]:
    found = {fighter.name: Tally() for fighter in bout.fighters}
    for event in events:
        match event:
            case ev.Attacked():
                tally = found[event.who]
                tally.attacks += 1
                tally.energy += event.family == "energy"
                tally.techniques += any(event.move == each.name for each in bout[event.who].sheet.techniques)
            case ev.Hit() if event.how not in ("area", "reflected"):
                tally = found[event.who]
                tally.hits += 1
                # A variant's stray blast can land with no attack declared.
                tally.attacks = max(tally.attacks, tally.hits)
                tally.struck += event.damage
                tally.best = max(tally.best, event.damage)
            case ev.Damaged() if event.by not in ("", event.who):
                found[event.by].damage += event.amount
            case ev.Transformed():
                found[event.who].transformed = True
            case ev.Rolled(label="attack" | "damage"):
                found[event.who].successes += event.throw.successes
                found[event.who].expected += mean(event.pool)
    return found


def headline(bout: Bout) -> str:
    outcome = bout.outcome
    assert outcome
    winners, when = outcome.winners, f"in round {outcome.rounds}"
    if not winners:
        return f"Nobody is left standing {when}."
    names = listed(winners)
    if bout.stage.survivors > 1:
        return f"Through {when}: {names}."
    how = {"decision": f"on the judges' cards after {counted(outcome.rounds, 'round')}", "goal": when}
    return f"{names} win{'s' * (len(winners) == 1)} {how.get(outcome.how, f'by {outcome.how} {when}')}."


def reasons(bout: Bout, events: Sequence[Event], name: str) -> list[str]:
    """For the fighter called `name`: what decided it, how the dice ran, and after a loss what to try."""
    assert bout.outcome
    me, won, counts = bout[name], name in bout.outcome.winners, tallies(bout, events)
    fall = next((event for event in events if isinstance(event, ev.Defeated) and event.who == name), None)
    foes = [fighter for fighter in bout.fighters if fighter.team != me.team]
    rival = next((foe for foe in foes if fall and foe.name == fall.by), None)
    rival = rival or max(foes, key=lambda foe: counts[foe.name].damage)
    mine, theirs = counts[name], counts[rival.name]
    crowded = len({foe.team for foe in foes if foe.contender}) > 1
    if is_saga(bout.rules):
        story = [_crowd(events, name, mine, fall)[0]] if crowded else []
        if fall or not crowded:
            winner, loser = (name, rival.name) if won else (rival.name, name)
            story += turning_points.decided(events, winner, loser, name)
            story += [turning_points.about_late_stakes(bout)] * bool(bout[loser].fell and not crowded)
        story += [_own_rolls(mine), turning_points.about_soul_points(events, me)]
        story += [] if won else [f"Next time: {turning_points.remedy(events, name)}"]
        return [text for text in (*_finish(bout, me, rival, fall), *story) if text]
    edge, remedy = _crowd(events, name, mine, fall) if crowded else _edge(mine, theirs, rival.name, won)
    said = [*_finish(bout, me, rival, fall), edge, _own_rolls(mine)]
    if not won:
        said.append(f"Next time: {next(_unused(bout, me, mine, fall), remedy)}")
    return [text for text in said if text]


def breakages(bout: Bout, events: Sequence[Event], name: str) -> list[str]:
    """In the log it is one line among hundreds, and in a campaign the gear is gone for good."""
    broken = [
        bout.rules[GEAR][each.gear].name
        for each in events
        if isinstance(each, ev.GearBroke) and each.who == name
    ]
    return [f"Your {listed(broken)} broke."] * bool(broken)


def _finish(bout: Bout, me: Combatant, rival: Combatant, fall: ev.Defeated | None) -> Iterator[str]:
    assert bout.outcome
    if bout.outcome.how == "decision" and not me.fell:
        mine, theirs = (float(scorecard(bout, fighter.team)[0]) for fighter in (me, rival))
        measure = "of the other side's Life taken" if bout.rules.dials.judge_by_damage else "of Life kept"
        yield f"The judges count the share {measure}: you {mine:.0%}, {rival.name} {theirs:.0%}."
    if fall and fall.how == "death-attack":
        yield f"{rival.name}'s Power Level was over twice yours, which allows a Death Attack."


def _edge(mine: Tally, theirs: Tally, rival: str, won: bool) -> tuple[str, str]:
    """The measure on which the winner led by most, and what the loser could do about it."""
    aim = "Precision and Accuracy" if 2 * mine.energy > mine.attacks else "Dexterity and Finesse"
    might = "Power" if 2 * mine.energy > mine.attacks else "Strength"
    measures = (
        (
            (mine.attacks, theirs.attacks),
            f"Pace decided it: you made {counted(mine.attacks, 'attack')}, and {rival} {theirs.attacks}.",
            "attack with every action that you can pay for. Power Level adds the Influx to pay with.",
        ),
        (
            (mine.accuracy, theirs.accuracy),
            f"Aim decided it: you hit {mine.accuracy:.0%} of the time, and {rival} {theirs.accuracy:.0%}.",
            f"each hit lowers Defense for the round, so lead with a cheap attack. {aim} add dice.",
        ),
        (
            (mine.weight, theirs.weight),
            f"Force decided it: you dealt {mine.weight:.0f} a hit, and {rival} {theirs.weight:.0f}.",
            f"watch the Damage column, and try All-Out when it is safe. {might} makes each hit count.",
        ),
    )

    def lead(figures: tuple[float, float]) -> float:
        ahead, behind = figures if won else figures[::-1]
        return ahead / max(behind, 0.1)

    figures, edge, remedy = max(measures[: 3 if mine.attacks else 1], key=lambda each: lead(each[0]))
    if not (mine.attacks or theirs.attacks):
        edge = ""
    elif won and not theirs.hits:
        edge = f"{rival} never laid a finger on you."
    elif lead(figures) < _CLEAR_EDGE:
        edge = f"Blow for blow, you dealt {mine.damage} and {rival} dealt {theirs.damage}."
        remedy = "guard when a big blow is coming, and ask for a hint when in doubt. Stamina adds Life."
    return edge, remedy


def _crowd(events: Sequence[Event], name: str, mine: Tally, fall: ev.Defeated | None) -> tuple[str, str]:
    """Among many, what counts is how much fire one draws."""
    harms = [event for event in events if isinstance(event, ev.Damaged) and event.who == name]
    blows = [harm for harm in harms if harm.by not in ("", name)]
    attackers = counted(len({blow.by for blow in blows}), "attacker")
    took = f"took {sum(blow.amount for blow in blows)} from {attackers}" if blows else "nobody landed a blow"
    edge = f"You dealt {mine.damage}, and {took}."
    finish = f" {fall.by} had the last word." if fall and fall.by not in ("", name) else ""
    return (
        edge + finish,
        "in a crowd you need only last. Keep out of the middle, and guard when you are hurt.",
    )


def _own_rolls(mine: Tally) -> str:
    """Not called luck: the coach's figure, which weighs everyone's dice, may well point the other way."""
    if mine.expected < _ENOUGH_SUCCESSES:
        return ""
    swing = mine.successes / mine.expected - 1
    mood = "high" if swing > _LUCK else "low" if swing < -_LUCK else "as usual"
    return (
        f"Your own attacks rolled {mood}: {mine.successes} successes, where {mine.expected:.0f} is average."
    )


def _unused(bout: Bout, me: Combatant, mine: Tally, fall: ev.Defeated | None) -> Iterator[str]:
    """Advice that is better than any about figures."""
    rules, sheet = bout.rules, me.sheet
    if fall and fall.how == "ring-out":
        yield "keep away from the edge, or buy a dot of Flight to get back."
    if fall and fall.how == "death-attack":
        yield "raise your Power Level to half of theirs before the bout."
    if fall and fall.how != "surrender" and not mine.attacks:
        yield "you fell before you struck. Reflex adds Initiative and Defense, and Stamina adds Life."
    forms = [rules[FORMS][key] for key in sheet.forms if rules[FORMS][key].kind != "lasting"]
    if forms and not mine.transformed:
        yield f"you never became {forms[0].name}. Transform early, while you have the Ki."
    blows = [each for each in sheet.techniques if rules[KINDS][each.kind].family != "aura"]
    if blows and not mine.techniques:
        yield f"you never used {blows[0].name}, which hits harder than a basic attack."
