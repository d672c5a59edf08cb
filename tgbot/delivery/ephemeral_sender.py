"""The requests for a message in a group that one person sees. The library does not know them yet."""

from typing import Any

from telegram import Bot, InputMediaPhoto
from telegram.constants import ParseMode
from telegram.error import TelegramError

from tgbot.botapi.abilities import has_ephemeral_methods
from tgbot.botapi.errors import Failure, classify
from tgbot.delivery.chat_budget import ChatBudget
from tgbot.delivery.markup import in_thread, keyboard
from tgbot.delivery.photo_cache import PhotoCache
from tgbot.matches.venues import EphemeralAddress
from tgbot.screens.kit.screen import Screen

# Time runs down the screen, so the text comes before the picture. Telegram must be told so again in every edit.
AS_CAPTION: dict[str, Any] = {"parse_mode": ParseMode.HTML, "show_caption_above_media": True}


class PostedForAll(Exception):
    """The server ignored the receiver, and showed the message to the whole group."""

    def __init__(self, message_id: int) -> None:
        super().__init__(message_id)
        self.message_id = message_id


class EphemeralSender:
    def __init__(self, bot: Bot, photos: PhotoCache, budget: ChatBudget) -> None:
        self._bot, self._photos, self._budget = bot, photos, budget

    async def server_has_methods(self) -> bool:
        return await has_ephemeral_methods(self._bot)

    async def send(self, to: EphemeralAddress, tap_id: str, screen: Screen) -> tuple[int, bool]:
        """Returns the message's id, and whether it is a photo. Only the reply can prove that it was private."""
        bot, chat_id, photo = self._bot, to.group.chat_id, await self._photo(screen)
        screen = screen if photo else screen.without_picture()
        receiver = {"receiver_user_id": to.user_id, "callback_query_id": tap_id}
        how: dict[str, Any] = {"api_kwargs": {"ephemeral_message_parameters": receiver}, **in_thread(to.group.thread)}
        how["reply_markup"] = keyboard(screen.rows)
        if photo:
            sent = await self._budget.write(lambda: bot.send_photo(chat_id, photo, screen.text, **AS_CAPTION, **how))
        else:
            sent = await self._budget.write(lambda: bot.send_message(chat_id, screen.text, ParseMode.HTML, **how))
        if sent.message_id or not isinstance(message_id := sent.api_kwargs.get("ephemeral_message_id"), int):
            raise PostedForAll(sent.message_id)
        return message_id, bool(photo)

    async def edit(self, to: EphemeralAddress, message_id: int, screen: Screen, *, is_photo: bool) -> bool:
        """Returns whether the message is a photo now. One that was a photo stays one."""
        photo = await self._photo(screen)
        screen = screen if photo else screen.without_picture()
        method, content = "Text", dict[str, Any](text=screen.text, parse_mode=ParseMode.HTML)
        if photo:
            method, content = "Media", {"media": InputMediaPhoto(photo, screen.text, **AS_CAPTION)}
        elif is_photo:
            method, content = "Caption", {"caption": screen.text, **AS_CAPTION}
        fields = {**_where(to, message_id), **content, "reply_markup": keyboard(screen.rows)}
        try:
            await self._budget.write(lambda: self._bot.do_api_request(f"editEphemeralMessage{method}", fields))
        except TelegramError as error:
            if classify(error) is not Failure.UNCHANGED:
                raise
        return is_photo or bool(photo)

    async def delete(self, to: EphemeralAddress, message_id: int) -> None:
        await self._budget.in_turn(lambda: self._bot.do_api_request("deleteEphemeralMessage", _where(to, message_id)))

    async def _photo(self, screen: Screen) -> str | bytes | None:
        if screen.picture is None:
            return None
        async with self._photos.lend(screen.picture) as photo:
            return photo.content


def _where(to: EphemeralAddress, message_id: int) -> dict[str, int]:
    return {"chat_id": to.group.chat_id, "receiver_user_id": to.user_id, "ephemeral_message_id": message_id}
