"""Tells someone in private why their command has had no answer in the group."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from telegram.error import Forbidden, TelegramError

from locales import Words
from storage.tables import ChatRow
from tgbot.botapi.errors import Failure, classify, is_topic_closed
from tgbot.common.clock import Clock
from tgbot.delivery.reply_limiter import ReplyLimiter
from tgbot.matches.context import Context
from tgbot.matches.people.askers import Asker
from tgbot.matches.service import Service
from tgbot.matches.venues import Address
from tgbot.screens.kit.replies import Reply
from tgbot.screens.kit.screen import Screen


class Cause(StrEnum):
    MUTED = "muted"
    TOPIC_CLOSED = "topic-closed"
    REMOVED = "removed"
    SLOW_MODE = "slow-mode"
    REFUSED = "refused"

    @classmethod
    def of(cls, refusal: TelegramError) -> "Cause":
        if classify(refusal) is not Failure.SHUT_OUT:
            return cls.REFUSED
        if is_topic_closed(refusal):
            return cls.TOPIC_CLOSED
        return cls.REMOVED if isinstance(refusal, Forbidden) and "bot " in refusal.message else cls.MUTED


@dataclass(frozen=True)
class Explanation(Reply, tag="explanation"):
    """Unlike other replies, it waits for someone who has yet to open the private chat."""


class Unanswered:
    def __init__(self, service: Service, clock: Clock) -> None:
        self._service, self._limiter = service, ReplyLimiter(clock)

    async def explain(self, askers: Iterable[Asker], cause: Cause) -> None:
        if due := [asker for asker in askers if self._limiter.allows(asker.user_id, (asker, cause))]:
            await self._service.try_to(lambda ctx: _explain(ctx, due, cause))


def _explain(ctx: Context, askers: Iterable[Asker], cause: Cause) -> None:
    for asker in askers:
        if chat := ctx.tx.get(ChatRow, asker.address.chat_id):
            screen = Screen(Words(asker.language)(f"unanswered-{cause}", group=chat.title))
            ctx.notify(Address(asker.user_id), Explanation(screen.to_json()))
