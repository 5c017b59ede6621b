"""Fighter, scenario, save and replay files."""
