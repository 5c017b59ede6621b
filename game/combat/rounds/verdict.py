"""When a bout is over, and who has won it."""

from collections.abc import Sequence
from fractions import Fraction

from game.combat.model.combatant import Combatant
from game.combat.model.events import BoutEnded
from game.combat.model.state import BoutState


def by_falls(bout: BoutState) -> BoutEnded | None:
    """An attack is played out first, since it may yet bring its own user down."""
    if bout.attacks or not bout.fallen:
        return None
    goal = bout.stage.goal
    left = sides_by_merit(bout)
    if goal and goal.protect and bout[goal.protect].fell:
        others = [fighter.team for fighter in bout.fighters if fighter.team != goal.team]
        return outcome(bout, ([team for team in left if team != goal.team] or others)[:1], "goal")
    if len(left) <= bout.stage.survivors:
        fallen = [bout.fighters[index] for index in reversed(bout.fallen) if bout.fighters[index].contender]
        how = fallen[0].fell if fallen and fallen[0].fell in ("ring-out", "surrender") else "knockout"
        # When too many go down together, those who fell last take the places left.
        teams = list(dict.fromkeys([*left, *(fighter.team for fighter in fallen)]))
        return outcome(bout, teams[: bout.stage.survivors], how)
    return None


def by_time(bout: BoutState) -> BoutEnded | None:
    goal = bout.stage.goal
    if goal and goal.survive and goal.team in sides_by_merit(bout):
        if bout.round >= goal.survive:
            return outcome(bout, [goal.team], "goal")
    elif bout.round >= bout.round_limit:
        return outcome(bout, sides_by_merit(bout)[: bout.stage.survivors], "decision")
    return None


def scorecard(bout: BoutState, team: str) -> tuple[Fraction, ...]:
    """What the judges compare at the round limit, weightiest first."""
    side = [fighter for fighter in bout.fighters if fighter.team == team]
    foes = sum(fighter.max_life for fighter in bout.fighters if fighter.team != team)
    kept = Fraction(sum(f.life for f in side if not f.fell), sum(f.max_life for f in side))
    dealt = sum(fighter.dealt for fighter in side)
    quickest = Fraction(max(f.initiative_roll + f.stats.initiative for f in side))
    if bout.rules.dials.judge_by_damage:
        return Fraction(dealt, foes), kept, quickest
    return kept, Fraction(dealt), quickest


def sides_by_merit(bout: BoutState) -> list[str]:
    """The teams still in the running, best first. A dead heat goes to the earlier in the turn order."""
    waiting = [fighter for fighter in bout.fighters if fighter.index not in bout.order]
    in_order = [*(bout.fighters[index] for index in bout.order), *waiting]
    teams = dict.fromkeys(fighter.team for fighter in in_order if fighter.contender and not fighter.fell)
    return sorted(teams, key=lambda team: scorecard(bout, team) if len(teams) > 1 else (), reverse=True)


def outcome(bout: BoutState, winning_teams: Sequence[str], how: str) -> BoutEnded:
    teams = [*winning_teams, *sides_by_merit(bout)]

    def standing_of(fighter: Combatant) -> tuple[bool, int, int]:
        lasted = bout.fallen.index(fighter.index) if fighter.fell else len(bout.fighters)
        return (
            fighter.team not in winning_teams,
            -lasted,
            teams.index(fighter.team) if not fighter.fell else 0,
        )

    ranking = sorted((fighter for fighter in bout.fighters if fighter.contender), key=standing_of)
    winners = tuple(fighter.name for fighter in ranking if fighter.team in winning_teams)
    return BoutEnded(winners, how, bout.round, tuple(fighter.name for fighter in ranking))
