"""Takes the race out of threads and sockets, so that a run can be repeated."""

import asyncio
import itertools


class Turnstile:
    """Work waits here until all else is still, and a seeded choice then lets one piece of it through."""

    def __init__(self, rng):
        self._rng, self._tickets, self._waiting = rng, itertools.count(), {}

    def take_ticket(self):
        """Tickets are taken in a repeatable order, although replies come back in any."""
        return next(self._tickets)

    async def wait(self, ticket, lane=None):
        """Those in one lane keep their order, as the jobs of one thread do."""
        turn = asyncio.Event()
        self._waiting[ticket] = (lane or turn, turn)
        try:
            await turn.wait()
        finally:
            self._waiting.pop(ticket, None)

    def let_one_through(self):
        """Returns whether anything was waiting."""
        firsts = {}
        for ticket, (lane, _) in sorted(self._waiting.items()):
            firsts.setdefault(lane, ticket)
        if firsts:
            _, turn = self._waiting.pop(self._rng.choice(list(firsts.values())))
            turn.set()
        return bool(firsts)
