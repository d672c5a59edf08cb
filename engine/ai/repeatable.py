"""Random choices that are the same on every Python. The `random` module promises that only for `random()`."""

import hashlib
from collections.abc import MutableSequence
from random import Random
from typing import Any


class RepeatableRandom(Random):
    """It keeps only a hash of its key, and overrides only the methods that computer players use."""

    def __init__(self, key: str) -> None:
        super().__init__(int.from_bytes(hashlib.sha256(ascii(key).encode()).digest()))

    def choice(self, seq: Any) -> Any:
        return seq[int(self.random() * len(seq))]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        x[:] = sorted(x, key=lambda _: self.random())
