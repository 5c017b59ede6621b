"""The stated limits. Input past one is refused with a message that names it."""

HAND_WRITTEN_BYTES = 1_000_000
SAVE_BYTES = 50_000_000
NAME_LENGTH = 40
DOTS = 50
POOL_DICE = 200
FIGHTERS = 32
ENTRANTS = 1_024
STEPS = 10_000
RUNS = 1_000_000
FIELD_SIDE = 60
ROUNDS = 1_000
XP = 2_000
