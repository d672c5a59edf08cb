"""The moves of a match, as everybody saw them."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self, overload

from engine.core import Event, Move, Seat


class Step(NamedTuple):
    """One move as everybody saw it."""

    seat: Seat
    move: Move
    events: tuple[Event, ...]
    turn: int


class Steps(Sequence[Step]):
    """A sequence that reads like a tuple, but grows without copying, because a match's positions share one list.

    Each step takes two places in the list: its turn, and the rest of it. Matches repeat each other in both, so a step
    that is kept this way takes a quarter of the memory of a `Step`.
    """

    __slots__ = ("_length", "_shared")

    def __init__(self, steps: Iterable[Step] = ()) -> None:
        self._shared = [part for step in steps for part in _parts_of(step)]
        self._length = len(self._shared) // 2

    def then(self, step: Step) -> Self:
        end, parts, longer = 2 * self._length, _parts_of(step), type(self)()
        if len(self._shared) == end:
            self._shared.extend(parts)
        # Another move may have been tried from this position first, perhaps on another thread.
        longer._shared = self._shared if self._shared[end : end + 2] == parts else self._shared[:end] + parts
        longer._length = self._length + 1
        return longer

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Step: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[Step, ...]: ...

    def __getitem__(self, index: int | slice) -> Step | tuple[Step, ...]:
        places = range(self._length)
        if isinstance(index, slice):
            return tuple(map(self._at, places[index]))
        return self._at(places[index])

    def __iter__(self) -> Iterator[Step]:
        return map(self._at, range(self._length))

    def __reversed__(self) -> Iterator[Step]:
        return map(self._at, reversed(range(self._length)))

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, Steps | tuple) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"Steps({tuple(self)!r})"

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[Step, ...]]]:
        """A copy leaves out the moves that came later."""
        return type(self), (tuple(self),)

    def _at(self, place: int) -> Step:
        return Step._make((*self._shared[2 * place + 1], self._shared[2 * place]))


def _parts_of(step: Step) -> list[Any]:
    return [_in_memory(step.turn), _in_memory((step.seat, step.move, step.events))]


@lru_cache(maxsize=16_384)
def _in_memory(value: Hashable) -> Hashable:
    """Returns an equal value that is already in memory."""
    return value
