"""Tournaments. Each owns its entrants, rounds and standings, and deals ordinary matches."""
