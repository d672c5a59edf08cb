"""Buttons, and how their labels fit a phone."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from locales import Words, strip_markup
from tgbot.screens.kit import button_data
from tgbot.screens.kit.page_commands import Configure, PageCommand
from tgbot.screens.kit.screen import Button

ROW_WIDTH, GROUP_ROW_WIDTH = 36, 30  # They count average letters, on a phone 360 dp wide.
_PADDING = 1.3
_NARROW, _WIDE = "fiíjlrtI .,:’", "mwMW"


def general(label: str, command: PageCommand, style: str | None = None) -> Button:
    return Button(label, button_data.pack(command), None, style)


def page(label: str, command: PageCommand, style: str | None = None) -> Button:
    """The reply takes the place of the button's own message."""
    return Button(label, button_data.pack(command, closes_its_message=True), None, style)


def chosen(words: Words, label: str, *, on: bool) -> str:
    """Labels one of several choices, of which only one holds."""
    return words.plain("button-on", label=label) if on else strip_markup(label)


def ticked(words: Words, label: str, *, on: bool) -> str:
    return words.plain("button-on" if on else "button-off", label=label)


def private_link(username: str, payload: str) -> str:
    return f"https://t.me/{username}?start={payload}"


def width(label: str) -> float:
    return sum(map(_char_width, label))


def room_for(columns: int, row: float = ROW_WIDTH) -> float:
    return row / columns - _PADDING


def clip(text: str, room: float) -> str:
    if width(text) <= room and len(text) <= 2 * room:
        return text
    text = text[: int(2 * room)]  # Marks that pile up on one letter take no width, but do fill a message.
    while text and width(text) > room - 1:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=4096)
def fit(*wordings: str) -> str:
    """The first wording that fills no more than a row."""
    return next((label for label in wordings if width(label) <= room_for(1)), clip(wordings[-1], room_for(1)))


def pack(buttons: Iterable[Button], most: int = 3, row: float = ROW_WIDTH) -> list[list[Button]]:
    """Puts them side by side as far as every label fits, since Telegram gives the buttons of a row equal widths."""
    rows: list[list[Button]] = []
    for button in buttons:
        wider = [*rows[-1], button] if rows else []
        if 0 < len(wider) <= most and all(width(one.label) <= room_for(len(wider), row) for one in wider):
            rows[-1] = wider
        else:
            rows.append([button])
    return rows


@lru_cache(maxsize=2048)
def _char_width(char: str) -> float:
    category = unicodedata.category(char)
    if category in ("Mn", "Cf"):
        return 0
    if category == "So" or unicodedata.east_asian_width(char) in "WF":
        return 2.3
    if char in _NARROW:
        return 0.6
    return 1.6 if char in _WIDE else 1.25 if category == "Lu" else 1


def back_to_settings(words: Words) -> list[Button]:
    return [page(words.plain("button-back"), Configure())]


def game_label(words: Words, game_id: str) -> str:
    return words.plain("title", emoji=words(f"{game_id}-emoji"), game=words(f"{game_id}-name"))
