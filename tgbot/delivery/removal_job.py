"""Clears a chat's old messages, several to a request. One that Telegram will not delete keeps what is still true."""

from collections.abc import Awaitable, Collection

from telegram.constants import BulkRequestLimit
from telegram.error import TelegramError

from locales import Words
from storage.tables import ChatRow, PersonRow
from tgbot.botapi.errors import Failure, classify
from tgbot.delivery.budget import Rank
from tgbot.delivery.chat_sender import ChatSender, Shown
from tgbot.delivery.job import Job, JobContext
from tgbot.delivery.records import Removal
from tgbot.matches.context import Context
from tgbot.matches.people import profiles
from tgbot.matches.surfaces.requests import DELETABLE_FOR
from tgbot.matches.venues import Address

# These are retried later, so that the chat is not held up.
WORTH_ANOTHER_TRY = (Failure.UNSURE, Failure.NOT_SENT, Failure.SHUT_OUT)


class RemovalJob(Job):
    is_removal = True

    def __init__(self, context: JobContext, chat_id: int) -> None:
        super().__init__(context, RemovalJob, Address(chat_id))

    @property
    def rank(self) -> Rank:
        return Rank.TIDYING

    async def is_needed(self) -> bool:
        return bool(self.context.removals.due_in(self.chat_id))

    async def run(self, sender: ChatSender) -> None:
        """If the chat is closed, the removals stay due until it accepts a message."""
        removals, now = self.context.removals, self.context.clock.now()
        due = removals.due_in(self.chat_id)
        recent = [one for one in due if one.sent_at and now - one.sent_at < DELETABLE_FOR]
        # An old message goes alone, since Telegram reports a refusal only for a single delete.
        chosen = recent[: BulkRequestLimit.MAX_LIMIT] or due[:1]
        deleting = sender.delete([removal.message_id for removal in chosen])
        refusal = await _failure_of(deleting, raising=(Failure.FLOOD, Failure.SHUT_OUT))
        for removal in chosen:
            failure = refusal
            if refusal in (Failure.REJECTED, Failure.MOVED):  # A group that has moved still accepts edits.
                failure = await _failure_of(self._keep_what_is_true(sender, removal), raising=(Failure.FLOOD,))
            if failure in WORTH_ANOTHER_TRY:
                removals.put_off(removal)
            else:
                removals.drop(removal.key)
        removals.resume(self.chat_id)

    async def _keep_what_is_true(self, sender: ChatSender, removal: Removal) -> None:
        """A message of unknown age is a page that somebody has pressed a button on, and its words still hold."""
        if removal.sent_at is None:
            await sender.remove_buttons(removal.message_id)
        else:
            await sender.stub(Shown(removal.message_id, removal.is_photo), await self.context.service.run(self._words))

    def _words(self, ctx: Context) -> Words:
        if person := ctx.tx.get(PersonRow, self.chat_id):
            return Words(profiles.language_of(person))
        chat = ctx.tx.get(ChatRow, self.chat_id)
        return Words(chat.language if chat else ctx.config.language)


async def _failure_of(request: Awaitable[None], raising: Collection[Failure]) -> Failure | None:
    try:
        await request
    except TelegramError as error:
        if classify(error) in raising:
            raise
        return classify(error)
    return None
