"""Which of an enemy's weaknesses, or of one's own habits, bears on the present choice."""

from collections.abc import Iterable, Iterator

from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.questions import TURN, DecisionKind
from game.combat.playbooks.followers import is_a
from game.combat.saga.exchange import threateners
from game.combat.saga.omens import portents_against
from game.fighters.playbooks import Counsel, Situation, Weakness
from game.rules.decisions import Choice


def holds(bout: Bout, foe: Combatant, counsel: Counsel) -> bool:
    """For the decider, against that enemy."""
    due = ["", *(each.omen.id for each in portents_against(bout, bout.decider) if each.is_due)]
    return (
        _is_in(bout, counsel.when)
        and counsel.omen in due
        and counsel.unless not in due[1:]
        and foe.boss_phase >= counsel.from_phase
        and foe.is_as_asked(counsel.has, counsel.lacks)
    )


def _is_in(bout: Bout, situation: Situation) -> bool:
    me, kind = bout.decider, bout.question.kind
    if situation == "clash" or kind != TURN:
        return situation == "clash" and kind == DecisionKind.BEAT
    match situation:
        case "always":
            return True
        case "opening":
            return bout.round <= 1
        case "hurt":
            return 2 * me.life <= me.max_life
    return bool(threateners(bout, me)) == (situation == "threatened")


def preferred(bout: Bout, foe: Combatant, counsel: Counsel) -> list[Choice]:
    """The legal choices that it asks for."""
    followers = [
        each for each in bout.followers(foe) if counsel.follower and is_a(bout, each, counsel.follower)
    ]
    targets = [each.name for each in followers] if counsel.follower else ["", foe.name]
    wanted = [each for each in bout.options() if each.verb in counsel.prefer and each.target in targets]
    return [choice for each in wanted if not bout.refusal(choice := each.plus(*counsel.extras))]


def weaknesses_in_play(bout: Bout) -> Iterator[tuple[Combatant, Weakness, Counsel]]:
    """Whose, which, and the part of it that holds now."""
    for foe in bout.rivals(bout.decider):
        weaknesses: Iterable[Weakness] = (
            foe.loadout.playbook.weaknesses.values() if foe.loadout.playbook else ()
        )
        for weakness in weaknesses:
            yield from ((foe, weakness, each) for each in weakness.counsel if holds(bout, foe, each))
