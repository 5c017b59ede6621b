"""What every screen of one sitting shares."""

from typing import Any

from attrs import Factory, define, evolve, field

from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed, any_seed, seed_after
from game.storage.saves.settings import Settings, load_settings, save_changes


@define
class App:
    rules: Ruleset
    """For new games. One that is under way keeps its own."""
    plain: bool = False
    seed: Seed | None = None
    """For the next new game, if the player gave one."""
    xp: int = 50
    settings: Settings = Factory(load_settings)
    _unsaved_since: Settings | None = field(default=None, init=False)
    """The settings before any changes that could not be written, so that the next write has those too."""

    def change(self, **settings: Any) -> None:
        """The change holds for this sitting even if it cannot be written."""
        before = self._unsaved_since or self.settings
        self._unsaved_since, self.settings = before, evolve(self.settings, **settings)
        save_changes(before, self.settings)
        self._unsaved_since = None

    def draw_seed(self) -> Seed:
        """A given seed counts up, so that a whole sitting can be repeated and no two games are alike."""
        if self.seed is None:
            return any_seed()
        given, self.seed = self.seed, seed_after(self.seed)
        return given
