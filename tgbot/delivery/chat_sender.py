"""The requests that write to one chat."""

import contextlib
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from telegram import Bot, InputMediaPhoto, LinkPreviewOptions, Message
from telegram.constants import ParseMode
from telegram.error import TelegramError

from locales import Words
from tgbot.botapi.bot_name import BotName
from tgbot.botapi.errors import Failure, classify, is_mention_refused, is_photo_banned, told_to_wait
from tgbot.delivery.chat_budget import ChatBudget
from tgbot.delivery.ephemeral_sender import AS_CAPTION, EphemeralSender
from tgbot.delivery.markup import in_thread, keyboard
from tgbot.delivery.mentions import RefusedMentions
from tgbot.delivery.old_links import mended
from tgbot.delivery.photo_cache import PhotoCache
from tgbot.matches.venues import Address, Thread
from tgbot.screens.kit.replies import Document
from tgbot.screens.kit.screen import CAPTION_UNITS, Rows, Screen, fits

T = TypeVar("T")
UPLOAD_TRIES = 2
LONGEST_WAIT_TO_SEND = 300  # It is in seconds. Slow mode may ask for an hour, and be turned off meanwhile.
_HTML: dict[str, Any] = {"parse_mode": ParseMode.HTML}
_AS_TEXT: dict[str, Any] = {**_HTML, "link_preview_options": LinkPreviewOptions(is_disabled=True)}


class Shown(NamedTuple):
    message_id: int
    is_photo: bool


class SendsWait(Exception):
    """The group takes no new message for now, but may take edits. Its cause is the 429, if a request was made."""


class ChatSender:
    def __init__(
        self, bot: Bot, name: BotName, photos: PhotoCache, mentions: RefusedMentions, chat_id: int, budget: ChatBudget
    ) -> None:
        self.chat_id, self.ephemeral = chat_id, EphemeralSender(bot, photos, budget)
        self._bot, self._photos, self._mentions, self._budget = bot, photos, mentions, budget
        self._name, self._is_group = name, not Address(chat_id).is_private
        self._failed_uploads = 0  # It counts the failures since the chat last accepted anything.

    async def send(self, screen: Screen, thread: Thread | None, *, silent: bool) -> Shown:
        if not self._budget.sends.is_open:
            raise SendsWait
        screen = mended(screen, self._name)
        try:
            shown = await self._send(screen, thread, silent=silent)
        except TelegramError as error:
            if not (self._is_group and told_to_wait(error)):
                raise
            # Slow mode and a flood limit give the same 429, and only a flood limit will refuse an edit too.
            self._budget.sends.close_for(min(told_to_wait(error), LONGEST_WAIT_TO_SEND))
            raise SendsWait from error
        if mended(screen, self._name) != screen:  # Telegram's reply has revealed that the bot has a new name.
            with contextlib.suppress(TelegramError):  # The message has arrived, and must not be sent twice.
                return await self.edit(shown, screen) or shown
        return shown

    async def send_document(self, document: Document, thread: Thread | None) -> None:
        content, how = document.content.encode(), {"filename": document.name, **_HTML, **in_thread(thread)}
        await self._write(document.caption, lambda text: self._bot.send_document(self.chat_id, content, text, **how))

    async def edit(self, old: Shown, screen: Screen) -> Shown | None:
        """Returns None if the message must be replaced: it is gone, or it is a photo and the screen is text."""
        screen = mended(screen, self._name)
        bot, rows = self._bot, screen.rows

        def swap(photo: str | bytes, text: str) -> Awaitable[Message | bool]:
            return bot.edit_message_media(InputMediaPhoto(photo, text, **AS_CAPTION), **self._edit_of(old, rows))

        is_photo = True
        try:
            if not await self._as_photo(screen, swap):
                if old.is_photo:
                    return None
                is_photo, screen = False, self._in_words(screen)
                as_text = self._edit_of(old, screen.rows) | _AS_TEXT
                await self._write(screen.text, lambda text: bot.edit_message_text(text, **as_text))
        except TelegramError as error:
            if classify(error) is Failure.MESSAGE_GONE:
                return None
            if classify(error) is not Failure.UNCHANGED:
                raise
        return Shown(old.message_id, is_photo)

    async def edit_caption(self, old: Shown, screen: Screen) -> None:
        """Gives a photo the words and buttons of a screen that has no picture, if they fit."""
        screen = self._in_words(screen)
        how = self._edit_of(old, screen.rows) | AS_CAPTION
        try:
            if fits(screen.text, CAPTION_UNITS):
                await self._write(screen.text, lambda text: self._bot.edit_message_caption(caption=text, **how))
        except TelegramError as error:
            if classify(error) not in (Failure.MESSAGE_GONE, Failure.UNCHANGED):
                raise

    async def delete(self, message_ids: Sequence[int]) -> None:
        """When given several messages, Telegram silently skips those that it will not delete."""
        if len(message_ids) == 1:
            await self._budget.in_turn(lambda: self._bot.delete_message(self.chat_id, message_ids[0]))
        else:
            await self._budget.in_turn(lambda: self._bot.delete_messages(self.chat_id, message_ids))

    async def stub(self, old: Shown, words: Words) -> None:
        """Takes away the words and the buttons. A picture stays, as a record of how the match once stood."""
        bot, where = self._bot, self._edit_of(old, rows=())
        try:
            if not old.is_photo:
                await self._write(words("stub"), lambda text: bot.edit_message_text(text, **_HTML, **where))
                return
        except TelegramError as error:
            if "no text in the message" not in error.message.lower():
                raise
        where |= AS_CAPTION
        await self._write(words("stub-picture"), lambda text: bot.edit_message_caption(caption=text, **where))

    async def remove_buttons(self, message_id: int) -> None:
        await self._budget.write(lambda: self._bot.edit_message_reply_markup(self.chat_id, message_id))

    async def _send(self, screen: Screen, thread: Thread | None, *, silent: bool) -> Shown:
        bot, chat_id = self._bot, self.chat_id
        how, rows = dict[str, Any](in_thread(thread), disable_notification=silent or None), screen.rows

        def send_photo(photo: str | bytes, text: str) -> Awaitable[Message]:
            return bot.send_photo(chat_id, photo, text, reply_markup=keyboard(rows), **AS_CAPTION, **how)

        if sent := await self._as_photo(screen, send_photo):
            return Shown(sent.message_id, is_photo=True)
        screen = self._in_words(screen)
        how |= _AS_TEXT | {"reply_markup": keyboard(screen.rows)}
        sent = await self._write(screen.text, lambda text: bot.send_message(chat_id, text, **how))
        return Shown(sent.message_id, is_photo=False)

    def _in_words(self, screen: Screen) -> Screen:
        return mended(screen.without_picture(), self._name)

    def _edit_of(self, old: Shown, rows: Rows) -> dict[str, Any]:
        return {"chat_id": self.chat_id, "message_id": old.message_id, "reply_markup": keyboard(rows)}

    async def _as_photo(self, screen: Screen, request: Callable[[str | bytes, str], Awaitable[T]]) -> T | None:
        """Sends or edits the screen as a photo. Returns None if it has to go as text."""
        if screen.picture is None or not fits(screen.text, CAPTION_UNITS) or self._failed_uploads >= UPLOAD_TRIES:
            return None
        async with self._photos.lend(screen.picture) as photo:
            if (content := photo.content) is None:
                return None
            try:
                sent = await self._write(screen.text, lambda text: request(content, text))
            except TelegramError as error:
                self._failed_uploads += classify(error) is Failure.UNSURE
                if classify(error) is not Failure.REJECTED or (self._is_group and is_photo_banned(error)):
                    raise
                if "file identifier" not in error.message.lower() or isinstance(content, bytes):
                    return None
            else:
                photo.file_id = sent.photo[-1].file_id if isinstance(sent, Message) and sent.photo else None
                return sent
        self._photos.forget(screen.picture)
        return await self._as_photo(screen, request)

    async def _write(self, text: str, request: Callable[[str], Awaitable[T]]) -> T:
        try:
            reply = await self._budget.write(lambda: request(self._mentions.left_out_of(text)))
        except TelegramError as error:
            if not is_mention_refused(error):
                raise
            plain = self._mentions.note(text)
            reply = await self._budget.write(lambda: request(plain))
        self._failed_uploads = 0
        if isinstance(reply, Message) and reply.from_user:
            await self._name.check(reply.from_user.username)
        return reply
