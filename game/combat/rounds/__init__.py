"""A bout from the bell to the verdict: its rounds, its turns, and the machine that drives them."""
