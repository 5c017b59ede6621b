"""Choosing between bouts."""
