"""Text that is safe in SVG and fits its box."""

import unicodedata
from functools import cache, lru_cache
from html import escape

import font_roboto
from PIL import ImageFont

FONT_FILE: str = font_roboto.font_files["RobotoBlack"]
_MEASURED_SIZE = 100
_LONGEST_TEXT = 80
_NEVER_A_GLYPH = "\U0010ffff"
_CAPITAL_HEIGHT = 0.71
_LINE_HEIGHT = 1.02


def printable(text: str) -> str:
    """Drop what the font cannot draw, which would otherwise show as boxes."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())[:_LONGEST_TEXT]
    return " ".join("".join(filter(_has_glyph, spaced)).split())


@lru_cache(maxsize=1024)
def legible(name: str, fallback: str) -> str:
    """The name without what the font lacks, or the fallback unless that keeps most of its letters."""
    name = unicodedata.normalize("NFKC", name)  # ornamental letters become plain ones
    kept = printable(name)
    letters, kept_letters = (sum(map(str.isalpha, text)) for text in (name, kept))
    is_legible = 2 * kept_letters > letters or (not letters and any(map(str.isdigit, kept)))
    return kept if is_legible else fallback


def fit(text: str, *, width: float, height: float, size: float) -> tuple[list[str], float]:
    """The one or two lines that show the text largest in a box, and their font size."""

    def size_of(lines: list[str]) -> float:
        widest = max(_font().getlength(line) for line in lines) / _MEASURED_SIZE
        return min(size, width / max(widest, 0.01), height / (len(lines) * _LINE_HEIGHT))

    breaks = [[text[:at], text[at + 1 :]] for at, char in enumerate(text) if char == " "]
    # Of equally large choices the first wins: one line, then the most even break.
    breaks.sort(key=lambda lines: abs(len(lines[0]) - len(lines[1])))
    best = max([[text], *breaks], key=size_of)
    if size_of(best) < size / 2:
        # A broken word reads better than a tiny one.
        middle = len(text) // 2
        best = max(best, [text[:middle].strip(), text[middle:].strip()], key=size_of)
    return best, size_of(best)


def label(text: str, *, x: float, y: float, width: float, height: float, size: float, colour: str) -> str:
    """SVG for text centred on (x, y), wrapped and shrunk as needed."""
    lines, size = fit(printable(text), width=width, height=height, size=size)
    first_baseline = y + size * (_CAPITAL_HEIGHT - (len(lines) - 1) * _LINE_HEIGHT) / 2
    return "".join(
        f'<text x="{x}" y="{first_baseline + row * size * _LINE_HEIGHT:.1f}" font-size="{size:.1f}" fill="{colour}"'
        f' font-family="Roboto" font-weight="900" text-anchor="middle">{escape(line)}</text>'
        for row, line in enumerate(lines)
    )


@cache
def _font() -> ImageFont.FreeTypeFont:
    # The basic engine measures alike whether or not the machine has libraqm.
    return ImageFont.truetype(FONT_FILE, _MEASURED_SIZE, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def _has_glyph(char: str) -> bool:
    # Pillow does not list a font's characters, but it draws every missing one alike.
    return char.isprintable() and _imprint(char) != _imprint(_NEVER_A_GLYPH)


def _imprint(char: str) -> tuple[float, bytes]:
    return _font().getlength(char), bytes(_font().getmask(char))
