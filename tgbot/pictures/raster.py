"""Turns SVG into pixels."""

from io import BytesIO

import resvg_py
from PIL import Image


def rasterise(shapes: str, width: int, height: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        svg_string=f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{shapes}</svg>',
        skip_system_fonts=True,  # The shapes hold no text, and looking for fonts is slow.
    )
    return Image.open(BytesIO(png)).convert("RGBA")
