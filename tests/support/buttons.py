"""Finds buttons by what they do, so that no test depends on their labels."""

from dataclasses import dataclass

from tgbot.matches.commands import ForMatch
from tgbot.screens.kit.button_data import unpack


@dataclass(frozen=True)
class OpenPrivate:
    """What a link to the bot's private chat does."""

    payload: str


def command_of(button):
    """Returns the command without its match, or None for a button that copies text or leads away from the bot."""
    if url := button.get("url"):
        _, is_ours, payload = url.partition("?start=")
        return OpenPrivate(payload) if is_ours else None
    if data := button.get("callback_data"):
        command = unpack(data).command
        return command.command if isinstance(command, ForMatch) else command
    return None


def commands(message):
    return [command_of(button) for button in message.buttons]


def buttons_for(message, wanted):
    """`wanted` is a command, in which `mock.ANY` leaves a field open, or a class of commands.

    `ForMatch` tells apart the buttons of several matches. A string is part of a label that no locale file of ours
    gives: a mark that the code adds, or the words of the third game.
    """
    if isinstance(wanted, str):
        return [button for button in message.buttons if wanted in button["text"]]
    if isinstance(wanted, ForMatch):
        found = buttons_for(message, wanted.command)
        return [button for button in found if unpack(button["callback_data"]).command.match_id == wanted.match_id]
    return [button for button in message.buttons if wanted in (command := command_of(button), type(command))]


def offers(message, wanted):
    return bool(buttons_for(message, wanted))


def label_of(message, wanted):
    return buttons_for(message, wanted)[0]["text"]
