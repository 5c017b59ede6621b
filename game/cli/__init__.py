"""The `kiclash` command."""
