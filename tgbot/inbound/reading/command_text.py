"""Finds the command in the text or the caption of a message."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from telegram import MessageEntity

from tgbot.inbound.incoming import Typed, Verb
from tgbot.inbound.reading.command_names import command_named
from tgbot.inbound.reading.text import clean
from tgbot.screens.kit.screen import MESSAGE_UNITS, units

# Keyboards and pasting add invisible characters, which count as blanks.
_BLANK = r"[\s\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
# A command ends where Telegram marks its end, but may have accents too. A second slash makes it a path.
_COMMAND = re.compile(
    rf"{_BLANK}*(?:@(?P<mention>\w+)[,:]?{_BLANK}*)?"
    r"/(?P<name>[\w\u0300-\u036f]+)(?:@(?P<bot>\w+))?(?![\w/@])[!?.,;:…]*(?P<rest>.*)",
    re.DOTALL,
)
_CODE = (MessageEntity.CODE, MessageEntity.PRE)
_QUOTES = (MessageEntity.BLOCKQUOTE, MessageEntity.EXPANDABLE_BLOCKQUOTE)
_PASSED_ON = ("forward_origin", "is_automatic_forward", "via_bot")


class CommandText(NamedTuple):
    name: str
    words: tuple[str, ...]
    addressees: tuple[str, ...]  # These are the usernames in `@first /name@second`.
    rest: str  # This is all that follows the command, as it was typed.

    def lines(self) -> tuple[str, ...]:
        """Returns the lines that show something. They keep their tabs, which separate a spreadsheet's cells."""
        cells = ([clean(cell, MESSAGE_UNITS) for cell in line.split("\t")] for line in self.rest.splitlines())
        return tuple("\t".join(line) for line in cells if any(line))


def command_text(message: dict[str, Any]) -> CommandText | None:
    """Returns None if there is no command, or if it is forwarded, quoted or sent through another bot."""
    text = message.get("text") or message.get("caption") or ""
    if not (found := _COMMAND.match(text)):
        return None
    # The bot shows a deck's list as code, and some apps keep that format when the list is pasted.
    is_a_list = "\n" in found["rest"] and command_named(found["name"], (), None) == Typed(Verb.DECK)
    if not _is_their_own(message, units(text[: found.start("name")]), _QUOTES if is_a_list else _QUOTES + _CODE):
        return None
    addressees = tuple(filter(None, found.group("mention", "bot")))
    return CommandText(found["name"], tuple(clean(found["rest"]).split()), addressees, found["rest"])


def bare_words(message: dict[str, Any]) -> tuple[str, ...]:
    """Returns the words of a message with no command in it, or none if it is forwarded or quoted."""
    return tuple(clean(message.get("text")).rstrip("!?.…").split()) if _is_their_own(message, 0) else ()


def _is_their_own(message: dict[str, Any], offset: int, quoting: Sequence[str] = _QUOTES + _CODE) -> bool:
    entities = message.get("entities") or message.get("caption_entities") or ()
    quotes = (entity for entity in entities if entity.get("type") in quoting)
    is_quoted = any(0 <= offset - quote["offset"] < quote["length"] for quote in quotes)
    return not is_quoted and not any(map(message.get, _PASSED_ON))
