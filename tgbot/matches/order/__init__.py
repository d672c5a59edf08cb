"""Keeping order in a group: taking somebody off a table or out of a tournament, and keeping them out."""
