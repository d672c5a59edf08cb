"""The requests that write to one chat."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

from telegram import Bot, InputMediaPhoto, Message, ReplyParameters
from telegram.constants import ParseMode
from telegram.error import TelegramError

from storage.states import ThreadKind
from tgbot.botapi.errors import PASSING, Failure, classify
from tgbot.delivery.photo_cache import PhotoCache
from tgbot.delivery.rate_limits import RateLimiter
from tgbot.matches.venues import Thread
from tgbot.screens.measure import fits_a_caption
from tgbot.screens.replies import Document
from tgbot.screens.screen import Button, Screen

T = TypeVar("T")
UPLOAD_TRIES = 2
_NO_PREVIEW = {"link_preview_options": {"is_disabled": True}}


class Shown(NamedTuple):
    message_id: int
    is_photo: bool


class ChatSender:
    def __init__(
        self, bot: Bot, photos: PhotoCache, chat_id: int, chat_limit: RateLimiter, global_limit: RateLimiter
    ) -> None:
        self.chat_id, self.limit = chat_id, chat_limit
        self._bot, self._photos, self._global_limit = bot, photos, global_limit
        self._failed_uploads = 0  # since the chat last took anything

    async def send(self, screen: Screen, thread: Thread | None, *, silent: bool) -> Shown:
        how: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "api_kwargs": _keyboard(screen),
            **_in_thread(thread),
            "disable_notification": silent or None,
        }
        sent = await self._as_photo(screen, lambda photo: self._bot.send_photo(self.chat_id, photo, screen.text, **how))
        if isinstance(sent, Message):
            return Shown(sent.message_id, is_photo=True)
        how["api_kwargs"] |= _NO_PREVIEW
        sent = await self._write(lambda: self._bot.send_message(self.chat_id, screen.text, **how))
        return Shown(sent.message_id, is_photo=False)

    async def send_document(self, document: Document, thread: Thread | None) -> None:
        how = {"filename": document.name, "parse_mode": ParseMode.HTML, **_in_thread(thread)}
        content = document.content.encode()
        await self._write(lambda: self._bot.send_document(self.chat_id, content, document.caption, **how))

    async def edit(self, old: Shown, screen: Screen) -> Shown | None:
        """None if the message has to be replaced: it is gone, or it is a photo, which never becomes text again."""
        how: dict[str, Any] = {"chat_id": self.chat_id, "message_id": old.message_id, "api_kwargs": _keyboard(screen)}

        def swap(photo: str | bytes) -> Awaitable[Message | bool]:
            return self._bot.edit_message_media(InputMediaPhoto(photo, screen.text, ParseMode.HTML), **how)

        is_photo = True
        try:
            if not await self._as_photo(screen, swap):
                if old.is_photo:
                    return None
                is_photo = False
                how["api_kwargs"] |= _NO_PREVIEW
                await self._write(lambda: self._bot.edit_message_text(screen.text, parse_mode=ParseMode.HTML, **how))
        except TelegramError as error:
            if classify(error) is Failure.MESSAGE_GONE:
                return None
            if classify(error) is not Failure.UNCHANGED:
                raise
        return Shown(old.message_id, is_photo)

    async def remove(self, message_id: int) -> None:
        """After 48 hours Telegram refuses, and then the message just loses its buttons."""
        await self._global_limit.queue()  # but not the chat's: a replaced table would fall twice as far behind
        if await _refusal_of(self._bot.delete_message(self.chat_id, message_id)) is Failure.REJECTED:
            await _refusal_of(self._write(lambda: self._bot.edit_message_reply_markup(self.chat_id, message_id)))

    async def _as_photo(
        self, screen: Screen, request: Callable[[str | bytes], Awaitable[Message | bool]]
    ) -> Message | bool:
        """False if the screen has to go as text."""
        if screen.picture is None or not fits_a_caption(screen.text):
            return False
        if self._failed_uploads >= UPLOAD_TRIES:
            return False
        async with self._photos.lend(screen.picture) as photo:
            if (content := photo.content) is None:
                return False
            try:
                sent = await self._write(lambda: request(content))
            except TelegramError as error:
                self._failed_uploads += classify(error) is Failure.UNSURE
                if classify(error) is not Failure.REJECTED:
                    raise
                if "file identifier" not in error.message.lower() or isinstance(content, bytes):
                    return False
            else:
                photo.file_id = sent.photo[-1].file_id if isinstance(sent, Message) and sent.photo else None
                return sent
        self._photos.forget(screen.picture)
        return await self._as_photo(screen, request)

    async def _write(self, request: Callable[[], Awaitable[T]]) -> T:
        await self.limit.wait()
        await self._global_limit.queue()
        try:
            reply = await request()
        finally:
            self.limit.close_for()  # from the reply, since Telegram counts from when the request reached it
        self._failed_uploads = 0
        return reply


async def _refusal_of(request: Awaitable[object]) -> Failure | None:
    """Raises only what is worth another try."""
    try:
        await request
    except TelegramError as error:
        if classify(error) in PASSING:
            raise
        return classify(error)
    return None


def _in_thread(thread: Thread | None) -> dict[str, Any]:
    if thread is None:
        return {}
    if thread.kind is ThreadKind.COMMENTS:
        return {"reply_parameters": ReplyParameters(thread.id, allow_sending_without_reply=True)}
    return {"direct_messages_topic_id" if thread.kind is ThreadKind.DIRECT else "message_thread_id": thread.id}


def _keyboard(screen: Screen) -> dict[str, Any]:
    """As plain data: the library's button objects are slow to make, and slower to turn back into this."""
    rows = [[_button(button) for button in row] for row in screen.rows if row]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _button(button: Button) -> dict[str, Any]:
    fields = {"text": button.label, "callback_data": button.data, "url": button.url, "style": button.style}
    copy = {"copy_text": {"text": button.copy}} if button.copy else {}
    return {name: value for name, value in fields.items() if value} | copy
