"""The Martial Arts Tournament (p.102), with a villain in the other half of the draw."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.campaign.kinds.registry import KINDS, Kind, Option

if TYPE_CHECKING:
    from game.brackets.bracket import Bracket, Match
    from game.campaign.organiser import Organiser

_SHOWDOWN = "Showdown"


def _draw(organiser: Organiser) -> None:
    """The villain is the top seed. The hero opens against an honest fighter, in the bottom half."""
    run = organiser.run
    size = run.terms.size
    field = organiser.enlist(size - 2, with_villain=True)
    opener = next(name for name in field if run.rivals[name].sheet.role == "hero")
    field.remove(opener)
    lineup = [run.villain, *field]
    place = size // 2 + 2 * run.stream("draw").pick(size // 4)
    lineup[place:place] = [opener, run.hero.name]
    # The henchman is in the next bout along, and past heroes in the two beyond, so that they may be met.
    waiting = [name for name in (organiser.herald, *run.legends) if name and name != opener]
    for name, offset in zip(waiting, (2, 4, 6) if size > 8 else (2, 3), strict=False):
        there, near = lineup.index(name), place ^ offset
        lineup[there], lineup[near] = lineup[near], name
    organiser.open_knockout(lineup, double=run.terms.losers)
    _fight_on(organiser)


def _advance(organiser: Organiser, winners: tuple[str, ...]) -> None:
    run = organiser.run
    if _bracket(organiser).champion:
        # Only the showdown comes after the bracket.
        run.champion = winners[0]
        return
    for match in _bracket(organiser).ready:
        _settle(organiser, match, winners[0] if run.hero.name in match.fighters else "")
    _fight_on(organiser)
    if run.fixture is None:
        _crown(organiser)
    elif run.villain in run.fixture.foes:
        organiser.tell("villain-next")
    elif not organiser.villain_is_vanquished:
        organiser.tell("villain-sulks" if run.is_out(run.villain) else "scheme")
    if run.hero.name in winners and run.wins <= run.most_grants and not organiser.villain_is_vanquished:
        run.menace = organiser.menace_at(run.wins - 1)


def _bracket(organiser: Organiser) -> Bracket:
    assert organiser.run.bracket is not None
    return organiser.run.bracket


def _settle(organiser: Organiser, match: Match, winner: str = "") -> None:
    bracket = _bracket(organiser)
    winner = winner or organiser.fight_elsewhere(bracket.title(match), match.fighters)[0]
    organiser.run.bracket = bracket.record(match.number, winner)
    if winner != organiser.run.hero.name:
        organiser.grow(winner)


def _fight_on(organiser: Organiser) -> None:
    """Round by round, until one has the hero in it. The rest of that round follows the hero's bout."""
    hero = organiser.run.hero.name
    while ready := _bracket(organiser).ready:
        for match in ready:
            if hero in match.fighters:
                organiser.schedule(_bracket(organiser).title(match), [match.opponent_of(hero)])
                return
        for match in ready:
            _settle(organiser, match)


def _crown(organiser: Organiser) -> None:
    """A villain that someone else knocked out comes for the champion."""
    run, champion = organiser.run, _bracket(organiser).champion
    felled_by = [f.winners[0] for f in run.history if run.villain in f.names][-1]
    if champion in (run.villain, felled_by) or (
        organiser.villain_is_vanquished and champion != run.hero.name
    ):
        run.champion = champion
        return
    organiser.rouse_villain()
    if champion == run.hero.name:
        organiser.tell("villain-returns")
        organiser.schedule(_SHOWDOWN, [run.villain])
    else:
        run.champion = organiser.fight_elsewhere(_SHOWDOWN, (champion, run.villain))[0]


KINDS["tournament"] = Kind(
    tagline="Sixteen enter the ring, one bout at a time",
    draw=_draw,
    advance=_advance,
    most_grants=lambda terms: terms.size.bit_length() - 2,
    option=Option(
        key="losers",
        label="Losers' bracket",
        about="It takes two defeats to put anyone out.",
        flag_help="A tournament with a losers' bracket.",
        only_this_kind="has a losers' bracket",
    ),
)
