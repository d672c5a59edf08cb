"""Tutorials, hints, reviews, and a person's wins against each level of computer."""
