"""What the game writes for a player: saves, replays, the hall of fame and settings."""
