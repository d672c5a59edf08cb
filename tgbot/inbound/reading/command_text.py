"""Finds the command in the text or the caption of a message."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from telegram import MessageEntity

from tgbot.inbound.incoming import Typed, Verb
from tgbot.inbound.reading.command_names import command_named
from tgbot.inbound.reading.text import clean
from tgbot.screens.kit.button_data import unpack
from tgbot.screens.kit.page_commands import ListDeck
from tgbot.screens.kit.screen import MESSAGE_UNITS, units

# Keyboards and pasting add invisible characters, which count as blanks.
_BLANK = r"[\s\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
# A command ends where Telegram marks its end, but may have accents too. A second slash makes it a path.
_COMMAND = re.compile(
    rf"{_BLANK}*(?:@(?P<mention>\w+)[,:]?{_BLANK}*)?"
    r"/(?P<name>[\w\u0300-\u036f]+)(?:@(?P<bot>\w+))?(?![\w/@])[!?.,;:…]*(?P<rest>.*)",
    re.DOTALL,
)
# A time or a date, such as 20:30 or 25/12, is conversation.
_TWO_NUMBERS = re.compile(r"\d(?:[^\d\n]{2,20}|[ ,;\t|])\d")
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


def list_in_a_reply(message: dict[str, Any], bot_id: int) -> CommandText | None:
    """A reply to one of the bot's messages about the deck needs no command, if it has a card's two numbers."""
    answered, text = message.get("reply_to_message") or {}, message.get("text") or ""
    if answered.get("from", {}).get("id") != bot_id or not _TWO_NUMBERS.search(text):
        return None
    shown = (answered.get("text") or answered.get("caption") or "").splitlines()
    rows = answered.get("reply_markup", {}).get("inline_keyboard", ())
    pressed = (unpack(button.get("callback_data", "")) for row in rows for button in row)
    has_a_list = any(line[:1] == "/" and command_named(line[1:], (), None) == Typed(Verb.DECK) for line in shown)
    is_about_the_deck = has_a_list or any(one and isinstance(one.command, ListDeck) for one in pressed)
    return CommandText(Verb.DECK, (), (), text) if is_about_the_deck and _is_their_own(message, 0, _QUOTES) else None


def bare_words(message: dict[str, Any]) -> tuple[str, ...]:
    """Returns the words of a message with no command in it, or none if it is forwarded or quoted."""
    return tuple(clean(message.get("text")).rstrip("!?.…").split()) if _is_their_own(message, 0) else ()


def _is_their_own(message: dict[str, Any], offset: int, quoting: Sequence[str] = _QUOTES + _CODE) -> bool:
    entities = message.get("entities") or message.get("caption_entities") or ()
    quotes = (entity for entity in entities if entity.get("type") in quoting)
    is_quoted = any(0 <= offset - quote["offset"] < quote["length"] for quote in quotes)
    return not is_quoted and not any(map(message.get, _PASSED_ON))
