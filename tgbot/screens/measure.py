"""How much of a small phone's screen a message takes, in points and in lines."""

import re
from functools import lru_cache

from locales import Html, strip_markup
from tgbot.pictures.spec import Drawing, most_height
from tgbot.screens.kit.screen import Rows, units

SCREEN, PADDING, LINE, BUTTON_ROW = 640, 16, 21, 42
LETTERS_A_LINE = 37
FOLDED_LINES = 3  # what a folded quote shows
CAPTION_UNITS = 1024
_WIDE = re.compile("[\N{WATCH}-\U0010ffff]")  # emoji, and the scripts that are as wide
_CAPITALS = re.compile("[A-ZÀ-Ý]{2}")
_A_LINE = re.compile(f"(?=[^ ])(?:.{{1,{LETTERS_A_LINE}}}(?= |$)|.{{{LETTERS_A_LINE}}})")  # `textwrap` is far slower
_COUNTDOWN = re.compile(r'<tg-time [^>]*format="r">[^<]*')
_LONG_COUNTDOWN = "em 59 segundos"  # the reader's app writes it


def room_for_lines(picture: Drawing | None, rows: Rows) -> int:
    return (SCREEN - (most_height(picture) if picture else 0) - PADDING - BUTTON_ROW * sum(map(bool, rows))) // LINE


def count_lines(*parts: Html | None) -> int:
    return sum(_lines_of(part) for part in parts if part)


def fits_a_caption(text: str) -> bool:
    return units(text) <= CAPTION_UNITS or units(strip_markup(text)) + text.count("\u2060") <= CAPTION_UNITS


@lru_cache(maxsize=4096)
def _lines_of(part: Html) -> int:
    plain = strip_markup(_COUNTDOWN.sub(_LONG_COUNTDOWN, part)).replace("\ufe0f", "")
    shown = _WIDE.sub("mm", _CAPITALS.sub("mmm", plain))
    return sum(1 if len(line) <= LETTERS_A_LINE else len(_A_LINE.findall(line)) for line in shown.splitlines())
