"""Dice, odds, modifiers, content and the decision protocol: what every other folder builds on."""
