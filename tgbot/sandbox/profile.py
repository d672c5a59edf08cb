"""What the bot says about itself: its command menus, its descriptions, and what BotFather allows it."""

import re

from tgbot.sandbox.errors import BadContent, Json
from tgbot.sandbox.rich_text import utf16_length

_COMMAND_NAME = re.compile(r"[a-z0-9_]{1,32}")


class Description:
    def __init__(self, field: str, limit: int) -> None:
        self.by_language: dict[str, str] = {}  # The key "" is for every language that has no text of its own.
        self._field = field
        self._limit = limit

    def get(self, params: Json) -> Json:
        return {self._field: self.by_language.get(_language(params), "")}

    def set(self, params: Json) -> bool:
        text = str(params.get(self._field, ""))
        if utf16_length(text) > self._limit:
            raise BadContent(f"{self._field} is too long")
        self.by_language[_language(params)] = text
        return True


class Profile:
    def __init__(self) -> None:
        self.commands: dict[tuple[str, str], list[Json]] = {}  # The keys are a scope and a language.
        self.description = Description("description", 512)
        self.short_description = Description("short_description", 120)
        self.can_join_groups = True
        self.can_read_all_group_messages = False  # Privacy mode is on by default.
        self.has_main_web_app = False

    def forget(self) -> None:
        self.commands.clear()
        self.description.by_language.clear()
        self.short_description.by_language.clear()

    def get_commands(self, params: Json) -> list[Json]:
        return self.commands.get(_menu_key(params), [])

    def set_commands(self, params: Json) -> bool:
        commands = params.get("commands", [])
        if len(commands) > 100:
            raise BadContent("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            if not _COMMAND_NAME.fullmatch(command.get("command", "")):
                raise BadContent("BOT_COMMAND_INVALID")
            if not 1 <= utf16_length(command.get("description", "")) <= 256:
                raise BadContent("BOT_COMMAND_DESCRIPTION_INVALID")
        self.commands[_menu_key(params)] = commands
        return True

    def menu(self, private: bool, language: str | None) -> list[Json]:
        """Returns the commands that an app would list. The narrowest scope wins, and then the reader's language."""
        scopes = ("all_private_chats" if private else "all_group_chats", "default")
        menus = (self.commands.get((scope, code)) for scope in scopes for code in ((language or "")[:2], ""))
        return next(filter(None, menus), [])


def _menu_key(params: Json) -> tuple[str, str]:
    return params.get("scope", {}).get("type", "default"), _language(params)


def _language(params: Json) -> str:
    code: str = params.get("language_code", "")
    if not re.fullmatch(r"([a-z]{2})?", code):
        raise BadContent("invalid language code specified")
    return code
