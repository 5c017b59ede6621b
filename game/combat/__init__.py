"""The bout: one loop of decisions, choices and events."""
