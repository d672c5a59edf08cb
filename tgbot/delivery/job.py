"""One thing that a chat is owed."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from tgbot.clock import Clock
from tgbot.delivery.ledger import Ledger
from tgbot.delivery.line import Line
from tgbot.delivery.trouble import Trouble
from tgbot.matches.service import Service


@dataclass(frozen=True, slots=True)
class Office:
    """What every job works with."""

    service: Service
    clock: Clock
    ledger: Ledger
    username: str


class Job(ABC):
    is_urgent = True  # a match is waiting for it

    def __init__(self, office: Office, key: Hashable, chat_id: int, topic: int | None) -> None:
        """Of the jobs with one `key`, a chat's queue holds one."""
        self.office, self.key, self.chat_id, self.topic = office, key, chat_id, topic
        self.due_since = office.clock.now()

    @abstractmethod
    async def run(self, line: Line) -> None:
        """Renders from the latest state, and sends if there is anything to send."""

    @abstractmethod
    def close(self) -> None:
        """Called once, when the job is done, given up or absorbed."""

    def absorb(self, newer: Self) -> None:
        newer.close()

    async def give_up(self, trouble: Trouble) -> None:  # noqa: B027
        """The chat will not take it."""

    async def held_back(self, seconds: float) -> None:  # noqa: B027
        """It will be tried again, but Telegram has said to wait this long."""
