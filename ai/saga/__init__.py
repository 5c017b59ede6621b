"""How the players fight under `saga`, where a turn is one main choice."""
