"""How well one seat played, judged from what it could see at the time."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import fsum, sqrt
from statistics import fmean, stdev

from engine.ai.repeatable import RepeatableRandom
from engine.coach.advice import Coach, Reason
from engine.coach.lookup import find_coach
from engine.core import Move, Seat, View
from engine.record import Record
from engine.steps import Step

MISTAKES = 3
STANDARD_ERRORS = 2.5  # A difference counts only if it is this many standard errors above the noise.

# These limits bound the work, whatever the match.
MAX_MOVES = 1200
MAX_EFFORT = 4500  # This is enough for every decision of a Melhor de 3.
SECOND_LOOKS = 5


@dataclass(frozen=True, slots=True)
class Mistake:
    number: int  # This is the move's place in the record, counting from 0.
    made: Move
    better: Move
    cost: float  # It is an estimate, in the game's own score.
    reason: Reason  # It says why the better move is better.
    view: View = field(repr=False)  # This is what the seat saw.


@dataclass(frozen=True, slots=True)
class Review:
    # It is 0 for the worst move every time, 100 for the best, and None with nothing to judge.
    accuracy: int | None = None
    judged: int = 0  # The choice mattered in this many decisions.
    mistakes: tuple[Mistake, ...] = ()  # The costliest mistake is first.
    partial: bool = False  # The match was too long to look at every decision.


@dataclass(frozen=True, slots=True)
class _Decision:
    """All that a coach gets of a position."""

    view: View
    steps: Sequence[Step]
    made: Move

    def ratings(self, coach: Coach, look: int) -> Mapping[Move, float]:
        return coach.rate(self.view, self.steps, RepeatableRandom(f"review {len(self.steps)} {look}"))


def review(record: Record, seat: Seat, own_moves: Collection[int]) -> Review:
    """`own_moves` are the places in the record of the moves that the person chose. The others are not judged."""
    if not 0 <= seat < record.setup.players:
        raise ValueError(f"seat is {seat}, but the seats are 0 to {record.setup.players - 1}")
    if (coach := find_coach(record.setup.game)) is None:
        return Review()
    decisions = _decisions(record, seat, frozenset(own_moves))
    sample = _sample_within_limits(coach, decisions)
    losses: list[tuple[float, _Decision]] = []
    at_stake = 0.0
    for decision in sample:
        ratings = decision.ratings(coach, 0)
        highest, lowest = max(ratings.values()), min(ratings.values())
        if highest - lowest > coach.noise(decision.view):
            losses.append((highest - ratings[decision.made], decision))
            at_stake += highest - lowest

    worst = sorted(losses, key=lambda entry: -entry[0])[:SECOND_LOOKS]
    mistakes = [mistake for loss, decision in worst if loss and (mistake := _confirm(coach, decision))]
    return Review(
        accuracy=round(100 * (1 - fsum(loss for loss, _ in losses) / at_stake)) if losses else None,
        judged=len(losses),
        mistakes=tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)[:MISTAKES]),
        partial=len(sample) < len(decisions) or len(record.moves) > MAX_MOVES,
    )


def _decisions(record: Record, seat: Seat, own_moves: Collection[int]) -> list[_Decision]:
    decisions = []
    for number, position in enumerate(islice(record.positions(), min(len(record.moves), MAX_MOVES))):
        mover, move = record.moves[number]
        if mover == seat and number in own_moves and move not in position.game.free_moves:
            view = position.view(seat)
            if len(view.legal) > 1 and move in view.legal:
                decisions.append(_Decision(view, position.steps, move))
    return decisions


def _sample_within_limits(coach: Coach, decisions: Sequence[_Decision]) -> list[_Decision]:
    """Returns all the decisions, or as many as the limits allow, evenly spread."""
    effort = sum(coach.effort(decision.view) for decision in decisions)
    count = len(decisions) * MAX_EFFORT // max(effort, MAX_EFFORT)
    return [decisions[index * len(decisions) // count] for index in range(count)]


def _confirm(coach: Coach, decision: _Decision) -> Mistake | None:
    """Rates again with new samples, because the worst of many first ratings is partly bad luck."""
    view, made = decision.view, decision.made
    looks = [decision.ratings(coach, 1 + look) for look in range(coach.looks)]
    better = max(view.legal, key=lambda move: fmean(ratings[move] for ratings in looks))
    gaps = [ratings[better] - ratings[made] for ratings in looks]
    error = stdev(gaps) / sqrt(len(gaps)) if len(gaps) > 1 else 0
    if fmean(gaps) - STANDARD_ERRORS * error <= coach.noise(view):
        return None
    reason = coach.explain(view, decision.steps, better, made)
    return Mistake(len(decision.steps), made, better, round(fmean(gaps), 2), reason, view)
