"""The seal: shown from the deal on, it binds the bot to a seed without giving the seed away."""

import hashlib


def seal_of(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()
