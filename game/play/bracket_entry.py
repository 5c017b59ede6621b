"""Turns sign-ups into a quick bracket: builds the fighters, seats the people, and makes the draw."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from game.brackets.bracket import DOUBLE, GROUPS, ROUND_ROBIN, SINGLE, Bracket
from game.brackets.groups import usual_groups
from game.fighters.builder import Recipe, load_builder
from game.fighters.roster import roster_sheet
from game.fighters.sheet import Sheet
from game.play.quick_brackets import QuickBracket
from game.play.seats import HUMAN, STAND_IN, player_called
from game.rules import limits
from game.rules.dice import SeededDice
from game.rules.errors import UserError, unknown
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed
from game.storage.entrants import Signup, check_size, name_key, named_entrants


@frozen(kw_only=True)
class Terms:
    """What an organiser chooses, besides the field. Most are a `Bracket`'s own."""

    format: str = SINGLE
    losers: bool = False
    """Makes the knockout a double one."""
    third_place: bool = False
    groups: int = 0
    advance: int = 0
    rounds: int = 0
    best_of: int = 1
    random_draw: bool = False

    def draw_for(self, names: Sequence[str]) -> Bracket:
        """Raises UserError if these terms do not suit so many."""
        check_size(len(names))
        groups = self.groups or (usual_groups(len(names)) if self.format == GROUPS else 0)
        format = SINGLE if groups and self.format in (GROUPS, ROUND_ROBIN) else self.format
        format = DOUBLE if self.losers else format
        draw = Bracket(tuple(names), format, third_place=self.third_place, groups=groups, rounds=self.rounds)
        draw = evolve(draw, advance=self.advance or draw.advance)
        if problems := list(self._problems(draw)):
            raise UserError(*problems)
        return draw

    def _problems(self, draw: Bracket) -> Iterator[str]:
        if self.best_of % 2 == 0:
            yield f"the best of {self.best_of} could end level: give an odd number"
        if self.advance and not draw.groups:
            yield "only groups have a number who advance"
        yield from (problems := list(draw.problems()))
        if not problems and (most := draw.system.most_bouts(draw) * self.best_of) > limits.BRACKET_BOUTS:
            yield f"a bracket has at most {limits.BRACKET_BOUTS:,} fights, and this one could take {most:,}"


_USUAL = Terms()


def enter(
    signups: Sequence[Signup],
    rules: Ruleset,
    seed: Seed,
    xp: int,
    terms: Terms = _USUAL,
    people: Sequence[str] = (),
) -> QuickBracket:
    """Builds whatever the signups leave out. `xp` is for those that give none.

    Each of the `people` is a fighter or a team, or a new name that takes a place left to be generated.
    """
    sides = _sides(signups)
    terms.draw_for([""] * len(sides))  # Refused now, since building a large field is slow.
    signups = _with_newcomers(signups, people, rules, seed)
    names = _names(signups, seed)
    entrants = _entrants(signups, sides, names)
    by_hand = _played_by(people, entrants, rules)
    players = tuple(
        HUMAN if name in by_hand else signup.player or STAND_IN
        for name, signup in zip(names, signups, strict=True)
    )
    for key in set(players) - {HUMAN}:
        player_called(key)
    teams = {name: members for name, members in entrants.items() if members != (name,)}
    allied = {name for members in teams.values() if len(members) > 1 for name in members}
    sheets = tuple(
        _sheet(signup, name, rules, xp, SeededDice(f"{seed}/entrant/{number}"), name in allied)
        for number, (signup, name) in enumerate(zip(signups, names, strict=True), 1)
    )
    lots = SeededDice(f"{seed}/draw")
    order = sorted(entrants, key=lambda _: lots.chance() if terms.random_draw else 0)
    return QuickBracket(sheets, players, str(seed), terms.draw_for(order), teams=teams, best_of=terms.best_of)


def _sides(signups: Sequence[Signup]) -> list[list[int]]:
    """The signups' places in the list, by entrant."""
    sides: dict[object, list[int]] = defaultdict(list)
    for index, signup in enumerate(signups):
        sides[signup.team or (index,)].append(index)
    if (largest := max(map(len, sides.values()), default=0)) > limits.TEAM:
        raise UserError(f"a team has at most {limits.TEAM} fighters, not {largest}")
    return list(sides.values())


def _names(signups: Sequence[Signup], seed: Seed) -> list[str]:
    taken = [signup.name for signup in signups if signup.name]
    drawn = iter(load_builder().names(len(signups) - len(taken), SeededDice(f"{seed}/names"), taken))
    return [signup.name or next(drawn) for signup in signups]


def _entrants(
    signups: Sequence[Signup], sides: Sequence[Sequence[int]], names: Sequence[str]
) -> dict[str, tuple[str, ...]]:
    """Each with its fighters. A team with no name is called after them."""
    found = []
    for side in sides:
        members, team = tuple(names[index] for index in side), signups[side[0]].team
        if not (isinstance(team, str) and team):
            team = " & ".join(members)
            team = team if len(team) <= limits.NAME_LENGTH else f"{members[0][: limits.NAME_LENGTH - 5]} & co"
        found.append((team, members))
    keys = Counter(name_key(name) for name, _ in found)
    if twice := [name for name, _ in found if keys[name_key(name)] > 1]:
        raise UserError(f"two entrants are called {twice[0]!r}; give the team another name")
    return dict(found)


def _with_newcomers(
    signups: Sequence[Signup], people: Sequence[str], rules: Ruleset, seed: Seed
) -> list[Signup]:
    """Someone who asks for a generated fighter by name has it; any other takes the first free place."""
    wanted, signups = named_entrants(people, rules), list(signups)
    keys = [name_key(each.name) for each in wanted]
    names = _names(signups, seed)
    known = {*map(name_key, names), *map(name_key, _entrants(signups, _sides(signups), names))}
    newcomers = [each for each, key in zip(wanted, keys, strict=True) if key not in known]
    if newcomers:
        # The others are about to be named afresh, so those who were asked for must keep their names.
        signups = [
            evolve(signup, name=name) if name_key(name) in keys else signup
            for signup, name in zip(signups, names, strict=True)
        ]
    free = [index for index, signup in enumerate(signups) if not signup.name]
    for index, newcomer in zip(free, newcomers, strict=False):
        signups[index] = evolve(newcomer, team=signups[index].team)
    return signups


def _played_by(people: Sequence[str], entrants: dict[str, tuple[str, ...]], rules: Ruleset) -> set[str]:
    named = entrants | {name: (name,) for members in entrants.values() for name in members}
    by_key = {name_key(name): members for name, members in named.items()}
    wanted = [each.name for each in named_entrants(people, rules)]
    if strangers := [unknown("entrant", name, named) for name in wanted if name_key(name) not in by_key]:
        raise UserError(*strangers)
    return {member for name in wanted for member in by_key[name_key(name)]}


def _sheet(signup: Signup, name: str, rules: Ruleset, xp: int, dice: SeededDice, has_allies: bool) -> Sheet:
    xp = xp if signup.xp is None else signup.xp
    if signup.sheet:
        return evolve(signup.sheet, name=name)
    if signup.roster:
        return evolve(roster_sheet(signup.roster, xp, rules), name=name)
    recipe = Recipe(
        name=name, race=signup.race, model=signup.model, style=signup.style, has_allies=has_allies
    )
    return load_builder().build(recipe, xp, rules, dice).sheet
