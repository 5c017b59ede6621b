"""Quick brackets: a field of fighters, a draw, and the bouts between its AIs."""

from collections import Counter
from collections.abc import Sequence

from attrs import evolve, frozen

from game.brackets.bracket import SINGLE, Bracket, Match
from game.combat.engine.bout import Bout
from game.combat.model.setup import Entrant, Setup
from game.combat.rounds.autoplay import Answer, play_out
from game.fighters.builder import Recipe, load_builder
from game.fighters.roster import roster_sheet
from game.fighters.sheet import Sheet
from game.play.other_bouts import NOT_RECORDED, OtherBout, Showing, record, show
from game.play.seats import HUMAN, STAND_IN, player_called
from game.rules.dice import SeededDice
from game.rules.errors import UserError, unknown
from game.rules.ruleset import Ruleset
from game.storage.entrants import Signup, name_key, named_entrants
from game.storage.saves.recordings import new_game_id


@frozen
class QuickBracket:
    """Plain data. Of a bout it holds only the winner."""

    sheets: tuple[Sheet, ...]
    players: tuple[str, ...]
    """Like `sheets`, by seed."""
    seed: str
    draw: Bracket
    game: str = ""
    """The id of the saved game that it is. With one, its bouts are recorded."""

    def setup_of(self, match: Match) -> Setup:
        return Setup(tuple(Entrant(sheet=self.sheets[self._index(name)]) for name in match.fighters))

    def players_of(self, match: Match) -> dict[str, str]:
        return {name: self.players[self._index(name)] for name in match.fighters}

    def seed_of(self, match: Match) -> str:
        return f"{self.seed}/bout/{match.number}"

    def title_of(self, match: Match) -> str:
        return f"{self.draw.title(match)}: {' v '.join(match.fighters)}"

    def other_bout(self, match: Match, winner: str) -> OtherBout:
        setup, players = self.setup_of(match), self.players_of(match)
        return OtherBout(self.title_of(match), setup, self.seed_of(match), players, (winner,))

    @property
    def human(self) -> str:
        return self.draw.entrants[self.players.index(HUMAN)] if HUMAN in self.players else ""

    def _index(self, name: str) -> int:
        return self.draw.entrants.index(name)


def enter(
    signups: Sequence[Signup], rules: Ruleset, seed: int | str, xp: int, *, format: str = SINGLE
) -> QuickBracket:
    """Builds whatever the signups leave out. `xp` is for those that give none."""
    taken = [signup.name for signup in signups if signup.name]
    names = iter(load_builder().names(len(signups) - len(taken), SeededDice(f"{seed}/names"), taken))
    sheets = tuple(
        _sheet(signup, signup.name or next(names), rules, xp, SeededDice(f"{seed}/entrant/{number}"))
        for number, signup in enumerate(signups, 1)
    )
    players = tuple(signup.player or STAND_IN for signup in signups)
    for key in players:
        if key != HUMAN:
            player_called(key)
    return QuickBracket(sheets, players, str(seed), Bracket(tuple(sheet.name for sheet in sheets), format))


def enter_as(
    name: str, signups: Sequence[Signup], rules: Ruleset, seed: int | str, xp: int, *, format: str = SINGLE
) -> QuickBracket:
    """With a human as that entrant. A new name takes the first place that was left to be generated."""
    (wanted,) = named_entrants([name], rules)
    bracket = enter(signups, rules, seed, xp, format=format)
    keys = [name_key(entrant) for entrant in bracket.draw.entrants]
    if name_key(wanted.name) in keys:
        place = keys.index(name_key(wanted.name))
        return evolve(bracket, players=(*bracket.players[:place], HUMAN, *bracket.players[place + 1 :]))
    if all(signup.name for signup in signups):
        raise UserError(unknown("entrant", wanted.name, bracket.draw.entrants))
    place = [signup.name for signup in signups].index("")
    joined = [*signups[:place], evolve(wanted, player=HUMAN), *signups[place + 1 :]]
    return enter(joined, rules, seed, xp, format=format)


def _sheet(signup: Signup, name: str, rules: Ruleset, xp: int, dice: SeededDice) -> Sheet:
    xp = xp if signup.xp is None else signup.xp
    if signup.sheet:
        return evolve(signup.sheet, name=name)
    if signup.roster:
        return evolve(roster_sheet(signup.roster, xp, rules), name=name)
    recipe = Recipe(name=name, race=signup.race, model=signup.model, style=signup.style)
    return load_builder().build(recipe, xp, rules, dice).sheet


def begin(bracket: QuickBracket, rules: Ruleset, warnings: list[str] | None = None) -> QuickBracket:
    """Advance a new bracket. One with a human in it is a game that will be saved."""
    return advance(evolve(bracket, game=new_game_id() if bracket.human else ""), rules, warnings)


def advance(bracket: QuickBracket, rules: Ruleset, warnings: list[str] | None = None) -> QuickBracket:
    """Fight the AI's bouts in order, up to the human's next one or the end."""

    def winner_of(match: Match) -> str | None:
        if bracket.human in match.fighters:
            return None
        return fight(bracket, match, rules, [] if warnings is None else warnings)

    return evolve(bracket, draw=bracket.draw.played(winner_of))


def fight(bracket: QuickBracket, match: Match, rules: Ruleset, warnings: list[str]) -> str:
    """Who goes through. A bot's forfeit is added to `warnings`."""
    players = {name: player_called(key) for name, key in bracket.players_of(match).items()}
    answers: list[Answer] = []
    bout = play_out(bracket.setup_of(match), rules, bracket.seed_of(match), players, answers.append)
    warnings += [answer.complaint for answer in answers if answer.complaint]
    winner = goes_through(bout)
    if bracket.game:
        choices = (answer.choice for answer in answers)
        unrecorded = record(bracket.game, bracket.other_bout(match, winner), rules, choices)
        if unrecorded and not any(each.startswith(NOT_RECORDED) for each in warnings):
            warnings.append(unrecorded)
    return winner


def goes_through(bout: Bout) -> str:
    """Someone has to, even from a bout that nobody won."""
    assert bout.outcome
    return bout.outcome.ranking[0]


def title_odds(bracket: QuickBracket, champions: Sequence[str]) -> dict[str, float]:
    """Every entrant's share of the titles, by seed."""
    won = Counter(champions)
    return {name: won[name] / len(champions) for name in bracket.draw.entrants}


def showing_of(bracket: QuickBracket, number: int, rules: Ruleset) -> Showing:
    if number not in bracket.draw.results:
        raise UserError(f"there is no bout {number}; {len(bracket.draw.results)} have been fought")
    match = bracket.draw.match(number)
    if bracket.human in match.fighters:
        raise UserError(f"bout {number} was your own: it is among your replays")
    return show(bracket.game, bracket.other_bout(match, match.winner), rules)
