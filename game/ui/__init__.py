"""Narration, the plain line mode and the full-screen game."""
