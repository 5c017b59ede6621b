"""Each motion yields its shots, one for every twentieth of a second."""
