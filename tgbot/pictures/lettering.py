"""Keeps of a text only what the font can draw."""

import unicodedata
from functools import cache, lru_cache

import font_roboto
from PIL import ImageFont

_FONT_FILE: str = font_roboto.font_files["RobotoBlack"]
_MEASURED_SIZE = 100
_LONGEST_TEXT = 80
_NEVER_A_GLYPH = "\U0010ffff"


def printable(text: str) -> str:
    """Drops what the font cannot draw, which would otherwise show as boxes."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())[:_LONGEST_TEXT]
    return " ".join("".join(filter(_has_glyph, spaced)).split())


@lru_cache(maxsize=1024)
def legible(name: str, fallback: str) -> str:
    """Returns the name without what the font lacks, or the fallback unless that keeps most of its letters."""
    name = unicodedata.normalize("NFKC", name)  # Ornamental letters become plain ones.
    kept = printable(name)
    letters, kept_letters = (sum(map(str.isalpha, text)) for text in (name, kept))
    is_legible = 2 * kept_letters > letters or (not letters and any(map(str.isdigit, kept)))
    return kept if is_legible else fallback


@cache
def _font() -> ImageFont.FreeTypeFont:
    # The basic engine measures alike whether or not the machine has libraqm.
    return ImageFont.truetype(_FONT_FILE, _MEASURED_SIZE, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def _has_glyph(char: str) -> bool:
    # Pillow does not list a font's characters, but it draws every missing one alike.
    return char.isprintable() and _imprint(char) != _imprint(_NEVER_A_GLYPH)


def _imprint(char: str) -> tuple[float, bytes]:
    return _font().getlength(char), bytes(_font().getmask(char))
