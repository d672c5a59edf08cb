"""The moves of a match, as everybody saw them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Self, overload

from engine.core import Event, Move, Seat


@dataclass(frozen=True, slots=True)
class Step:
    """One move as everybody saw it."""

    seat: Seat
    move: Move
    events: tuple[Event, ...]
    turn: int


class Steps(Sequence[Step]):
    """A sequence that reads like a tuple, but grows without copying, because a match's positions share one list."""

    __slots__ = ("_length", "_shared")

    def __init__(self, steps: Iterable[Step] = ()) -> None:
        self._shared = list(steps)
        self._length = len(self._shared)

    def then(self, step: Step) -> Self:
        if len(self._shared) == self._length:
            self._shared.append(step)
        # Another move was tried from this position first, perhaps on another thread.
        if self._shared[self._length] is not step:
            return type(self)((*self, step))
        longer = type(self)()
        longer._shared, longer._length = self._shared, self._length + 1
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
            return tuple(map(self._shared.__getitem__, places[index]))
        return self._shared[places[index]]

    def __iter__(self) -> Iterator[Step]:
        return islice(self._shared, self._length)

    def __reversed__(self) -> Iterator[Step]:
        return map(self._shared.__getitem__, reversed(range(self._length)))

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, Steps | tuple) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"Steps({tuple(self)!r})"

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[Step, ...]]]:
        """A copy leaves out the moves that came later."""
        return type(self), (tuple(self),)
