"""A drawing as a JPEG."""

from io import BytesIO

from PIL import Image

from tgbot.pictures.cafe_result import paint_cafe_result
from tgbot.pictures.cafe_table import paint_cafe_table
from tgbot.pictures.hand_strip import paint_hand_strip
from tgbot.pictures.spec import CafeResult, CafeTable, Drawing, HandStrip, TrioResult, TrioTable
from tgbot.pictures.trio_result import paint_trio_result
from tgbot.pictures.trio_table import paint_trio_table

# JPEG's usual tables are made for photographs. Flatter ones keep lettering sharper in fewer bytes.
_QUANTISATION = [
    [first + slope * (row + column) for row in range(8) for column in range(8)] for first, slope in ((16, 3), (18, 5))
]


def draw(drawing: Drawing) -> bytes:
    """Equal drawings give equal bytes. Safe to call from several threads."""
    jpeg = BytesIO()
    _paint(drawing).save(jpeg, "JPEG", qtables=_QUANTISATION)
    return jpeg.getvalue()


def _paint(drawing: Drawing) -> Image.Image:
    match drawing:
        case HandStrip():
            return paint_hand_strip(drawing)
        case CafeTable():
            return paint_cafe_table(drawing)
        case CafeResult():
            return paint_cafe_result(drawing)
        case TrioTable():
            return paint_trio_table(drawing)
        case TrioResult():
            return paint_trio_result(drawing)
