"""Tutorials, hints, reviews, and the record by level."""
