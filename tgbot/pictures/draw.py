"""Turns a drawing into a JPEG."""

from io import BytesIO

from PIL import Image

from tgbot.pictures.cafe_table import paint_cafe_table
from tgbot.pictures.deck_sheet import paint_deck_sheet
from tgbot.pictures.hand_strip import paint_hand_strip
from tgbot.pictures.ladder import paint_ladder
from tgbot.pictures.podium import paint_podium
from tgbot.pictures.spec import CafeTable, DeckSheet, Drawing, HandStrip, Ladder, Podium, TrioTable
from tgbot.pictures.trio_table import paint_trio_table

# JPEG's usual tables are made for photographs. Flatter ones keep lettering sharper in fewer bytes.
_FINE, _COARSE = (
    [[first + slope * (row + column) for row in range(8) for column in range(8)] for first, slope in tables]
    for tables in (((12, 2), (14, 4)), ((20, 4), (22, 7)))
)


def draw(drawing: Drawing) -> bytes:
    """Equal drawings give equal bytes. Several threads may draw at once."""
    is_crowded = isinstance(drawing, CafeTable)  # Its many illustrations would make too large an upload.
    jpeg = BytesIO()
    _paint(drawing).save(jpeg, "JPEG", qtables=_COARSE if is_crowded else _FINE)
    return jpeg.getvalue()


def _paint(drawing: Drawing) -> Image.Image:
    match drawing:
        case HandStrip():
            return paint_hand_strip(drawing)
        case CafeTable():
            return paint_cafe_table(drawing)
        case TrioTable():
            return paint_trio_table(drawing)
        case Podium():
            return paint_podium(drawing)
        case Ladder():
            return paint_ladder(drawing)
        case DeckSheet():
            return paint_deck_sheet(drawing)
