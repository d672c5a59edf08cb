"""Updates that the bot has not confirmed yet."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tgbot.common.clock import Clock
from tgbot.sandbox.errors import Json

TAP_LIFETIME = 150
_LIFETIME = 24 * 3600
_WEEK = 7 * 24 * 3600
_ONLY_ON_REQUEST = ("chat_member", "message_reaction", "message_reaction_count")


@dataclass(eq=False)
class Update:
    id: int
    kind: str
    payload: Json
    queued_at: float
    unseen_repeat: bool = False

    @property
    def lane(self) -> tuple[str, int]:
        """A webhook keeps order only within a lane: taps queue by person, the rest by chat."""
        return self.kind, self.payload["from" if self.kind == "callback_query" else "chat"]["id"]

    def expired(self, now: float) -> bool:
        return now - self.queued_at > (TAP_LIFETIME if self.kind == "callback_query" else _LIFETIME)

    def json(self) -> Json:
        return {"update_id": self.id, self.kind: self.payload}


class UpdateQueue:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._queue: list[Update] = []
        self._last: Update | None = None
        self._next_id = 900_000_001
        self.allowed: list[str] = []
        self.on_arrival: list[Callable[[], None]] = []

    def pending(self) -> list[Update]:
        now = self._clock.now()
        self._queue = [update for update in self._queue if not update.expired(now)]
        return self._queue

    def push(self, kind: str, payload: Json) -> None:
        if not (kind in self.allowed if self.allowed else kind not in _ONLY_ON_REQUEST):
            return
        now = self._clock.now()
        if self._last and now - self._last.queued_at > _WEEK:
            # After a quiet week Telegram starts from a random id, and a lower one is the hard case.
            self._next_id -= 1_000_000
        self._last = Update(self._next_id, kind, payload, now)
        self._next_id += 1
        self._append(self._last)

    def repeat_last(self) -> None:
        if self._last is None:
            raise LookupError("there has been no update to deliver again")
        self._append(replace(self._last, queued_at=self._clock.now(), unseen_repeat=True))

    def allow(self, params: Json) -> None:
        self.allowed = params.get("allowed_updates", self.allowed)

    def confirm_before(self, offset: int) -> None:
        if offset < 0:
            self._queue = self._queue[offset:]
        elif offset <= self._next_id + 10:  # Telegram ignores an offset that is further past the end.
            # The bot's offset is already past a repeat, which would otherwise vanish undelivered.
            self._queue = [update for update in self._queue if update.id >= offset or update.unseen_repeat]

    def hand_out(self, limit: int) -> list[Json]:
        batch = self.pending()[:limit]
        for update in batch:
            update.unseen_repeat = False
        return [update.json() for update in batch]

    def confirm(self, delivered: Update) -> None:
        self._queue = [update for update in self._queue if update is not delivered]

    def clear(self) -> None:
        self._queue = []

    def _append(self, update: Update) -> None:
        self._queue.append(update)
        for listener in self.on_arrival:
            listener()
