"""Which card lies where, as far as the reveals have shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core import Move, Seat
from engine.position import Step
from engine.trio.events import Collected, Missed, Revealed
from engine.trio.state import HAND_SIZES
from engine.trio.view import TrioView

CENTER = -1

# A holder (a seat, or the centre) and a place there. Cards leave a hand only by its ends,
# so a card's place in the hand as it was dealt names it for the whole match.
Slot = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Memory:
    seat: Seat
    shown: dict[Slot, int]  # the numbers of the cards in play that everybody saw
    known: dict[Slot, int]  # those, and our own hand
    hands: tuple[range, ...]  # the places that each seat still has, face-up ones included
    offered: dict[Move, Slot]  # the card that each legal move reveals
    idle_turns: int  # since a card was first shown or a trio won


def recall(view: TrioView, steps: Sequence[Step], span: int | None = None) -> Memory:
    """With a `span`, only that many of the latest reveals are remembered."""
    assert view.seat is not None, "a bystander makes no moves"
    players = len(view.hand_sizes)
    hands = [range(HAND_SIZES[players])] * players
    held = hands.copy()  # face-up cards aside
    shown: dict[Slot, int] = {}
    face_up: list[Slot] = []
    last_news = 0
    forgotten = 0 if span is None else len(steps) - span
    for index, step in enumerate(steps):
        for event in step.events:
            if isinstance(event, Revealed):
                slot = _lift(held, event.card.source, event.card.where)
                face_up.append(slot)
                if index >= forgotten and slot not in shown:
                    shown[slot], last_news = event.card.number, step.turn
            elif isinstance(event, Missed):
                held, face_up = hands.copy(), []
            elif isinstance(event, Collected):
                shown = {slot: number for slot, number in shown.items() if slot not in face_up}
                hands, face_up, last_news = held.copy(), [], step.turn
    own = {(view.seat, place): number for place, number in zip(held[view.seat], view.hand, strict=True)}
    offered = {move: _lift(held.copy(), move.split()[0], int(move.split()[1])) for move in view.legal}
    return Memory(view.seat, shown, shown | own, tuple(hands), offered, view.turn - last_news)


def _lift(held: list[range], source: str, where: int) -> Slot:
    if source == "center":
        return CENTER, where
    places = held[where]
    place, held[where] = (places[0], places[1:]) if source == "low" else (places[-1], places[:-1])
    return where, place
