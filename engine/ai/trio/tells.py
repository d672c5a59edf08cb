"""What the rivals' misses suggest of their hands. It is never certain, since anyone may overlook a trio or bluff."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.ai.trio.odds import Runs
from engine.core import PAIR, Seat
from engine.steps import Step
from engine.trio.deduction import Layout
from engine.trio.events import Collected, Missed, Revealed
from engine.trio.reveals import CENTER, Slot, lift
from engine.trio.state import COPIES

# These are how likely a seat is to miss although it holds the cards. The benchmark `chances` checks them.
OVERLOOKS_A_TRIO = 0.2
HOLDS_BACK_A_MATCH = 0.2
LEAVES_A_TRIO_UNFINISHED = 0.02  # It is fitted and checked at two seats only.


class Doubt(NamedTuple):
    """A seat would probably have played otherwise if its cards from `first` to `last` were all this number."""

    number: int
    first: int
    last: int


Doubts = dict[Doubt, float]  # It gives the share of each one's chance that remains.


class _Miss(NamedTuple):
    """A turn that won nothing, with the table as it was before."""

    seat: Seat
    hands: Sequence[range]
    shown: Mapping[Slot, int]
    sought: int  # This is the number of the turn's first card.
    lacking: int  # The turn was this many cards short of that trio.
    passed_over: range  # These are the places that the seat held when it chose the card that missed.
    is_deliberate: bool  # The card that missed was its own.


def find_doubts(layout: Layout, steps: Sequence[Step]) -> list[Doubts]:
    """Returns the doubts about each seat's hand."""
    misses = list(_misses(layout, steps))
    doubts: list[Doubts] = [{} for _ in range(layout.players)]
    # A seat that misses on purpose hides its cards, so a match that it did not show says nothing.
    secretive = {miss.seat for miss in misses if miss.is_deliberate}
    for miss in misses:
        if miss.passed_over and miss.seat not in secretive:
            for place in (miss.passed_over[0], miss.passed_over[-1]):
                doubts[miss.seat][Doubt(miss.sought, place, place)] = HOLDS_BACK_A_MATCH
    for latest in {miss.seat: miss for miss in misses}.values():
        doubts[latest.seat] |= dict.fromkeys(_sure_trios(layout, latest), OVERLOOKS_A_TRIO)
    if layout.players == PAIR:
        for miss in misses:
            finishing = _at_either_end(miss.passed_over, miss.sought, miss.lacking)
            doubts[miss.seat] |= dict.fromkeys(finishing, LEAVES_A_TRIO_UNFINISHED)
    return doubts


def doubted(runs: Runs, places: range, doubts: Doubts) -> Runs:
    """Returns the weights of a hand's runs, lowered by the doubts. The hand now has these places."""
    lowered = {number: dict(weights) for number, weights in runs.items()}
    for (number, first, last), share in doubts.items():
        for (start, count), weight in runs.get(number, {}).items():
            if first in (run := places[start : start + count]) and last in run:
                lowered[number][start, count] = min(lowered[number][start, count], weight * share)
    return lowered


def _misses(layout: Layout, steps: Sequence[Step]) -> Iterator[_Miss]:
    hands = [range(layout.hand_size)] * layout.players
    held, shown, turned = hands.copy(), dict[Slot, int](), dict[Slot, int]()
    for step in steps:
        for event in step.events:
            if isinstance(event, Revealed):
                own = held[step.seat]
                slot = lift(held, event.card.source, event.card.where)
                turned[slot] = event.card.number
            elif isinstance(event, Missed):
                sought, lacking = next(iter(turned.values())), COPIES - len(turned) + 1
                yield _Miss(step.seat, hands, shown, sought, lacking, own, slot[0] == step.seat)
                held, shown, turned = hands.copy(), shown | turned, {}
            elif isinstance(event, Collected):
                hands, shown, turned = held.copy(), {it: shown[it] for it in shown if it not in turned}, {}


def _sure_trios(layout: Layout, miss: _Miss) -> Iterator[Doubt]:
    """Yields the cards at the ends of the seat's hand that would have made a trio with those already shown."""
    shown, own = miss.shown, miss.hands[miss.seat]
    in_reach = {slot: number for slot, number in shown.items() if slot[0] == CENTER}
    for holder, places in enumerate(miss.hands):
        for inward in (places, places[::-1]) if holder != miss.seat else ():
            for slot in ((holder, place) for place in inward):
                if slot not in shown or shown[slot] != shown[holder, inward[0]]:
                    break
                in_reach[slot] = shown[slot]
    copies = Counter(in_reach.values())
    for number in layout.numbers:
        yield from _at_either_end(own, number, COPIES - copies[number])


def _at_either_end(places: range, number: int, count: int) -> Iterator[Doubt]:
    if 0 < count <= len(places):
        yield Doubt(number, places[0], places[count - 1])
        yield Doubt(number, places[-count], places[-1])
