"""The loop that asks, checks and applies, and the registers of what it can run."""
