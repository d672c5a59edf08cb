"""Which card lies where, as far as one seat knows."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core import Move, Seat
from engine.steps import Step
from engine.trio.reveals import Slot, lift, read_reveals
from engine.trio.view import TrioView


@dataclass(frozen=True, slots=True)
class Memory:
    seat: Seat
    shown: dict[Slot, int]  # These are the numbers of the cards in play that everybody saw.
    known: dict[Slot, int]  # It holds the shown cards and our own hand.
    won: dict[Slot, int]  # These are the numbers of the cards that left in a trio.
    hands: tuple[range, ...]  # These are the places that each seat still has, face-up ones included.
    offered: dict[Move, Slot]  # It gives the card that each legal move reveals.
    idle_turns: int  # This many turns have passed since a new card was shown or a trio was won.


def recall(view: TrioView, steps: Sequence[Step], span: int | None = None) -> Memory:
    """With a `span`, only that many of the latest reveals are remembered."""
    assert view.seat is not None, "a bystander makes no moves"
    seen = read_reveals(len(view.hand_sizes), steps, span)
    own = {(view.seat, place): number for place, number in zip(seen.held[view.seat], view.hand, strict=True)}
    offered = {move: lift(list(seen.held), move.split()[0], int(move.split()[1])) for move in view.legal}
    return Memory(view.seat, seen.shown, seen.shown | own, seen.won, seen.hands, offered, view.turn - seen.last_news)
