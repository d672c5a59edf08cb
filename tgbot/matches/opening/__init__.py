"""Opening a match and sitting down at one: in a group, by invitation or alone."""
