"""Finished matches, opened again."""
