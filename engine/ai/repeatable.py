"""Chance that comes out the same on every Python. `random` promises that of no method but `random()`."""

import hashlib
from collections.abc import MutableSequence
from random import Random
from typing import Any


class RepeatableRandom(Random):
    """It keeps only a hash of its key. It covers the methods that computer players use."""

    def __init__(self, key: str) -> None:
        super().__init__(int.from_bytes(hashlib.sha256(ascii(key).encode()).digest()))

    def choice(self, seq: Any) -> Any:
        return seq[int(self.random() * len(seq))]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        x[:] = sorted(x, key=lambda _: self.random())
