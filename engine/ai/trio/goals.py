"""How much a seat wants each trio."""

from engine.core import Seat
from engine.trio.state import connections, numbers_in_play, wins
from engine.trio.view import TrioView

WINNING = 3.0  # A trio that wins the match is worth this many plain trios.
CONNECTION = 0.25  # In a spicy match, this is added for each unclaimed trio that would then win it.


def appeal(view: TrioView, seat: Seat, number: int) -> float:
    if wins((*view.trios[seat], number), view.spicy):
        return WINNING
    if not view.spicy:
        return 1.0
    partners = connections(number, numbers_in_play(len(view.trios)))
    return 1.0 + CONNECTION * sum(all(other not in trios for trios in view.trios) for other in partners)
