"""The players that can be seated."""
