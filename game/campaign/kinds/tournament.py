"""The Martial Arts Tournament (p.102), with a villain in the other half of the draw."""

from game.brackets.bracket import DOUBLE, SINGLE, Bracket, Match
from game.brackets.knockout import seeding
from game.campaign.death_warning import is_vanquished
from game.campaign.fights import fight_elsewhere
from game.campaign.records import Fixture
from game.campaign.rivals import enlist, grow, menace_at, rouse_villain
from game.campaign.run import Run
from game.campaign.story import tell
from game.combat.model.setup import RING

SHOWDOWN = "Showdown"


class Tournament:
    def draw(self, run: Run) -> None:
        """The villain is the top seed. The hero opens against an honest fighter, in the bottom half."""
        size = run.terms.size
        field = enlist(run, size - 2, with_villain=True)
        opener = next(name for name in field if run.rivals[name].sheet.role == "hero")
        field.remove(opener)
        lineup = [run.villain, *field]
        place = size // 2 + 2 * run.stream("draw").pick(size // 4)
        lineup[place:place] = [opener, run.hero.name]
        run.seeds = tuple(name for _, name in sorted(zip(seeding(size), lineup, strict=True)))
        run.bracket = Bracket(run.seeds, DOUBLE if run.terms.losers else SINGLE)
        _fight_on(run)

    def advance(self, run: Run, winners: tuple[str, ...]) -> None:
        was_showdown, run.fixture = run.upcoming.title == SHOWDOWN, None
        if was_showdown:
            run.champion = winners[0]
            return
        for match in _bracket(run).ready:
            _settle(run, match, winners[0] if run.hero.name in match.fighters else "")
        _fight_on(run)
        if run.fixture is None:
            _crown(run)
        elif run.villain in run.fixture.foes:
            tell(run, "villain-next")
        elif not is_vanquished(run):
            tell(run, "villain-sulks" if self.is_out(run, run.villain) else "scheme")
        if run.hero.name in winners and run.wins <= run.most_grants and not is_vanquished(run):
            run.menace = menace_at(run, run.wins - 1)

    def is_out(self, run: Run, name: str) -> bool:
        return name in _bracket(run).eliminated


def _bracket(run: Run) -> Bracket:
    assert run.bracket is not None
    return run.bracket


def _settle(run: Run, match: Match, winner: str = "") -> None:
    winner = winner or fight_elsewhere(run, _bracket(run).title(match), match.fighters, RING)[0]
    run.bracket = _bracket(run).record(match.number, winner)
    if winner != run.hero.name:
        grow(run, winner)


def _fight_on(run: Run) -> None:
    """Round by round, until one has the hero in it. The rest of that round follows the hero's bout."""
    while ready := _bracket(run).ready:
        for match in ready:
            if run.hero.name in match.fighters:
                run.fixture = Fixture(
                    title=_bracket(run).title(match), foes=(match.opponent_of(run.hero.name),)
                )
                return
        for match in ready:
            _settle(run, match)


def _crown(run: Run) -> None:
    """A villain that someone else knocked out comes for the champion."""
    champion = _bracket(run).champion
    felled_by = [f.winners[0] for f in run.history if run.villain in f.names][-1]
    if champion in (run.villain, felled_by) or (is_vanquished(run) and champion != run.hero.name):
        run.champion = champion
        return
    rouse_villain(run)
    if champion == run.hero.name:
        tell(run, "villain-returns")
        run.fixture = Fixture(title=SHOWDOWN, foes=(run.villain,))
    else:
        run.champion = fight_elsewhere(run, SHOWDOWN, (champion, run.villain), RING)[0]
