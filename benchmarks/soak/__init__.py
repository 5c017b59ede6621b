"""Random play with reloads, and kills in the middle of writes."""
