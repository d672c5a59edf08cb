"""Sends, edits and deletes one of each kind of message that the bot uses."""

from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

from telegram import Bot, InputMediaPhoto, Message
from telegram.constants import ParseMode
from telegram.error import ChatMigrated, TelegramError

from tgbot.botapi.errors import PASSING, Failure, classify, is_unknown_method
from tgbot.common.clock import Clock
from tgbot.runtime.doctor import samples
from tgbot.runtime.doctor.finding import Finding, fault, note, ok
from tgbot.runtime.doctor.patience import patiently
from tgbot.runtime.doctor.server import TRY_AGAIN

Request = Callable[[], Awaitable[object]]


class MessageTrial:
    def __init__(self, bot: Bot, chat_id: int, clock: Clock, seconds_apart: float) -> None:
        self._bot, self._chat_id, self._clock, self._seconds_apart = bot, chat_id, clock, seconds_apart
        self._sent: dict[str, Message] = {}  # The key is the subject of the message's trial.

    async def run(self) -> AsyncIterator[Finding]:
        bot, chat = self._bot, self._chat_id
        yield await self._send("plain text", partial(bot.send_message, chat, samples.PLAIN))
        if not self._sent:
            return
        for trials in (self._texts(), self._files(), self._deletions()):
            async for finding in trials:
                yield finding

    async def _texts(self) -> AsyncIterator[Finding]:
        bot, send = self._bot, partial(self._bot.send_message, self._chat_id)
        # A private chat has its person's id. In a group, the only member that is known is the bot.
        html = samples.rich_text(self._clock.now(), self._chat_id if self._chat_id > 0 else bot.id)
        yield await self._send("HTML with a folded quote, a time and a mention", partial(send, html, ParseMode.HTML))
        yield await self._send("a silent message", partial(send, samples.PLAIN, disable_notification=True))
        with_buttons = "styled, link and copy buttons"
        yield await self._send(with_buttons, partial(send, samples.PLAIN, reply_markup=samples.buttons(bot.link)))
        yield await self._after(with_buttons, "taking buttons away", lambda sent: sent.edit_reply_markup())
        yield await self._after("plain text", "editing text", lambda sent: sent.edit_text(samples.EDITED))

    async def _files(self) -> AsyncIterator[Finding]:
        bot, chat, upload, by_id = self._bot, self._chat_id, "a photo by upload", "a photo by file id"
        send = partial(bot.send_photo, chat, samples.photo(7), samples.PLAIN, show_caption_above_media=True)
        yield await self._send(upload, send)
        if uploaded := self._sent.get(upload):
            yield await self._send(by_id, partial(bot.send_photo, chat, uploaded.photo[-1].file_id))
        else:
            yield note(by_id, f"not tried, for want of {upload}")
        other = InputMediaPhoto(samples.photo(3), samples.EDITED, show_caption_above_media=True)
        yield await self._after(upload, "editing a photo", lambda sent: sent.edit_media(other))
        yield await self._after("plain text", "text edited into a photo", lambda sent: sent.edit_media(other))
        document = samples.PLAIN.encode()
        yield await self._send("a document", partial(bot.send_document, chat, document, filename="doctor.txt"))

    async def _deletions(self) -> AsyncIterator[Finding]:
        first, *rest = [message.message_id for message in self._sent.values()]
        delete = partial(self._bot.delete_message, self._chat_id)
        yield await self._try("deleteMessage", partial(delete, first))
        at_once = await self._try("deleteMessages", partial(self._bot.delete_messages, self._chat_id, rest or [first]))
        yield at_once
        for message_id in rest if at_once.remedy else ():
            await self._try("tidying", partial(delete, message_id))

    async def _send(self, subject: str, request: Callable[[], Awaitable[Message]]) -> Finding:
        async def send_and_keep() -> None:
            self._sent[subject] = await request()

        return await self._try(subject, send_and_keep)

    async def _after(self, earlier: str, subject: str, edit: Callable[[Message], Awaitable[object]]) -> Finding:
        if earlier not in self._sent:
            return note(subject, f"not tried, for want of {earlier}")
        return await self._try(subject, partial(edit, self._sent[earlier]))

    async def _try(self, subject: str, request: Request) -> Finding:
        await self._clock.sleep(self._seconds_apart)
        try:
            await patiently(request, self._clock)
        except TelegramError as error:
            return fault(subject, error.message, _remedy(error))
        return ok(subject, "it works")


def _remedy(error: TelegramError) -> str:
    if isinstance(error, ChatMigrated):
        return f"The group has a new id: use --chat {error.new_chat_id}."
    if is_unknown_method(error):
        return "The Bot API server lacks this method. If you host it yourself, upgrade it."
    if classify(error) in (Failure.SHUT_OUT, Failure.TOPIC_GONE):
        return "Check the id. A person must first send /start to the bot; a group must have it, and let it write."
    if classify(error) in PASSING:
        return TRY_AGAIN
    if "rights" in error.message.lower() or "forbidden" in error.message.lower():
        return "Allow this kind of message in the group's permissions."
    return "Report this as a bug, with this whole output."
