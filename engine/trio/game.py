"""Trio as the registry knows it."""

from engine.core import Game
from engine.trio import rules

NOTES = "notes"  # This mode changes what the table shows, and no rule.

TRIO = Game(
    id="trio",
    rules=rules,
    seats=range(3, 7),
    for_two=True,
    length_for_two=0.55,
    modes=("spicy", NOTES),
    arrange=lambda modes, deck: ({"mode": "spicy" if "spicy" in modes else "simple"}, ()),
    typical_turns=lambda modes: 16 if NOTES in modes else 30,
    public_moves=True,
    moves_a_turn=2.6,
    slow_modes=(NOTES,),
)
