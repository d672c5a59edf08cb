"""The seal is a hash of the seed. Shown from the deal on, it commits the bot to the seed without revealing it."""

import hashlib


def seal_of(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()
