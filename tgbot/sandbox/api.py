"""The Bot API's methods, by name."""

from collections.abc import Callable

from tgbot.sandbox import access
from tgbot.sandbox.content import start_payload
from tgbot.sandbox.errors import BadContent, BadRequest, Conflict, Json
from tgbot.sandbox.flood import FloodControl
from tgbot.sandbox.markup import utf16_length
from tgbot.sandbox.messaging import Messaging
from tgbot.sandbox.polling import Polling
from tgbot.sandbox.webhook import Webhook
from tgbot.sandbox.wire import member_json, user_json
from tgbot.sandbox.world import World

ANSWER_WITHIN = 15
_MAX_ANSWER = 200


class BotApi:
    def __init__(self, world: World) -> None:
        self._world = world
        self.flood = FloodControl()
        self.polling = Polling(world.clock, world.updates)
        self.webhook = Webhook(world.clock, world.updates)
        messaging = Messaging(world, self.flood)
        self._methods: dict[str, Callable[[Json], object]] = {
            "answerCallbackQuery": self._answer_tap,
            "deleteMessage": messaging.delete,
            "deleteWebhook": self.webhook.delete,
            "editMessageCaption": messaging.edit_caption,
            "editMessageMedia": messaging.edit_media,
            "editMessageReplyMarkup": messaging.edit_keyboard,
            "editMessageText": messaging.edit_text,
            "getChatMember": self._get_chat_member,
            "getMe": self._get_me,
            "getWebhookInfo": self.webhook.info,
            "sendMessage": messaging.send_message,
            "sendPhoto": messaging.send_photo,
            "setMyCommands": world.profile.set_commands,
            "setWebhook": self._set_webhook,
        }
        self._spellings = {name.lower(): name for name in ("getUpdates", *self._methods)}

    def method_named(self, name: str) -> str | None:
        return self._spellings.get(name.lower())

    async def call(self, method: str, params: Json) -> object:
        if method != "getUpdates":
            return self._methods[method](params)
        if self.webhook.url:
            raise Conflict(
                "can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first"
            )
        return await self.polling.get_updates(params)

    def _get_me(self, _params: Json) -> Json:
        return user_json(self._world.bot) | {"can_join_groups": True, "can_read_all_group_messages": False}

    def _set_webhook(self, params: Json) -> bool:
        self.webhook.set(params)
        if self.webhook.url:
            self.polling.interrupt(Conflict("terminated by setWebhook request"))
        return True

    def _answer_tap(self, params: Json) -> bool:
        text, url = params.get("text", ""), params.get("url")
        if utf16_length(text) > _MAX_ANSWER:
            raise BadContent("MESSAGE_TOO_LONG")
        if url and start_payload(url, self._world.username) is None:
            raise BadContent("URL_INVALID")
        tap = self._world.open_taps.pop(str(params.get("callback_query_id")), None)
        if tap is None or self._world.clock.now() - tap.at > ANSWER_WITHIN:
            raise BadRequest("query is too old and response timeout expired or query ID is invalid")
        tap.answered, tap.text, tap.alert, tap.url = True, text, params.get("show_alert", False), url
        return True

    def _get_chat_member(self, params: Json) -> Json:
        chat = access.reachable_chat(self._world, params)
        access.check_not_migrated(chat)
        if params.get("user_id") == self._world.bot.id:
            return member_json(self._world.bot, chat.bot_status)
        user = self._world.users.get(params.get("user_id", 0))
        if user is None:
            raise BadRequest("user not found")
        if user not in chat.members:
            return member_json(user, "left")
        if user not in chat.admins:
            return member_json(user, "member")
        return member_json(user, "creator" if user is chat.admins[0] else "administrator")
