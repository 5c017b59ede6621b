"""What the hero and a rival remember of each other. Only rules with playbooks have memories."""

from game.campaign.records import Fight, FightKind, Note
from game.campaign.run import Run
from game.rules.ids import ConditionId

SCORE_TO_SETTLE = ConditionId("score-to-settle")


def last_meeting(run: Run, name: str) -> Fight | None:
    if not run.rules.dials.playbooks:
        return None
    return next((fight for fight in reversed(run.history) if fight.watched and name in fight.names), None)


def has_score_to_settle(run: Run, name: str) -> bool:
    """The hero placed higher when they last met in earnest."""
    fight = last_meeting(run, name)
    if fight is None or fight.outcome is None or fight.kind is not FightKind.BOUT:
        return False
    return fight.outcome.ranking.index(run.hero.name) < fight.outcome.ranking.index(name)


def memories(run: Run, names: tuple[str, ...]) -> list[Note]:
    known = [name for name in names if last_meeting(run, name)]
    sore = [name for name in known if has_score_to_settle(run, name)]
    text = f"{', '.join(known)} met you before, and will expect your techniques."
    text += f" With a score to settle, for more damage: {', '.join(sore)}." * bool(sore)
    return [Note(text, "Rematch")] * bool(known)
