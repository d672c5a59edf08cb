"""The trios that are within reach in some deal that fits, each with its chance."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import comb

from engine.ai.trio.memory import Memory
from engine.ai.trio.odds import Run, by_count, likely_runs, together
from engine.ai.trio.tells import doubted, find_doubts
from engine.steps import Step
from engine.trio.deduction import Deals, Layout
from engine.trio.reveals import CENTER, Slot
from engine.trio.state import COPIES
from engine.trio.view import TrioView

NEARLY_SURE = 0.99  # Only logic makes a lead sure, so an estimate stops here.

# An offer is the cards that one holder may have of a number, and the weight of that case.
Offer = tuple[tuple[Slot, ...], float]


@dataclass(frozen=True, slots=True)
class Lead:
    number: int
    slots: tuple[Slot, ...]
    chance: float  # This is the chance that these three cards are that trio. It is 1 only if they must be.


def find_leads(view: TrioView, steps: Sequence[Step], memory: Memory, unseen_center: Sequence[Slot]) -> Iterator[Lead]:
    """Unseen cards of the centre are all alike, so a lead names the first ones of `unseen_center`."""
    layout = Layout.of(len(memory.hands))
    deals = Deals(layout, memory.known | memory.won)
    rivals = [seat for seat in range(layout.players) if seat != memory.seat]
    own_hand, *hands = ([(seat, place) for place in memory.hands[seat]] for seat in (memory.seat, *rivals))
    in_play = [number for number in layout.numbers if number not in memory.won.values()]
    placed: dict[int, list[Slot]] = {number: [] for number in in_play}
    for slot, number in memory.known.items():
        if slot[0] in (CENTER, memory.seat):
            placed[number].append(slot)
    missing = {number: COPIES - len(placed[number]) for number in in_play}
    runs = likely_runs([[deals.possible[slot] for slot in slots] for slots in (*hands, unseen_center)], missing)
    doubts = find_doubts(layout, steps)
    for index, rival in enumerate(rivals):
        runs[index] = doubted(runs[index], memory.hands[rival], doubts[rival])

    for number in in_play:
        if number in view.hand and number not in (memory.known[own_hand[0]], memory.known[own_hand[-1]]):
            continue  # A copy is buried in our own hand, where it cannot be revealed.
        offers = [list(_at_the_ends(slots, hand[number])) for slots, hand in zip(hands, runs, strict=False)]
        offers.append(list(_in_the_center(unseen_center, runs[-1][number])))
        total = together(by_count(holder[number]) for holder in runs)[missing[number]]
        for slots, weight in _combined(offers, missing[number]):
            if deals.allow(slots, number):
                is_sure = all(deals.possible[slot] == [number] for slot in slots)
                chance = 1.0 if is_sure else min(weight / total, NEARLY_SURE)
                yield Lead(number, (*placed[number], *slots), chance)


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
