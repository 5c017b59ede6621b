"""Seats players at a bout or a campaign, and runs it."""
