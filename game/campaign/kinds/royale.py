"""The Battle Royale (p.101): two rounds of heats and a final with the villain, or one free-for-all."""

from attrs import evolve

from game.campaign.fights import fight_elsewhere
from game.campaign.records import Fixture
from game.campaign.rivals import enlist, grow, menace_at, rouse_villain, shuffled, squad_of
from game.campaign.run import Run
from game.campaign.story import tell
from game.combat.battleground.generation import roll_stage
from game.combat.model.setup import Entrant, Stage

_HEAT = 8
_TITLES = ("First heat", "Second heat", "Final")
_BREAKS_IN = 2
"""The earliest round in which a squad arrives."""


class Royale:
    def draw(self, run: Run) -> None:
        run.seeds = (run.hero.name, *enlist(run, run.terms.size - 1, not run.terms.free_for_all))
        self._schedule(run, run.seeds, 0)

    def advance(self, run: Run, winners: tuple[str, ...]) -> None:
        step = len(run.official) - 1
        others = [] if step else run.seeds[len(run.upcoming.foes) + 1 :]
        run.fixture = None
        if others:
            winners += self._elsewhere(run, tuple(others), step)
        while step < run.most_grants:
            step += 1
            for name in winners:
                if name != run.hero.name:
                    grow(run, name)
            if step == run.most_grants:
                rouse_villain(run)
                winners += (run.villain,)
            if run.hero.name in winners:
                self._schedule(run, winners, step)
                return
            winners = self._elsewhere(run, winners, step)
        run.champion = winners[0]

    def is_out(self, run: Run, name: str) -> bool:
        return any(name in f.names and name not in f.winners for f in run.history if f.kind == "bout")

    def _schedule(self, run: Run, field: tuple[str, ...], step: int) -> None:
        dice = run.stream(f"heat/{step}")
        foes = [name for name in field if name != run.hero.name]
        foes = foes if run.terms.free_for_all else foes[: _HEAT - 1]
        intruder = None
        if run.villain and (menace := menace_at(run, step)):
            intruder = Entrant(
                sheet=squad_of(run, menace), arrives=_BREAKS_IN + dice.pick(2), contender=False
            )
        run.fixture = Fixture(
            title=_title(run, step),
            foes=tuple(shuffled(foes, dice)),
            stage=_stage(run, len(foes) + 1, step, "hero"),
            intruder=intruder,
        )
        if step:
            tell(run, "villain-descends" if run.villain in foes else "scheme")

    def _elsewhere(self, run: Run, field: tuple[str, ...], step: int) -> tuple[str, ...]:
        return fight_elsewhere(run, _title(run, step), field, _stage(run, len(field), step, "other"))


def _title(run: Run, step: int) -> str:
    return "Free-for-all" if run.terms.free_for_all else _TITLES[step]


def _stage(run: Run, fighters: int, step: int, whose: str) -> Stage:
    """The top half of a heat goes through."""
    width, height = (16, 10) if fighters > _HEAT else (12, 8)
    stage = roll_stage(run.stream(f"ground/{step}/{whose}"), run.rules, width, height)
    return evolve(stage, survivors=fighters // 2 if step < run.most_grants else 1)
