"""Cards and hands as pictures."""
