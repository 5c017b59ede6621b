"""What each kind of choice is worth, and the best order for a turn."""
