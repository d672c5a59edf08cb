"""Draws lines of text as cached masks. Sizes are in pixels."""

from functools import lru_cache
from math import ceil

import font_roboto
from PIL import Image, ImageDraw, ImageFont

from tgbot.pictures.kept import kept
from tgbot.pictures.lettering import printable

NARROWEST = 0.8  # Letters that are squeezed further are hard to read.
_HALF_CAPITAL = 0.355
_HEIGHT = 1.3


# A run is a name, a label or a number of about 2 kB; numbers are runs of their own, so that scores share them.
@kept(mebibytes=2)
def run(text: str, size: int, smallest: int, room: int, light: bool = False) -> Image.Image:
    """Capitals are centred in the height. To fit the room the text shrinks, then narrows, then is shortened."""
    text = printable(text)
    while size > smallest and length(text, size) * (1 + NARROWEST) / 2 > room:
        size -= 1
    if any(map(str.isalpha, text)):  # A number is never cut.
        text = _shortened(text, size, room / NARROWEST, light)
    font = _font(size, light)
    mask = Image.new("L", (max(1, ceil(font.getlength(text))), 2 * ceil(size * _HEIGHT / 2)))
    ImageDraw.Draw(mask).text((0, mask.height // 2 + round(size * _HALF_CAPITAL)), text, 255, font, anchor="ls")
    return mask if mask.width <= room else mask.resize((max(1, room), mask.height), Image.Resampling.LANCZOS)


def length(text: str, size: int, light: bool = False) -> float:
    return _font(size, light).getlength(text)


def _shortened(text: str, size: int, room: float, light: bool) -> str:
    if length(text, size, light) <= room:
        return text
    # An initial or a number at the end is what tells "Maria E." from "Maria F.".
    head, _, last = text.rpartition(" ")
    head, tail = (head, last) if head and len(last) <= 2 else (text, "")
    while len(head) > 1 and length(f"{head}…{tail}", size, light) > room:
        head = head[:-1].rstrip()
    return f"{head}…{tail}"


@lru_cache(maxsize=48)
def _font(size: int, light: bool) -> ImageFont.FreeTypeFont:
    file = font_roboto.font_files["RobotoMedium" if light else "RobotoBold"]
    # The basic engine draws alike whether or not the machine has libraqm.
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
