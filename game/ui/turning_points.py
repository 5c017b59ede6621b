"""What decided a saga bout, read from its events."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.combat.model import events as ev
from game.combat.model.combatant import Combatant
from game.combat.model.state import BoutState
from game.rules.decisions import Event
from game.rules.plurals import counted

_ANSWERS = {"guard": "through a brace", "sidestep": "after a failed dodge"}


class Loss(NamedTuple):
    """Life that one fighter lost."""

    round: int
    kind: str
    """`wound-up`, `clash`, `blow` for any other attack, or `other`, such as bleeding."""
    cause: str
    by: str
    amount: int
    answer: str
    """The verb of a brace or a dodge that was up at the time."""
    in_form: bool
    """Whether whoever dealt it had transformed."""


def losses(events: Sequence[Event], name: str) -> list[Loss]:
    found: list[Loss] = []
    now, answer = 0, ""
    formed: set[str] = set()
    for before, event in zip([None, *events], events, strict=False):
        match event:
            case ev.RoundBegan():
                now = event.round
            case ev.TurnBegan() if event.who == name:
                answer = ""
            case ev.Acted(verb="guard" | "sidestep") if event.who == name:
                answer = event.verb
            case ev.Transformed():
                formed.add(event.who)
            case ev.Reverted():
                formed.discard(event.who)
            case ev.Damaged() if event.who == name:
                kind = "other"
                if isinstance(before, ev.Hit) and before.target == name and before.damage:
                    kind = before.how if before.how in ("wound-up", "clash") else "blow"
                found.append(Loss(now, kind, event.cause, event.by, event.amount, answer, event.by in formed))
    return found


def decided(events: Sequence[Event], winner: str, loser: str, you: str) -> list[str]:
    """How the loser came to lose, with `you` spoken to."""
    lost = losses(events, loser)
    fall = _fall(events, loser)
    who, whom = ("you", loser) if winner == you else (winner, "you")
    if fall and fall.how == "surrender":
        return []
    if fall and fall.how == "ring-out":
        return [f"The edge decided it: {whom} went out of the ring with Life to spare."]
    if fall and fall.how == "demise" and len(lost) > 1:
        blow = next((each for each in reversed(lost) if each.kind != "other"), lost[-2])
        left = lost[-1].amount
        return [f"The Demise roll decided it: {blow.cause} crippled {whom}, with {left} Life still left."]
    said = [_heaviest(lost, whom), *_foiled(events, winner, loser, you), *_form(events, lost, winner, who)]
    if fall and lost and lost[-1].kind == "other":
        said.append(f"The last of it was no blow: {whom} fell to {_lingering(events, lost[-1])}.")
    return [text for text in said if text]


def _fall(events: Sequence[Event], name: str) -> ev.Defeated | None:
    return next((each for each in events if isinstance(each, ev.Defeated) and each.who == name), None)


def _lingering(events: Sequence[Event], loss: Loss) -> str:
    """An attack's name, on a loss that is no hit, is the bleeding that it left."""
    struck = any(isinstance(each, ev.Hit) and each.move == loss.cause for each in events)
    return f"bleeding from {loss.cause}" if struck else loss.cause


def _main_kind(lost: Sequence[Loss]) -> list[Loss]:
    kinds = dict.fromkeys(each.kind for each in lost)
    groups = [[each for each in lost if each.kind == kind] for kind in kinds]
    return max(groups, key=lambda group: sum(each.amount for each in group), default=[])


def _heaviest(lost: Sequence[Loss], whom: str) -> str:
    """The kind of harm that took most."""
    if not (main := _main_kind(lost)):
        return ""
    worst, total = max(main, key=lambda each: each.amount), sum(each.amount for each in main)
    landed = f"{worst.cause} took {worst.amount} from {whom} in round {worst.round}"
    more = f" In all, {len(main)} such hits took {total}." * (len(main) > 1)
    match worst.kind:
        case "clash":
            return f"A clash decided it: {landed}.{more}"
        case "wound-up":
            return f"A wind-up decided it: {landed}, {_ANSWERS.get(worst.answer, 'with no guard up')}.{more}"
        case "blow":
            causes = {each.cause for each in main}
            blows = (
                "Combos" if causes == {"Combo"} else "Barrages" if causes == {"Barrage"} else "Quick attacks"
            )
            return f"{blows} decided it: {counted(len(main), 'hit')} took {total} from {whom}."
    return f"Attrition decided it: {worst.cause} and the like took {total} from {whom}."


def _foiled(events: Sequence[Event], winner: str, loser: str, you: str) -> Iterator[str]:
    broken = [e.move for e in events if isinstance(e, ev.WindUpLost) and (e.who, e.why) == (loser, "broken")]
    dodges = [e for e in events if isinstance(e, ev.Acted) and e.verb == "get-clear" and e.succeeded]
    dodged = [each.name for each in dodges if (each.who, each.target) == (winner, loser)]
    deeds = [
        f"{verb} {moves[0] if len(moves) == 1 else counted(len(moves), 'wind-up')}"
        for verb, moves in (("broke", broken), ("dodged", dodged))
        if moves
    ]
    if deeds:
        yield f"{'You' if winner == you else winner} {' and '.join(deeds)}."


def _form(events: Sequence[Event], lost: Sequence[Loss], winner: str, who: str) -> Iterator[str]:
    dealt = [each for each in lost if each.by == winner]
    total, since = sum(each.amount for each in dealt), sum(each.amount for each in dealt if each.in_form)
    if 2 * since > total and _taken_before_form(events, winner) > total - since:
        yield f"The form turned it: {who} dealt {since} of {total} damage after transforming."


def _taken_before_form(events: Sequence[Event], name: str) -> int:
    """A form turns a fight only for one who was behind."""
    before = takewhile(lambda each: not (isinstance(each, ev.Transformed) and each.who == name), events)
    return sum(each.amount for each in before if isinstance(each, ev.Damaged) and each.who == name)


def about_late_stakes(bout: BoutState) -> str:
    """Why the last blow of a long bout was so much bigger than the rest."""
    harder = bout.stakes - 100
    return f"It went late: by round {bout.round}, every blow landed {harder}% harder." if harder else ""


def about_soul_points(events: Sequence[Event], me: Combatant) -> str:
    """Why none saved a fighter who has fallen."""
    fall, lost = _fall(events, me.name), losses(events, me.name)
    if fall is None or fall.how == "surrender":
        return ""
    if not me.soul_points:
        return "You had no Soul Point to cancel the last blow with."
    if fall.how == "ring-out":
        return "A Soul Point cancels a blow, but cannot undo a ring-out."
    if fall.how != "demise" and lost and lost[-1].kind == "other":
        return f"A Soul Point cancels a blow, but not {_lingering(events, lost[-1])}."
    return "You kept a Soul Point that would have cancelled the last blow."


def remedy(events: Sequence[Event], name: str) -> str:
    """What to try against the harm that cost most."""
    lost = losses(events, name)
    if (fall := _fall(events, name)) and fall.how == "ring-out":
        return "keep away from the edge, or buy a dot of Flight to get back."
    main = _main_kind(lost)
    if main and main[0].kind == "clash":
        return "check the odds before you meet a wind-up, and break away from a clash that you are losing."
    if main and main[0].kind == "wound-up" and all(each.answer == "sidestep" for each in main):
        return "a dodge is all or nothing, even at good odds. Compare the figures under KO you."
    if main and main[0].kind == "wound-up":
        return "the line over the menu names each wind-up's good answer, and Take shows what it saves."
    if main and main[0].kind == "other":
        return "treat bleeding early, and stay inside the field."
    if not any(isinstance(each, ev.WoundUp) and each.who == name for each in events):
        return "wind up a technique. It hits far harder than a combo, and makes them answer."
    if not any(isinstance(each, ev.Transformed) and each.who == name for each in events):
        return "take your form once it opens. It leaves time to attack in the same turn."
    return "wind up when they are short of Ki to meet it, and combo when they brace or dodge."
