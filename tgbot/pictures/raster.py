"""SVG to pixels."""

from io import BytesIO

import resvg_py
from PIL import Image

from tgbot.pictures.lettering import FONT_FILE


def rasterise(shapes: str, width: int, height: int, zoom: float = 1) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        svg_string=f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{shapes}</svg>',
        zoom=zoom,
        # With only our own font, every machine draws the same picture.
        skip_system_fonts=True,
        font_files=[FONT_FILE],
    )
    return Image.open(BytesIO(png)).convert("RGBA")
