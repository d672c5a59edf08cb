"""Trio."""
