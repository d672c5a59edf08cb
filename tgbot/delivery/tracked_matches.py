"""What delivery remembers of a match: its latest snapshot, and the messages that show it."""

import asyncio
from collections import OrderedDict

from tgbot.delivery.delivery_log import DeliveryLog, Surface
from tgbot.matches.snapshot import MatchSnapshot

KEPT = 1000


class TrackedMatch:
    def __init__(self, snapshot: MatchSnapshot, delivery_log: DeliveryLog) -> None:
        self.snapshot = snapshot
        self.holds = 0  # jobs still to be done
        self._delivery_log = delivery_log
        self._posts: dict[int, Surface] | None = None
        self._loading = asyncio.Lock()

    def release(self) -> None:
        self.holds -= 1
        if not self.holds:
            self._delivery_log.shown(self.snapshot.id, self.snapshot.revision)

    async def surface(self, owner_id: int, chat_id: int) -> Surface:
        if self._posts is None:
            async with self._loading:
                if self._posts is None:
                    self._posts = await self._delivery_log.posts_of(self.snapshot.id)
        surface = self._posts.get(owner_id)
        if surface is None or surface.chat_id != chat_id:  # messages do not follow a group that moves
            surface = self._posts[owner_id] = Surface(self.snapshot.id, owner_id, chat_id)
        return surface

    def save(self, surface: Surface) -> None:
        """Not if its group moved while the request was on its way."""
        if self._posts and self._posts[surface.owner_id] is surface:
            self._delivery_log.posted(surface)


class TrackedMatches:
    def __init__(self, delivery_log: DeliveryLog) -> None:
        self._delivery_log = delivery_log
        self._recent: OrderedDict[str, TrackedMatch] = OrderedDict()

    def update(self, snapshot: MatchSnapshot) -> TrackedMatch:
        if (tracked := self._recent.get(snapshot.id)) is None:
            self._make_room()
            tracked = self._recent[snapshot.id] = TrackedMatch(snapshot, self._delivery_log)
        if snapshot.revision >= tracked.snapshot.revision:
            tracked.snapshot = snapshot
        self._recent.move_to_end(snapshot.id)
        return tracked

    def _make_room(self) -> None:
        while len(self._recent) >= KEPT:
            idle = next((match_id for match_id, tracked in self._recent.items() if not tracked.holds), None)
            if idle is None:
                return
            del self._recent[idle]
