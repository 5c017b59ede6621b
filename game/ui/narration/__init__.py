"""Events into words, for every front end."""

from game.ui.narration.narrator import Narrator, Passage
from game.ui.narration.wording import Phrasebook, figure

__all__ = ["Narrator", "Passage", "Phrasebook", "figure"]
