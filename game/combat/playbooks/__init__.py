"""Playing out a playbook: a boss's phases, its followers, and what else its triggers can do."""

from game.combat.playbooks import consequences, followers, phases

__all__ = ["consequences", "followers", "phases"]
