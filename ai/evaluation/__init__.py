"""How a position stands: the odds of attacks, and the worth of Life, Ki and time."""
