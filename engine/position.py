"""A match so far: the state that its moves lead to, and its public steps."""

from dataclasses import dataclass, field
from typing import Any, Self

from engine.core import BadInput, Game, Move, Seat, Setup, View
from engine.registry import GAMES
from engine.steps import Step, Steps


@dataclass(frozen=True, slots=True)
class Position:
    game: Game = field(repr=False)
    setup: Setup
    state: Any = field(repr=False)
    steps: Steps = field(default_factory=Steps, repr=False)
    decision: int = 0  # It counts the moves so far, except the free ones.
    _views: dict[Seat | None, View] = field(default_factory=dict, repr=False, compare=False)

    @classmethod
    def start(cls, setup: Setup) -> Self:
        game = GAMES.get(setup.game)
        if game is None:
            raise BadInput(f"unknown game {setup.game[:40]!r}; the games are {', '.join(GAMES)}")
        sizes = game.table_sizes
        if setup.players not in sizes:
            raise BadInput(f"players is {setup.players}, but {game.id} seats {sizes[0]} to {sizes[-1]}")
        if not 0 <= setup.first < setup.players:
            raise BadInput(f"first is {setup.first}, but the seats are 0 to {setup.players - 1}")
        return cls(game, setup, game.rules.start(setup))

    @property
    def waiting(self) -> Seat | None:
        return self.game.rules.waiting(self.state)

    def view(self, seat: Seat | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.game.rules.view(self.state, seat)
        return self._views[seat]

    def play(self, seat: Seat, move: Move) -> Self:
        state, events = self.game.rules.apply(self.state, seat, move)
        step = Step(seat, move, tuple(events), self.view(None).turn)
        decision = self.decision + (move not in self.game.free_moves)
        return type(self)(self.game, self.setup, state, self.steps.then(step), decision)
