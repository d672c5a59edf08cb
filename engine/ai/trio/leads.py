"""The trios that may be within reach, each with its chance."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import comb

from engine.ai.trio.memory import Memory
from engine.ai.trio.odds import Run, by_count, likely_runs, together
from engine.trio.reveals import CENTER, Slot
from engine.trio.state import COPIES, NUMBERS
from engine.trio.view import TrioView

# An offer is the cards that one holder may have of a number, and the weight of that case.
Offer = tuple[tuple[Slot, ...], float]


@dataclass(frozen=True, slots=True)
class Lead:
    number: int
    slots: tuple[Slot, ...]
    chance: float  # This is the chance that these three cards are that trio.


def find_leads(view: TrioView, memory: Memory, unseen_center: Sequence[Slot]) -> Iterator[Lead]:
    """Unseen cards of the centre are all alike, so a lead names the first ones of `unseen_center`."""
    hands = [[(seat, place) for place in places] for seat, places in enumerate(memory.hands)]
    own_hand = hands.pop(memory.seat)
    in_play = [number for number in NUMBERS if all(number not in trios for trios in view.trios)]
    placed: dict[int, list[Slot]] = {number: [] for number in NUMBERS}
    for slot, number in memory.known.items():
        if slot[0] in (CENTER, memory.seat):
            placed[number].append(slot)
    missing = {number: COPIES - len(placed[number]) if number in in_play else 0 for number in NUMBERS}
    runs = likely_runs([[memory.known.get(slot) for slot in slots] for slots in (*hands, unseen_center)], missing)

    for number in in_play:
        if number in view.hand and number not in (memory.known[own_hand[0]], memory.known[own_hand[-1]]):
            continue  # A copy is buried in our own hand, where it cannot be revealed.
        offers = [list(_at_the_ends(slots, hand[number])) for slots, hand in zip(hands, runs, strict=False)]
        offers.append(list(_in_the_center(unseen_center, runs[-1][number])))
        total = together(by_count(holder[number]) for holder in runs)[missing[number]]
        for slots, weight in _combined(offers, missing[number]):
            yield Lead(number, (*placed[number], *slots), weight / total)


def _at_the_ends(hand: Sequence[Slot], runs: Mapping[Run, float]) -> Iterator[Offer]:
    if without := by_count(runs)[0]:
        yield (), without
    for (start, count), weight in runs.items():
        if count and start in (0, len(hand) - count):
            yield tuple(hand[start : start + count]), weight


def _in_the_center(unseen: Sequence[Slot], runs: Mapping[Run, float]) -> Iterator[Offer]:
    for count, weight in enumerate(by_count(runs)):
        if weight:
            yield tuple(unseen[:count]), weight / comb(len(unseen), count)


def _combined(offers: Sequence[Sequence[Offer]], wanted: int) -> list[Offer]:
    """Returns every way to take one offer from each holder, with `wanted` cards in all."""
    ways: list[Offer] = [((), 1.0)]
    for holder in offers:
        ways = [
            (slots + more, weight * factor)
            for slots, weight in ways
            for more, factor in holder
            if len(slots) + len(more) <= wanted
        ]
    return [(slots, weight) for slots, weight in ways if len(slots) == wanted]
