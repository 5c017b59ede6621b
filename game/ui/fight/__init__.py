"""A bout on screen, for either front end: played in `screen`, watched in `replay`."""
