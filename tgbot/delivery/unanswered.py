"""Tells someone in private why their command has had no answer in the group, or their hand is not there."""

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
from tgbot.screens.kit.replies import QUESTION_LASTS, Reply
from tgbot.screens.kit.screen import Screen


class Cause(StrEnum):
    MUTED = "muted"
    TOPIC_CLOSED = "topic-closed"
    REMOVED = "removed"
    SLOW_MODE = "slow-mode"
    REFUSED = "refused"
    HAND_BUSY = "hand-busy"
    HAND_REFUSED = "hand-refused"
    HAND_LOST = "hand-lost"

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
            # The hand itself follows in the private chat, so the reason for it makes no sound and does not stay.
            is_an_aside = cause in (Cause.HAND_BUSY, Cause.HAND_REFUSED, Cause.HAND_LOST)
            lasts = QUESTION_LASTS if is_an_aside else None
            ctx.notify(Address(asker.user_id), Explanation(screen.to_json(), lasts=lasts, is_silent=is_an_aside))
