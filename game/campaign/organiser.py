"""What a kind of campaign can have done: fill the field, hold bouts, and tell the story."""

from collections.abc import Sequence

from attrs import evolve, frozen

from game.brackets.bracket import DOUBLE, SINGLE, Bracket
from game.brackets.knockout import seeding
from game.campaign import rivals
from game.campaign.death_warning import is_vanquished
from game.campaign.fights import fight_elsewhere
from game.campaign.records import Fixture, Legend
from game.campaign.run import Run
from game.campaign.story import tell
from game.combat.battleground.generation import roll_stage
from game.combat.model.setup import RING, Entrant, Stage


@frozen
class Organiser:
    run: Run
    legends: Sequence[Legend] = ()

    def enlist(self, count: int, with_villain: bool) -> list[str]:
        """Returns `count` rivals' names in a random order. The villain's is in `run.villain`."""
        return rivals.enlist(self.run, count, with_villain, self.legends)

    @property
    def herald(self) -> str:
        """The henchman in the field whose trick foreshadows the villain; empty if there is none."""
        run, villain = self.run, rivals.villain_of(self.run)
        if not (villain and run.rules.dials.playbooks):
            return ""
        servants = (each.name for each in rivals.cast_of(run, "henchman") if each.serves == villain.id)
        return next((name for name in servants if name in run.rivals), "")

    def open_knockout(self, lineup: Sequence[str], double: bool) -> None:
        """Sets `run.seeds` and `run.bracket`. The `lineup` runs from the top of the draw to the bottom."""
        run = self.run
        run.seeds = tuple(name for _, name in sorted(zip(seeding(len(lineup)), lineup, strict=True)))
        run.bracket = Bracket(run.seeds, DOUBLE if double else SINGLE)

    def schedule(
        self, title: str, foes: Sequence[str], stage: Stage = RING, intruder: Entrant | None = None
    ) -> None:
        """The hero's next bout."""
        self.run.fixture = Fixture(title=title, foes=tuple(foes), stage=stage, intruder=intruder)

    def fight_elsewhere(self, title: str, names: Sequence[str], stage: Stage = RING) -> tuple[str, ...]:
        """A bout without the hero. Returns the winners."""
        return fight_elsewhere(self.run, title, names, stage)

    def open_country(self, purpose: str, width: int, height: int, survivors: int) -> Stage:
        """Rolled terrain and weather, which are the same for the same `purpose`."""
        stage = roll_stage(self.run.stream(purpose), self.run.rules, width, height)
        return evolve(stage, survivors=survivors)

    def menace_at(self, step: int) -> int:
        """Of the squad that the difficulty sends at this step, counted from 0; 0 for none."""
        menace = self.run.opposition.menace
        return menace[step] if step < len(menace) else 0

    def intruder(self, menace: int, arrives: int) -> Entrant:
        """A squad that breaks into a bout in that round, and cannot win it."""
        return Entrant(sheet=rivals.squad_of(self.run, menace), arrives=arrives, contender=False)

    def grow(self, name: str) -> None:
        """Give a rival what going through a round is worth."""
        rivals.grow(self.run, name)

    def rouse_villain(self) -> None:
        """Bring it to the strength that it would have had in the final."""
        run = self.run
        for _ in range(run.rivals[run.villain].grants, run.most_grants):
            self.grow(run.villain)

    @property
    def villain_is_vanquished(self) -> bool:
        return is_vanquished(self.run)

    def tell(self, moment: str) -> None:
        """A line from that row of story.toml."""
        tell(self.run, moment)
