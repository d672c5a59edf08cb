"""The log of what the bot asked for."""

from collections.abc import Callable
from dataclasses import dataclass

from tgbot.common.clock import Clock
from tgbot.sandbox.errors import Json


@dataclass(frozen=True)
class Call:
    method: str
    params: Json  # The values are decoded: ids are numbers, `reply_markup` is a dict, and an upload is bytes.
    error: str | None
    at: float

    @property
    def chat_id(self) -> int | None:
        return self.params.get("chat_id")


class CallLog:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.calls: list[Call] = []
        self.violations: list[str] = []
        self.capacity: int | None = None
        self.on_call: list[Callable[[], None]] = []

    def record(self, method: str, params: Json, error: str | None = None) -> None:
        if method == "getUpdates":
            return
        self.calls.append(Call(method, params, error, self._clock.now()))
        if self.capacity:
            del self.calls[: -self.capacity]
        for listener in self.on_call:
            listener()
