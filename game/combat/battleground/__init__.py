"""The ground: laying it out, moving over it, and its weather."""
