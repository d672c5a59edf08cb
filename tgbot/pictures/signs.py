"""Small signs, drawn in SVG on a 20 × 20 grid."""

from functools import lru_cache

from PIL import Image

from tgbot.pictures.canvas import Canvas, pixels
from tgbot.pictures.raster import rasterise

# The shapes and colours of the emoji that stand for the seats in text.
MARKS = (
    '<circle cx="10" cy="10" r="8.5" fill="#f0443a"/>',
    '<rect x="2" y="2" width="16" height="16" rx="2" fill="#3d8ef5"/>',
    '<path d="m10 .5 9.5 9.5-9.5 9.5L.5 10z" fill="#ff9320"/>',
    '<path d="M6 10A4.4 4.4 0 1 1 10 6a4.4 4.4 0 1 1 4 4 4.4 4.4 0 1 1-4 4 4.4 4.4 0 1 1-4-4z"'
    ' fill="#4cc44f"/><path d="M10 5v10M5 10h10" stroke-width=".8"/>',
    '<path d="M10 18.5C-6 8 4-3 10 5c6-8 16 3 0 13.5z" fill="#b06cf0"/>',
    '<path d="M11 1A9 9 0 1 1 1.5 14 8.2 8.2 0 0 0 11 1z" fill="#ffdc3a"/>',
)
ROBOT = (
    '<path stroke="none" fill-rule="evenodd" d="M9 1h2v4h4q2 0 2 2v2h2v6h-2v1q0 2-2 2H5q-2 0-2-2v-1H1V9h2V7q0-2 2-2h4z'
    'M5.5 8v3.5H9V8zM11 8v3.5h3.5V8zM6.5 14v1.5h7V14z"/>'
)
PADLOCK = (
    '<rect x="2" y="8" width="16" height="11" rx="2" stroke="none"/>'
    '<path d="M6 9V6a4 4 0 0 1 8 0v3" fill="none" stroke="currentColor" stroke-width="2.6"/>'
)
CARDS = (
    '<rect x="2" y="1" width="11" height="14" rx="2" fill="none" stroke="currentColor" stroke-width="2"/>'
    '<rect x="7" y="5" width="12" height="15" rx="2" stroke="none"/>'
)
CROWN = '<path d="m0 4 6 5 4-7 4 7 6-5-2.5 13h-15z" stroke="none"/>'
EYE = (
    '<path stroke="none" fill-rule="evenodd" d="M0 10q10-13 20 0-10 13-20 0zM5.5 10a4.5 4.5 0 0 0 9 0'
    ' 4.5 4.5 0 0 0-9 0z"/><circle cx="10" cy="10" r="2.5" stroke="none"/>'
)


def put_sign(canvas: Canvas, sign: str, x: float, middle: float, size: float, colour: str = "#000") -> None:
    canvas.put(_tile(sign, pixels(size), colour), x, middle - size / 2)


@lru_cache(maxsize=128)
def _tile(sign: str, side: int, colour: str) -> Image.Image:
    # The dark edge keeps a yellow mark visible on gold and on cream.
    style = f'color="{colour}" fill="currentColor" stroke="#1c1a12" stroke-width="1.2" stroke-linejoin="round"'
    return rasterise(f'<g transform="scale({side / 20})" {style}>{sign}</g>', side, side)
