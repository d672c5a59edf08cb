"""A local stand-in for Telegram: a Bot API server with its limits and errors, and people to talk through it."""

from tgbot.sandbox.calls import Call
from tgbot.sandbox.model import Chat, Message, Tap, User
from tgbot.sandbox.sandbox import Sandbox

__all__ = ["Call", "Chat", "Message", "Sandbox", "Tap", "User"]
