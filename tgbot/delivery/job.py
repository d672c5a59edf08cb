"""One thing that a chat is owed."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from tgbot.botapi.errors import Failure
from tgbot.common.clock import Clock
from tgbot.delivery.chat_sender import ChatSender
from tgbot.delivery.delivery_log import DeliveryLog
from tgbot.matches.service import Service
from tgbot.matches.venues import Address


@dataclass(frozen=True, slots=True)
class JobContext:
    """What every job works with."""

    service: Service
    clock: Clock
    delivery_log: DeliveryLog
    username: str


class Job(ABC):
    is_urgent = True  # a match is waiting for it

    def __init__(self, context: JobContext, key: Hashable, address: Address) -> None:
        """Of the jobs with one `key`, a chat's queue holds one."""
        self.context, self.key, self.address, self.chat_id = context, key, address, address.chat_id
        self.due_since = context.clock.now()

    @abstractmethod
    async def run(self, sender: ChatSender) -> None:
        """Renders from the latest state, and sends if there is anything to send."""

    @abstractmethod
    def close(self) -> None:
        """Called once, when the job is done, given up or absorbed."""

    def absorb(self, newer: Self) -> None:
        newer.close()

    async def give_up(self, failure: Failure) -> None:  # noqa: B027
        """The chat will not take it."""

    async def held_back(self, seconds: float) -> None:  # noqa: B027
        """It will be tried again, but Telegram has said to wait this long."""
