"""What the bot says about itself: its command menus."""

import re

from tgbot.sandbox.errors import BadContent, Json
from tgbot.sandbox.markup import utf16_length

_COMMAND_NAME = re.compile(r"[a-z0-9_]{1,32}")


class Profile:
    def __init__(self) -> None:
        self.commands: dict[tuple[str, str], list[Json]] = {}  # by scope and language

    def set_commands(self, params: Json) -> bool:
        commands = params.get("commands", [])
        if len(commands) > 100:
            raise BadContent("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            if not _COMMAND_NAME.fullmatch(command.get("command", "")):
                raise BadContent("BOT_COMMAND_INVALID")
            if not 1 <= utf16_length(command.get("description", "")) <= 256:
                raise BadContent("BOT_COMMAND_DESCRIPTION_INVALID")
        self.commands[params.get("scope", {}).get("type", "default"), _language(params)] = commands
        return True

    def menu(self, private: bool, language: str | None) -> list[Json]:
        """The commands that an app would list: the narrowest scope wins, and within it the reader's language."""
        scopes = ("all_private_chats" if private else "all_group_chats", "default")
        menus = (self.commands.get((scope, code)) for scope in scopes for code in ((language or "")[:2], ""))
        return next(filter(None, menus), [])


def _language(params: Json) -> str:
    code: str = params.get("language_code", "")
    if not re.fullmatch(r"([a-z]{2})?", code):
        raise BadContent("invalid language code specified")
    return code
