"""Content packs and house rules files."""
