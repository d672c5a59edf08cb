"""Café da Tarde."""
