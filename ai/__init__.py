"""The built-in players and the fighter builder."""
