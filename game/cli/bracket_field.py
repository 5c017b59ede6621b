"""The field that `kiclash bracket` is asked for."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from attrs import evolve

from game.cli.streams import warn
from game.rules import limits
from game.rules.errors import UserError
from game.rules.ruleset import Ruleset
from game.storage.entrants import Signup, check_size, named_entrants, read_entrants

_USUAL_SIZE = 8
_USUAL_TEAM = 2


def field(
    names: Sequence[str],
    entrants: Path | None,
    name_column: str,
    size: int | None,
    teams: bool,
    team_size: int | None,
    rules: Ruleset,
) -> list[Signup]:
    """With blanks for those to be generated. `size` counts teams, if there are any."""
    if names and entrants:
        raise UserError("give names or --entrants, not both")
    if name_column and not entrants:
        raise UserError("--name-column is for a list: give one with --entrants")
    if len(names) > limits.ENTRANTS:
        check_size(len(names))
    if entrants:
        signups = read_entrants(entrants, rules, warn, name_column, teams)
    else:
        signups = named_entrants(names, rules, warn, teams)
    if not teams and len(names) > 1 and all("+" in name.strip("+") for name in names):
        warn("each name is one fighter; with --teams, Ann+Bo is a team of two")
    members = Counter(each.team for each in signups if each.team)
    if teams and signups and not team_size and max(members.values(), default=0) < 2:
        raise UserError("--teams found none: write Ann+Bo, give the list a `team` column, or add --team-size")
    if team_size:
        signups = _in_teams(signups, team_size, first=len(signups) + 1)
    named = len({each.team or (index,) for index, each in enumerate(signups)})
    size = (named or _USUAL_SIZE) if size is None else size
    check_size(size)
    if size < named:
        raise UserError(f"--size is {size}, but {named} entrants are named")
    each = team_size or (max(members.values(), default=_USUAL_TEAM) if teams else 1)
    if size * each > limits.ENTRANTS and size > named:
        raise UserError(f"a bracket takes at most {limits.ENTRANTS:,} fighters, not {size * each:,}")
    return signups + _in_teams([Signup()] * (each * (size - named)), each, first=2 * limits.ENTRANTS + 2)


def _in_teams(signups: Sequence[Signup], size: int, first: int) -> list[Signup]:
    """Those with no team make teams in their order, numbered from `first`. A short team is made up."""
    if size == 1:
        return list(signups)
    loose = iter(range(len(signups)))
    joined = [each if each.team else evolve(each, team=first + next(loose) // size) for each in signups]
    counts = Counter(each.team for each in joined)
    if max(counts.values(), default=0) > size:
        raise UserError(f"--team-size is {size}, but a team of {max(counts.values())} is named")
    return joined + [Signup(team=team) for team, count in counts.items() for _ in range(size - count)]
