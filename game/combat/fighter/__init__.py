"""What can befall one fighter: checks, meters, conditions, thresholds, injuries and forms."""
