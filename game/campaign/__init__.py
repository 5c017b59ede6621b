"""Tournaments, royales, brackets and the days between bouts."""
