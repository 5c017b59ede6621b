"""Who meets whom, for campaigns and quick brackets alike."""
