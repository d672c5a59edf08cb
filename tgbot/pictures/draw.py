"""A drawing as a JPEG."""

from io import BytesIO

from PIL import Image

from tgbot.pictures.cafe_result import paint_cafe_result
from tgbot.pictures.cafe_table import paint_cafe_table
from tgbot.pictures.piles import paint_piles
from tgbot.pictures.spec import CafeResult, CafeTable, Drawing, Picture, TrioResult, TrioTable
from tgbot.pictures.trio_result import paint_trio_result
from tgbot.pictures.trio_table import paint_trio_table

_QUALITY = 80


def draw(drawing: Drawing) -> bytes:
    """Equal drawings give equal bytes. Safe to call from several threads."""
    jpeg = BytesIO()
    _paint(drawing).save(jpeg, "JPEG", quality=_QUALITY)
    return jpeg.getvalue()


def _paint(drawing: Drawing) -> Image.Image:
    match drawing:
        case Picture():
            return paint_piles(drawing)
        case CafeTable():
            return paint_cafe_table(drawing)
        case CafeResult():
            return paint_cafe_result(drawing)
        case TrioTable():
            return paint_trio_table(drawing)
        case TrioResult():
            return paint_trio_result(drawing)
