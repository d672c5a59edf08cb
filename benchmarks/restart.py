"""A thousand live matches that are all asked afresh after an outage, on a fake clock."""

import asyncio

from benchmarks.rush import HEAD, swamp
from tgbot.matches.pace import MINUTE


def measure() -> list[str]:
    return [*HEAD, asyncio.run(swamp(1000, down_for=5 * MINUTE))]
