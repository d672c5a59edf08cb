"""Matches among computer players alone."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from engine.ai import choose
from engine.core import Deck, Move, Setup, View
from engine.position import Position
from engine.steps import Step

SEED_DIGITS = 32  # A real match's seed has the same length.

Chooser = Callable[[str, str, View, Sequence[Step], Random], Move]


@dataclass(frozen=True, slots=True)
class Series:
    """Matches at one table. Each depends on the seed and its own number only, so they can be played in any order."""

    game: str
    levels: tuple[str, ...]  # There is one level for each seat.
    seed: str
    options: Mapping[str, Any]
    deck: Deck

    def setup(self, number: int) -> Setup:
        players = len(self.levels)
        return Setup(self.game, players, number % players, self._derive("deal", number), self.options, self.deck)

    def play(self, number: int, chooser: Chooser = choose) -> Position:
        position = Position.start(self.setup(number))
        rng = Random(self._derive("choices", number))
        while (seat := position.waiting) is not None:
            move = chooser(self.game, self.levels[seat], position.view(seat), position.steps, rng)
            position = position.play(seat, move)
        return position

    def _derive(self, purpose: str, number: int) -> str:
        return hashlib.sha256(f"{self.seed!a}:{purpose}:{number}".encode()).hexdigest()[:SEED_DIGITS]
