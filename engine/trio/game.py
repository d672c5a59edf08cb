"""Trio as the registry knows it."""

from engine.core import Game
from engine.trio import rules

TRIO = Game(
    id="trio",
    rules=rules,
    seats=range(3, 7),
    modes=("spicy",),
    arrange=lambda modes, deck: ({"mode": "spicy" if "spicy" in modes else "simple"}, ()),
    typical_turns=lambda modes: 30,
    public_moves=True,
)
