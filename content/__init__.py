"""The game's TOML tables."""
