"""More live matches than a token can carry, on a fake clock."""

import asyncio

from benchmarks.rush import HEAD, swamp


def measure() -> list[str]:
    return [*HEAD, *(asyncio.run(swamp(count)) for count in (300, 500))]
