"""What is certain or impossible in Trio, given the cards whose numbers are known.

A hand is sorted, so the unknown cards between two known ones lie between those two numbers, and can be put in order
whatever they are. By Hall's marriage theorem, a deal then fits if no span of numbers has more cards confined to it
than it has copies left. That makes every answer here exact without listing any deals.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

from engine.trio.reveals import CENTER, Slot
from engine.trio.state import COPIES, HAND_SIZES, numbers_in_play

Located = Mapping[Slot, int]  # It includes the cards that left in a trio, since they still bound their neighbours.


class _Gap(NamedTuple):
    """Unknown cards that are in rising order, and lie from `floor` to `ceiling`."""

    holder: int
    places: range
    floor: int
    ceiling: int


class _Span(NamedTuple):
    """The numbers from `low` to `high`."""

    low: int
    high: int
    room: int  # This many of their copies are left over by the cards that can have no other number.


@dataclass(frozen=True, slots=True)
class Layout:
    """The shape of a deal. The centre has whatever the hands do not."""

    numbers: range
    players: int
    hand_size: int

    @classmethod
    def of(cls, players: int) -> Self:
        return cls(numbers_in_play(players), players, HAND_SIZES[players])

    @property
    def center(self) -> range:
        return range(len(self.numbers) * COPIES - self.players * self.hand_size)


class Deals:
    """Every deal that has the located cards."""

    def __init__(self, layout: Layout, located: Located) -> None:
        gaps = list(_gaps(layout, located))
        spans = list(_spans(layout, located, gaps))
        self._gap_of = {(gap.holder, place): gap for gap in gaps for place in gap.places}
        self._spans_with = {number: [it for it in spans if it.low <= number <= it.high] for number in layout.numbers}
        # It gives the numbers that each card has in some deal, in rising order.
        self.possible = {slot: [number] for slot, number in located.items()}
        for gap in gaps:
            self.possible |= _possible_in(gap, spans)

    def allow(self, slots: Collection[Slot], number: int) -> bool:
        """Says whether any one deal has this number in all these cards."""
        if any(number not in self.possible[slot] for slot in slots):
            return False
        pinned: dict[_Gap, list[int]] = defaultdict(list)
        for slot in slots:
            if gap := self._gap_of.get(slot):
                pinned[gap].append(slot[1])
        most = sum(len(gap.places) for gap in pinned)
        return all(
            sum(_confined(gap, min(places), max(places), span) for gap, places in pinned.items()) <= span.room
            for span in self._spans_with[number]
            if span.room < most
        )


def _possible_in(gap: _Gap, spans: Sequence[_Span]) -> dict[Slot, list[int]]:
    numbers = {place: set(range(gap.floor, gap.ceiling + 1)) for place in gap.places}
    for span in spans:
        if span.room < len(gap.places) and span.low <= gap.ceiling and gap.floor <= span.high:
            for place in gap.places:
                if _confined(gap, place, place, span) > span.room:
                    numbers[place].difference_update(range(span.low, span.high + 1))
    return {(gap.holder, place): sorted(left) for place, left in numbers.items()}


def _confined(gap: _Gap, first: int, last: int, span: _Span) -> int:
    """Returns how many more of the gap's cards are confined to the span if those from `first` to `last` are in it."""
    has_floor, has_ceiling = span.low <= gap.floor, gap.ceiling <= span.high
    if has_floor and has_ceiling:
        return 0  # The span's room already allows for the whole gap.
    return (gap.places[-1] if has_ceiling else last) - (gap.places[0] if has_floor else first) + 1


def _gaps(layout: Layout, located: Located) -> Iterator[_Gap]:
    """The centre is in no order, so each unknown card there is a gap of its own."""
    lowest, highest = layout.numbers[0], layout.numbers[-1]
    for place in layout.center:
        if (CENTER, place) not in located:
            yield _Gap(CENTER, range(place, place + 1), lowest, highest)
    for seat in range(layout.players):
        known = [(place, located[seat, place]) for place in range(layout.hand_size) if (seat, place) in located]
        for (before, floor), (after, ceiling) in pairwise([(-1, lowest), *known, (layout.hand_size, highest)]):
            if places := range(before + 1, after):
                yield _Gap(seat, places, floor, ceiling)


def _spans(layout: Layout, located: Located, gaps: Sequence[_Gap]) -> Iterator[_Span]:
    taken = Counter(located.values())
    spare = {number: COPIES - taken[number] for number in layout.numbers}
    for low in reversed(layout.numbers):
        for gap in gaps:
            if gap.floor == low:
                spare[gap.ceiling] -= len(gap.places)
        room = 0
        for high in range(low, layout.numbers.stop):
            room += spare[high]
            yield _Span(low, high, room)
