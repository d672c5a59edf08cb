"""One person's copy of an announcement. Like a reminder, it may be lost but is never sent twice."""

from collections.abc import Callable
from functools import partial

from telegram.error import TelegramError

from locales import Words
from tgbot.botapi.errors import PASSING, Failure, classify
from tgbot.delivery.budget import Rank
from tgbot.delivery.chat_sender import ChatSender
from tgbot.delivery.job import Job, JobContext
from tgbot.matches.operator import announcements
from tgbot.matches.operator.announcements import Recipient
from tgbot.matches.venues import Address
from tgbot.screens.pages.announcement import announcement


class AnnouncementJob(Job):
    def __init__(
        self, context: JobContext, recipient: Recipient, on_close: Callable[["AnnouncementJob"], None]
    ) -> None:
        super().__init__(context, (AnnouncementJob, recipient), Address(recipient.user_id))
        self.recipient, self._on_close = recipient, on_close
        self.has_failed = False

    @property
    def rank(self) -> Rank:
        return Rank.ANNOUNCEMENT

    async def run(self, sender: ChatSender) -> None:
        service = self.context.service
        if (letter := await service.run(partial(announcements.claim, recipient=self.recipient))) is None:
            return
        try:
            await sender.send(announcement(Words(letter.language), letter.text), None, silent=letter.is_silent)
        except TelegramError as error:
            if (failure := classify(error)) is Failure.UNSURE:
                return
            is_owed = failure in (*PASSING, Failure.SHUT_OUT)
            await service.run(partial(announcements.note_unsent, recipient=self.recipient, is_owed=is_owed))
            raise

    async def give_up(self, failure: Failure) -> None:
        self.has_failed = failure is not Failure.SHUT_OUT

    def close(self) -> None:
        self._on_close(self)
