"""Replies that stand apart from a match: the guide, settings, rankings and history."""
