"""The rules of the games: no I/O, clock, names or prose."""
