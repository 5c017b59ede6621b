"""The Battle Royale (p.101): two rounds of heats and a final with the villain, or one free-for-all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.campaign.kinds.registry import KINDS, Kind, Option

if TYPE_CHECKING:
    from game.campaign.organiser import Organiser
    from game.combat.model.setup import Stage

_HEAT = 8
_TITLES = ("First heat", "Second heat", "Final")
_BREAKS_IN = 2
"""The earliest round in which a squad arrives."""


def _draw(organiser: Organiser) -> None:
    run = organiser.run
    run.seeds = (run.hero.name, *organiser.enlist(run.terms.size - 1, not run.terms.free_for_all))
    _schedule(organiser, run.seeds, 0)


def _advance(organiser: Organiser, winners: tuple[str, ...]) -> None:
    run = organiser.run
    step = len(run.official) - 1
    if not step and not run.terms.free_for_all and (other_heat := run.seeds[_HEAT:]):
        winners += _elsewhere(organiser, other_heat, step)
    while step < run.most_grants:
        step += 1
        for name in winners:
            if name != run.hero.name:
                organiser.grow(name)
        if step == run.most_grants:
            organiser.rouse_villain()
            if _is_showdown(organiser, step):
                winners = (run.hero.name if run.hero.name in winners else winners[0],)
            winners += (run.villain,)
        if run.hero.name in winners:
            _schedule(organiser, winners, step)
            return
        winners = _elsewhere(organiser, winners, step)
    run.champion = winners[0]


def _is_showdown(organiser: Organiser, step: int) -> bool:
    """A boss scatters the other finalists, and fights the last one alone."""
    run = organiser.run
    return run.rules.dials.playbooks and bool(run.villain) and step == run.most_grants


def _schedule(organiser: Organiser, field: tuple[str, ...], step: int) -> None:
    run = organiser.run
    dice = run.stream(f"heat/{step}")
    foes = [name for name in field if name != run.hero.name]
    foes = foes if run.terms.free_for_all else foes[: _HEAT - 1]
    intruder = None
    if run.villain and not _is_showdown(organiser, step) and (menace := organiser.menace_at(step)):
        intruder = organiser.intruder(menace, arrives=_BREAKS_IN + dice.pick(2))
    foes.sort(key=lambda _: dice.chance())
    organiser.schedule(
        _title(organiser, step), foes, _stage(organiser, len(foes) + 1, step, "hero"), intruder
    )
    if _is_showdown(organiser, step):
        organiser.tell("villain-scatters")
    elif step:
        organiser.tell("villain-descends" if run.villain in foes else "scheme")


def _elsewhere(organiser: Organiser, field: tuple[str, ...], step: int) -> tuple[str, ...]:
    stage = _stage(organiser, len(field), step, "other")
    return organiser.fight_elsewhere(_title(organiser, step), field, stage)


def _title(organiser: Organiser, step: int) -> str:
    return "Free-for-all" if organiser.run.terms.free_for_all else _TITLES[step]


def _stage(organiser: Organiser, fighters: int, step: int, whose: str) -> Stage:
    """The top half of a heat goes through."""
    width, height = (16, 10) if fighters > _HEAT else (12, 8)
    survivors = fighters // 2 if step < organiser.run.most_grants else 1
    return organiser.open_country(f"ground/{step}/{whose}", width, height, survivors)


KINDS["royale"] = Kind(
    tagline="Everyone at once, in open country",
    draw=_draw,
    advance=_advance,
    most_grants=lambda terms: 0 if terms.free_for_all else len(_TITLES) - 1,
    option=Option(
        key="free_for_all",
        label="One free-for-all",
        about="No heats: a single bout, as the book has it.",
        flag_help="A royale of one bout, as in the book.",
        only_this_kind="can be a single free-for-all",
    ),
)
