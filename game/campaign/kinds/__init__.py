"""The kinds of campaign."""
