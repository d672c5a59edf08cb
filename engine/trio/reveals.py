"""Which card each reveal showed."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.steps import Step
from engine.trio.events import Collected, Missed, Revealed
from engine.trio.state import HAND_SIZES

CENTER = -1

# A slot is a holder (a seat, or the centre) and a place there. Cards leave a hand only by its ends, so a card's place
# in the hand as it was dealt names it for the whole match.
Slot = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Reveals:
    shown: dict[Slot, int]  # These are the numbers of the cards in play that everybody saw.
    won: dict[Slot, int]  # These are the numbers of the cards that left in a trio.
    face_up: tuple[Slot, ...]
    hands: tuple[range, ...]  # These are the places that each seat still has, face-up ones included.
    held: tuple[range, ...]  # These are the same places, without the face-up ones.
    last_news: int  # This is the last turn in which a new card was shown or a trio was won.


def read_reveals(players: int, steps: Sequence[Step], span: int | None = None) -> Reveals:
    """With a `span`, only that many of the latest reveals are remembered."""
    hands = [range(HAND_SIZES[players])] * players
    held = hands.copy()
    shown: dict[Slot, int] = {}
    won: dict[Slot, int] = {}
    face_up: list[Slot] = []
    last_news = 0
    forgotten = 0 if span is None else len(steps) - span
    for index, step in enumerate(steps):
        for event in step.events:
            if isinstance(event, Revealed):
                slot = lift(held, event.card.source, event.card.where)
                face_up.append(slot)
                if index >= forgotten and slot not in shown:
                    shown[slot], last_news = event.card.number, step.turn
            elif isinstance(event, Missed):
                held, face_up = hands.copy(), []
            elif isinstance(event, Collected):
                won |= dict.fromkeys(face_up, event.number)
                shown = {slot: number for slot, number in shown.items() if slot not in face_up}
                hands, face_up, last_news = held.copy(), [], step.turn
    return Reveals(shown, won, tuple(face_up), tuple(hands), tuple(held), last_news)


def lift(held: list[range], source: str, where: int) -> Slot:
    """Returns the slot of the card that a reveal turns up, and removes it from `held`."""
    if source == "center":
        return CENTER, where
    places = held[where]
    place, held[where] = (places[0], places[1:]) if source == "low" else (places[-1], places[:-1])
    return where, place
