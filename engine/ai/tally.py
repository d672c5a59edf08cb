"""What a series of matches adds up to."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from engine.core import Seat
from engine.position import Position

Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[Seat, ...]
    scores: tuple[int, ...]
    turns: int
    decisions: int

    @classmethod
    def of(cls, position: Position) -> "Outcome":
        view = position.view(None)
        return cls(view.winners, view.scores, view.turn, position.decision)


class Tally:
    def __init__(self, players: int) -> None:
        self.matches = self.turns = self.decisions = 0
        self.wins = [Fraction()] * players  # Fractions are exact, so shared wins add up to the number of matches.
        self.points = [0] * players

    def add(self, outcome: Outcome) -> None:
        self.matches += 1
        self.turns += outcome.turns
        self.decisions += outcome.decisions
        self.points = [total + score for total, score in zip(self.points, outcome.scores, strict=True)]
        for winner in outcome.winners:
            self.wins[winner] += Fraction(1, len(outcome.winners))

    def win_rate(self, seat: Seat) -> float:
        return float(self.wins[seat] / self.matches)

    def interval(self, seat: Seat) -> tuple[float, float]:
        """Returns Wilson's 95% interval for the win rate, which holds even near 0 and 1 and for few matches."""
        rate, weight = self.win_rate(seat), Z_95**2 / self.matches
        middle = (rate + weight / 2) / (1 + weight)
        margin = sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
        return max(0.0, middle - margin), min(1.0, middle + margin)
