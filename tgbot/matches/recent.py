"""Keeps something in memory for each match that was used lately, up to a size."""

from typing import Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")

# The room for open matches holds 270 of the longest that a deck allows, or a thousand of the usual ones.
BYTES_FOR_OPEN, BYTES_FOR_ENDED = 80 * 2**20, 2 * 2**20
_BYTES_A_MATCH, _BYTES_A_MOVE, _BYTES_A_FACT = 48_000, 160, 200


def bytes_of(moves: int, facts: int) -> int:
    """Estimates the memory that a match takes, with its position, its journal and its snapshots."""
    return _BYTES_A_MATCH + _BYTES_A_MOVE * moves + _BYTES_A_FACT * facts


class RecentMatches(Generic[T]):
    """Ended matches have their own small room, so that they neither pile up nor push out one that is being played."""

    def __init__(self) -> None:
        self._open: LRUCache[str, tuple[T, int]] = LRUCache(BYTES_FOR_OPEN, _size_of)
        self._ended: LRUCache[str, tuple[T, int]] = LRUCache(BYTES_FOR_ENDED, _size_of)

    def get(self, match_id: str) -> T | None:
        found = self._open.get(match_id) or self._ended.get(match_id)
        return found[0] if found else None

    def keep(self, match_id: str, value: T, size: int, *, is_open: bool) -> None:
        room, other = (self._open, self._ended) if is_open else (self._ended, self._open)
        other.pop(match_id, None)
        room[match_id] = value, min(size, int(room.maxsize))

    def drop(self, match_id: str) -> None:
        self._open.pop(match_id, None)
        self._ended.pop(match_id, None)


def _size_of(kept: tuple[object, int]) -> int:
    return kept[1]
