"""A browser chat over the sandbox: a group, and each of its people's private chat with the bot."""

from tgbot.sandbox.chat.room import Room
from tgbot.sandbox.chat.site import mount, origins

__all__ = ["Room", "mount", "origins"]
