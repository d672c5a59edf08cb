"""Queries, by subject. Those on the way of a tap are built once, since building costs more than running."""
