"""The requests for a message in a group that one person sees. The library does not know them yet."""

from typing import Any

from telegram import Bot, InputMediaPhoto, Message
from telegram.constants import ParseMode
from telegram.error import TelegramError

from tgbot.botapi.abilities import knows_ephemeral_messages
from tgbot.botapi.errors import Failure, classify
from tgbot.delivery.chat_budget import ChatBudget
from tgbot.delivery.markup import in_thread, keyboard
from tgbot.delivery.photo_cache import PhotoCache
from tgbot.matches.venues import EphemeralAddress
from tgbot.screens.screen import Screen


class PostedForAll(Exception):
    """The server ignored the receiver."""

    def __init__(self, message_id: int) -> None:
        super().__init__(message_id)
        self.message_id = message_id


class EphemeralSender:
    def __init__(self, bot: Bot, photos: PhotoCache, budget: ChatBudget) -> None:
        self._bot, self._photos, self._budget = bot, photos, budget

    async def server_knows(self) -> bool:
        return await knows_ephemeral_messages(self._bot)

    async def send(self, to: EphemeralAddress, tap_id: str, screen: Screen) -> tuple[int, bool]:
        """Its id, and whether it is a photo. Only an id of that kind in the reply proves that it was private."""
        receiver = {"receiver_user_id": to.user_id, "callback_query_id": tap_id}
        how: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "api_kwargs": {"ephemeral_message_parameters": receiver, "reply_markup": keyboard(screen.rows)},
            **in_thread(to.group.thread),
        }
        sent: Message
        if photo := await self._photo(screen):
            sent = await self._budget.write(lambda: self._bot.send_photo(to.group.chat_id, photo, screen.text, **how))
        else:
            sent = await self._budget.write(lambda: self._bot.send_message(to.group.chat_id, screen.text, **how))
        if sent.message_id or not isinstance(message_id := sent.api_kwargs.get("ephemeral_message_id"), int):
            raise PostedForAll(sent.message_id)
        return message_id, bool(photo)

    async def edit(self, to: EphemeralAddress, message_id: int, screen: Screen, *, is_photo: bool) -> bool:
        """Returns whether it is a photo now. One that was a photo stays one."""
        photo = await self._photo(screen)
        method, content = "Text", dict[str, Any](text=screen.text, parse_mode=ParseMode.HTML)
        if photo:
            method, content = "Media", {"media": InputMediaPhoto(photo, screen.text, ParseMode.HTML)}
        elif is_photo:
            method, content = "Caption", {"caption": screen.text, "parse_mode": ParseMode.HTML}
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
