"""What the enemy is about to do, in the lines that stand over the menu."""

from collections.abc import Iterator, Sequence

from game.combat.attack.launch import attack_cost, is_used_up
from game.combat.fighter.forms import rushes_to_transform
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.move import Move
from game.combat.model.questions import TURN, DecisionKind
from game.combat.playbooks.phases import life_at_next_phase
from game.combat.rounds.turns import ki_flow
from game.combat.saga.answers import past_brace
from game.combat.saga.combos import COMBO_VERBS
from game.combat.saga.exchange import (
    Intent,
    beats_of,
    combo_forecast,
    exchange,
    intent_of,
    threats_to,
    with_posture,
)
from game.combat.saga.wind_ups import would_clash
from game.rules.decisions import Choice
from game.rules.percentages import percent
from game.ui.fight.board import Board
from game.ui.fight.saga.omens import countdowns, hindrances
from game.ui.fight.saga.short_list import STEP_CLEAR
from game.ui.narration.wording import as_one
from game.ui.text import Line, Style, joined, line

_GOOD, _BAD = 0.5, 0.3
"""The share of a wind-up that an answer must spare you to be called good, and under which it is bad."""
_MOST_IN_FULL = 3
_WORRYING = 0.1
_STYLES = ("crushing", "lunging", "driving")
"""Advantages that change which answer is good against a physical wind-up."""


def intents(board: Board) -> list[Line]:
    """Most pressing first, since a small window shows only so many."""
    bout, me = board.bout, board.me
    if bout.outcome or not me.standing:
        return []
    if bout.clash:
        return list(_clash(board))
    if bout.attacks:
        return []
    threats = sorted(threats_to(bout, me), key=_harm, reverse=True)
    lines = [*_perils(board), *(_threat(board, each) for each in threats[:_MOST_IN_FULL])]
    if rest := threats[_MOST_IN_FULL:]:
        lines.append(line(("warn", f"! Also aimed at you: {', '.join(each.by.name for each in rest)}.")))
    if len(threats) == 1 and _is_my_turn(board):
        lines.append(_answers(board, threats[0]))
    lines += [*_follow_up(board, threats), *countdowns(board, threats)]
    if not threats and board.target.standing and not board.target.wind_up:
        lines.append(_outlook(board, board.target))
    return [*lines, *_own(board), *([] if threats else _elsewhere(board)), *hindrances(board)]


def _is_my_turn(board: Board) -> bool:
    asking = board.bout.asking
    return asking is not None and (asking.kind, asking.who) == (TURN, board.me.index)


def _harm(intent: Intent) -> float:
    return intent.forecast.odds.mean


def _you(board: Board) -> str:
    return board.me.name if board.is_watched else "you"


def _threat(board: Board, intent: Intent) -> Line:
    cast = intent.forecast
    # With both, a long name would wrap the line at 80 columns.
    risk = f", KO {percent(cast.knockout)}" if cast.knockout >= 0.005 else " damage"
    return line(
        ("warn", f"! {as_one(intent.by.sheet)} aims "),
        ("strong", intent.move.name),
        ("warn", f" ({_kind(intent.move)}) at {_you(board)}: "),
        ("bad", f"about {board.figure(round(cast.odds.mean))}{risk}"),
    )


def _kind(move: Move) -> str:
    """The word that tells its answer, so that it can be learned."""
    if move.technique is None:
        return "omen"
    return next((each for each in _STYLES if move.technique.advantages.get(each)), move.technique.kind)


def _answers(board: Board, intent: Intent) -> Line:
    """Each answer with the share of the harm that it spares, sorted into good, fair and bad."""
    bout, me = board.bout, board.me
    braced = 1 - past_brace(bout, intent.move) / 100
    dodged = 1 - threats_to(bout, with_posture(me, Condition.DODGING))[0].forecast.aim.fires
    answers = [
        (braced, f"brace stops {braced:.0%}"),
        (dodged, f"dodge {percent(dodged)}" if dodged > 0 else "no dodge"),
    ]
    if not intent.damage_to_break:
        answers.append((0, "unbreakable"))
    else:
        breaks = _best_chance(board, intent, *COMBO_VERBS) or 0
        answers.append((breaks, f"{board.figure(intent.damage_to_break)} damage breaks it"))
    if STEP_CLEAR in bout.options() and not exchange(bout, STEP_CLEAR).take:
        answers.append((1, "step clear"))
    if not intent.is_omen and (wins := _best_chance(board, intent, "wind-up")) is not None:
        answers.append((wins, f"clash {percent(wins)}"))
    graded: dict[tuple[Style, str], list[str]] = {}
    for spared, words in sorted(answers, reverse=True):
        graded.setdefault(_grade(spared), []).append(words)
    return line("  ", *joined((line(grade, ", ".join(each), ".") for grade, each in graded.items()), " "))


def _grade(spared: float) -> tuple[Style, str]:
    if spared >= _GOOD:
        return "good", "Good: "
    return ("bad", "Bad: ") if spared < _BAD else ("dim", "Fair: ")


def _best_chance(board: Board, intent: Intent, *verbs: str) -> float | None:
    """Of stopping it with one of these. None if none can be tried now."""
    bout = board.bout
    tries = [each for each in bout.options() if each.verb in verbs and each.target == intent.by.name]
    return max((exchange(bout, each).stops for each in tries), default=None)


def _follow_up(board: Board, threats: Sequence[Intent]) -> Iterator[Line]:
    """No row counts the combo that comes after a release, so it is said when it could finish the job."""
    for intent in [each for each in threats if not each.by.sheet.is_squad][:1]:
        combo = combo_forecast(board.bout, intent.by, board.me).odds
        if combo.at_least(max(1, board.me.life - round(_harm(intent) / 2))) >= _WORRYING:
            harm = board.figure(round(combo.mean))
            yield line(("bad", f"! A combo of about {harm} follows it, which KO you does not count."))


def _perils(board: Board) -> Iterator[Line]:
    """Harm that no enemy has to roll for."""
    me, bout = board.me, board.bout
    if (blood := sum(each.damage for each in me.bleeds)) >= me.life:
        yield line(
            (
                "bad",
                f"! Bleeding ({board.figure(blood)}) will finish {_you(board)}, and no Soul Point stops it.",
            )
        )
    if not bout.field.holds(me.square, bout.margin):
        yield line(("bad", f"! The field has closed past {_you(board)}: it hurts at the end of each round."))


def _outlook(board: Board, foe: Combatant) -> Line:
    """Of an enemy with no wind-up."""
    doing = [
        words
        for condition, words in ((Condition.BRACED, "is braced"), (Condition.DODGING, "is ready to dodge"))
        if foe.has(condition)
    ]
    facts = [*doing, _means(board, foe), *(_phase(board, foe) if foe.loadout.phases else _form(board, foe))]
    return line(("foe", as_one(foe.sheet)), f" {'; '.join(facts)}.")


def _means(board: Board, foe: Combatant) -> str:
    """Counting the Ki that flows back as its turn begins."""
    if foe.is_follower:
        return f"goes when {board.bout.fighters[foe.leader].name} does"
    if foe.sheet.is_squad:
        return "attacks with no wind-up"
    names = [name for name, family in foe.loadout.families.items() if family != "aura"]
    moves = [foe.loadout.move(Choice("wind-up", name)) for name in names]
    ki = min(foe.max_ki, foe.ki + ki_flow(board.bout, foe))
    ready = [m.name for m in moves if attack_cost(foe, m) + m.ki_drain <= ki and not is_used_up(foe, m)]
    if ready:
        return f"has the Ki for {' or '.join(ready[:2])}"
    return f"is short of Ki for {moves[0].name}" if moves else "has shown no technique yet"


def _phase(board: Board, boss: Combatant) -> Iterator[str]:
    if not boss.can_fall and (to_go := boss.life - life_at_next_phase(boss)) <= boss.max_life // 5:
        yield f"is {board.figure(to_go)} Life from phase {boss.boss_phase + 1}"


def _form(board: Board, foe: Combatant) -> Iterator[str]:
    opens_at = board.bout.rules.dials.form_opens_at
    if foe.active.forms or foe.sheet.is_squad or not board.bout.rules.dials.form_rushes:
        return
    to_go = foe.life - foe.max_life * opens_at // 100
    if rushes_to_transform(foe) <= foe.rushes:
        yield "can transform"
    elif to_go <= foe.max_life // 5:
        yield f"is {board.figure(to_go)} Life from a form"


def _own(board: Board) -> Iterator[Line]:
    bout, me = board.bout, board.me
    if me.wind_up and (target := bout[me.wind_up.choice.target]).standing:
        mine = intent_of(bout, me)
        fate = (
            f"breaks at {board.figure(mine.damage_to_break)} damage"
            if mine.damage_to_break
            else "unbreakable"
        )
        fate = "it will clash" if would_clash(bout, me, target) else fate
        yield line(("hero", f"{me.name} aims {mine.move.name} at {target.name}"), f": {fate}.")


def _elsewhere(board: Board) -> Iterator[Line]:
    """The wind-ups that others aim at each other."""
    bout, me = board.bout, board.me
    others = [
        f"{each.name} at {each.wind_up.choice.target}"
        for each in bout.standing()
        if each.wind_up and each is not me and each.wind_up.choice.target != me.name
    ]
    if others:
        yield line(("dim", f"Winding up: {', '.join(others)}."))


def _clash(board: Board) -> Iterator[Line]:
    bout, clash = board.bout, board.bout.clash
    assert clash is not None
    sides = sorted(zip(clash.fighters, clash.beats, strict=True), key=lambda each: each[0] != board.me.index)
    score = ", ".join(f"{bout.fighters[index].name} {beats}" for index, beats in sides)
    yield line(("warn", f"! Clash: {score}."), f" The first to {bout.rules.dials.clash_beats} beats wins.")
    if bout.asking and bout.asking.kind == DecisionKind.BEAT and bout.decider is board.me:
        beats = beats_of(bout)
        mine, theirs = (
            f"about {board.figure(round(cast.odds.mean))} (KO {percent(cast.knockout)})"
            for cast in (beats.mine, beats.theirs)
        )
        yield line("  ", ("good", "Win: "), f"deal {mine}. ", ("bad", "Lose: "), f"take {theirs}.")
