"""Reviews a recorded bout: the chance to win, luck and play, and the choices that mattered."""
