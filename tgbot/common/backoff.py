"""Waiting longer after each failure in a row."""


class Backoff:
    def __init__(self, first: float = 0.5, longest: float = 30) -> None:
        self._first, self._longest = first, longest
        self._seconds = first

    def next(self) -> float:
        seconds, self._seconds = self._seconds, min(self._seconds * 2, self._longest)
        return seconds

    def reset(self) -> None:
        self._seconds = self._first
