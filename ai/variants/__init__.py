"""What the players know of each variant. See `ai.tactics.registry`."""
