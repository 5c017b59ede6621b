"""Every screen but the fight and the replay viewer."""
