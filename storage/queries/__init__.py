"""Queries, by subject. Those that every tap needs are built once, since building one costs more than running it."""
