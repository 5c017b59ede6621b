"""Everything that a fighter can choose to do."""
