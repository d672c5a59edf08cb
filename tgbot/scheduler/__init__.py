"""Timers falling due, and the outages that push them back."""
