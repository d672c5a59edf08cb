"""The Bot API's methods, by name."""

from collections.abc import Callable

from tgbot.sandbox.chat_info import ChatInfo
from tgbot.sandbox.content import start_payload
from tgbot.sandbox.deleting import Deleting
from tgbot.sandbox.editing import Editing, EphemeralEditing
from tgbot.sandbox.errors import ApiError, BadContent, BadRequest, Conflict, Json
from tgbot.sandbox.flood import FloodControl
from tgbot.sandbox.polling import Polling
from tgbot.sandbox.rich_text import utf16_length
from tgbot.sandbox.sending import Sending
from tgbot.sandbox.webhook import Webhook
from tgbot.sandbox.wire import user_json
from tgbot.sandbox.world import World

ANSWER_WITHIN = 15
_MAX_ANSWER = 200


class BotApi:
    def __init__(self, world: World) -> None:
        self._world = world
        self.flood = FloodControl()
        self.polling = Polling(world.clock, world.updates)
        self.webhook = Webhook(world.clock, world.updates)
        send, edit, delete = Sending(world, self.flood), Editing(world, self.flood), Deleting(world)
        edit_ephemeral, info, profile = EphemeralEditing(world, self.flood), ChatInfo(world), world.profile
        self._methods: dict[str, Callable[[Json], object]] = {
            "answerCallbackQuery": self._answer_tap,
            "deleteEphemeralMessage": delete.ephemeral,
            "deleteMessage": delete.one,
            "deleteMessages": delete.many,
            "deleteWebhook": self.webhook.delete,
            "editEphemeralMessageCaption": edit_ephemeral.caption,
            "editEphemeralMessageMedia": edit_ephemeral.media,
            "editEphemeralMessageReplyMarkup": edit_ephemeral.keyboard,
            "editEphemeralMessageText": edit_ephemeral.text,
            "editMessageCaption": edit.caption,
            "editMessageMedia": edit.media,
            "editMessageReplyMarkup": edit.keyboard,
            "editMessageText": edit.text,
            "getChat": info.chat,
            "getChatAdministrators": info.administrators,
            "getChatMember": info.member,
            "getMe": self._get_me,
            "getMyCommands": profile.get_commands,
            "getMyDescription": profile.description.get,
            "getMyShortDescription": profile.short_description.get,
            "getWebhookInfo": self.webhook.info,
            "sendDocument": send.document,
            "sendMessage": send.message,
            "sendPhoto": send.photo,
            "setMyCommands": profile.set_commands,
            "setMyDescription": profile.description.set,
            "setMyShortDescription": profile.short_description.set,
            "setWebhook": self._set_webhook,
        }
        self._spellings = {name.lower(): name for name in ("getUpdates", *self._methods)}

    def method_named(self, name: str) -> str | None:
        return self._spellings.get(name.lower())

    async def call(self, method: str, params: Json) -> object:
        if self._world.api_version < (10, 2) and "Ephemeral" in method:
            raise ApiError(404, "Not Found")
        if method != "getUpdates":
            return self._methods[method](params)
        if self.webhook.url:
            raise Conflict(
                "can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first"
            )
        return await self.polling.get_updates(params)

    def _get_me(self, _params: Json) -> Json:
        profile = self._world.profile
        return user_json(self._world.bot) | {
            "can_join_groups": profile.can_join_groups,
            "can_read_all_group_messages": profile.can_read_all_group_messages,
            "has_main_web_app": profile.has_main_web_app,
        }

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
