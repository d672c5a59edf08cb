"""One thing that a chat is owed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Self

from tgbot.botapi.bot_name import BotName
from tgbot.botapi.errors import Failure
from tgbot.common.clock import Clock
from tgbot.common.metrics import Metrics
from tgbot.delivery.budget import Rank
from tgbot.delivery.chat_sender import ChatSender
from tgbot.delivery.delivery_log import DeliveryLog
from tgbot.delivery.removals import Removals
from tgbot.delivery.unanswered import Unanswered
from tgbot.matches.people.askers import Asker
from tgbot.matches.service import Service
from tgbot.matches.venues import Address

BURST_FOR_AN_ANSWER = 2


@dataclass(frozen=True, slots=True)
class JobContext:
    """What every job works with."""

    service: Service
    clock: Clock
    metrics: Metrics
    delivery_log: DeliveryLog
    removals: Removals
    unanswered: Unanswered
    name: BotName
    add: Callable[["Job"], None]

    @property
    def username(self) -> str:
        return self.name.current


class Job(ABC):
    is_removal = False
    cannot_wait = False  # The job is lost unless it goes within seconds, so it passes any other.
    match_id: str | None = None  # The job may show a picture of this match.
    best_rank = Rank.ANSWER  # Against other chats, the job never ranks above this.

    def __init__(self, context: JobContext, key: Hashable, address: Address) -> None:
        """A chat's queue holds only one job for each `key`."""
        self.context, self.key, self.address, self.chat_id = context, key, address, address.chat_id
        self.due_since = context.clock.monotonic()
        self.askers: set[Asker] = set()  # The job answers these people's commands.
        self.has_met_a_photo_ban = False

    @property
    @abstractmethod
    def rank(self) -> Rank:
        """Returns how pressing the job is, by the latest state."""

    @property
    def rank_among_chats(self) -> Rank:
        """Returns the rank at which the job waits for the token's budget. Within its chat, `rank` sets the order."""
        return max(self.rank, self.best_rank)

    @property
    def burst(self) -> int:
        """Returns how many writes ahead of a group's even pace the job may go, if the minute has room."""
        return BURST_FOR_AN_ANSWER if self.rank is Rank.ANSWER else 0

    async def is_needed(self) -> bool:
        """Says whether there is anything to write. It is asked before the wait for the budget and before `run`."""
        return True

    @abstractmethod
    async def run(self, sender: ChatSender) -> None: ...

    def close(self) -> None:  # noqa: B027
        """It is called once, when the job is done, given up or absorbed."""

    def absorb(self, newer: Self) -> None:
        newer.close()

    async def give_up(self, failure: Failure) -> None:  # noqa: B027
        """It is called when the chat will not take the message."""

    def note_setback(self, failure: Failure) -> None:  # noqa: B027
        """It is called when the job has failed and will be tried again."""
