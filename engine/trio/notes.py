"""What the reveals so far say of each card on offer. It is the same for everyone: no hand goes into it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from engine.steps import Step
from engine.trio.deduction import Deals, Layout
from engine.trio.reveals import CENTER, Reveals, Slot, read_reveals


@dataclass(frozen=True, slots=True)
class Note:
    relation: Literal["exactly", "at_least", "at_most"]
    number: int


def notes(players: int, steps: Sequence[Step]) -> dict[tuple[str, int], Note]:
    """Returns the notes by the move that would reveal each card: ("center", place), ("low", seat) or ("high", seat).

    A low end is bounded from below and a high end from above. A card has no note if the trios on the table
    say as much as the reveals do.
    """
    layout, seen = Layout.of(players), read_reveals(players, steps)
    possible = Deals(layout, seen.shown | seen.won).possible
    in_play = [number for number in layout.numbers if number not in seen.won.values()]
    found: dict[tuple[str, int], Note] = {}
    for key, slot in _on_offer(players, seen).items():
        lowest, highest = possible[slot][0], possible[slot][-1]
        if lowest == highest:
            found[key] = Note("exactly", lowest)
        elif key[0] == "low" and lowest > in_play[0]:
            found[key] = Note("at_least", lowest)
        elif key[0] == "high" and highest < in_play[-1]:
            found[key] = Note("at_most", highest)
    return found


def latest_reveals(players: int, steps: Sequence[Step], first_turn: int) -> dict[tuple[str, int], Note]:
    """Returns exact notes for only the cards shown from `first_turn` on, with nothing deduced from them."""
    seen = read_reveals(players, steps, span=sum(step.turn >= first_turn for step in steps))
    offered = _on_offer(players, seen)
    return {key: Note("exactly", seen.shown[slot]) for key, slot in offered.items() if slot in seen.shown}


def inner_reveals(players: int, steps: Sequence[Step], first_turn: int) -> dict[Slot, int]:
    """Returns the cards shown from `first_turn` on that lie behind a hand's end, by their place among its backs."""
    seen = read_reveals(players, steps, span=sum(step.turn >= first_turn for step in steps))
    return {
        (seat, at): seen.shown[seat, place]
        for seat, places in enumerate(seen.held)
        for at, place in enumerate(places[1:-1], 1)
        if (seat, place) in seen.shown
    }


def _on_offer(players: int, seen: Reveals) -> dict[tuple[str, int], Slot]:
    offered = {("center", place): (CENTER, place) for place in Layout.of(players).center}
    for seat, places in enumerate(seen.held):
        if places:
            offered |= {("low", seat): (seat, places[0]), ("high", seat): (seat, places[-1])}
    return {key: slot for key, slot in offered.items() if slot not in seen.won and slot not in seen.face_up}
