"""Small signs, drawn in SVG on a 20 × 20 grid."""

from PIL import Image

from tgbot.pictures.artwork import STAR
from tgbot.pictures.canvas import Canvas
from tgbot.pictures.kept import kept

COMPUTER = (
    '<path fill-rule="evenodd" d="M9 1h2v4h4q2 0 2 2v2h2v6h-2v1q0 2-2 2H5q-2 0-2-2v-1H1V9h2V7q0-2 2-2h4z'
    'M5.5 8v3.5H9V8zM11 8v3.5h3.5V8zM6.5 14v1.5h7V14z"/>'
)
PADLOCK = (
    '<rect x="2" y="8" width="16" height="11" rx="2"/>'
    '<path d="M6 9V6a4 4 0 0 1 8 0v3" fill="none" stroke="currentColor" stroke-width="2.6"/>'
)
LAYERS = (
    '<path d="m10 1 10 5-10 5L0 6z"/>'
    '<path d="m1 10 9 4.5 9-4.5M1 14l9 4.5 9-4.5" fill="none" stroke="currentColor" stroke-width="2"/>'
)
CLOCK = (
    '<g fill="none" stroke="currentColor" stroke-width="2.4"><circle cx="10" cy="10" r="8"/><path d="M10 5v6h4"/></g>'
)
CAKE = '<path d="M1 9 14 2q5 2 5 7zM1 11h18v3H1zM1 16h18v3H1z"/>'
POINTER = '<path d="m3 1 15 9-15 9z"/>'
GAINED = f'<path d="{STAR}" transform="translate(10 11) scale(.66)"/>'
LOST = '<path fill-rule="evenodd" d="M10 0a10 10 0 1 0 .01 0zM8 3.5h4l-.6 8H8.6zM8.2 13h3.6v3.5H8.2z"/>'
EYE = (
    '<path fill-rule="evenodd" d="M0 10q10-13 20 0-10 13-20 0zM5.5 10a4.5 4.5 0 0 0 9 0 4.5 4.5 0 0 0-9 0z"/>'
    '<circle cx="10" cy="10" r="2.5"/>'
)
CROWN = (
    '<g stroke="#8a5a00" stroke-width=".6" stroke-linejoin="round"><path d="m2 7 4.5 4L10 5l3.5 6L18 7l-2 10H4z"/>'
    '<circle cx="2" cy="6.5" r="1.4"/><circle cx="10" cy="4.3" r="1.5"/><circle cx="18" cy="6.5" r="1.4"/>'
    '<rect x="3.5" y="15.5" width="13" height="2.6" rx="1" fill="#f0ad25"/></g>'
    '<circle cx="10" cy="12.3" r="1.4" fill="#d62f2f"/>'
)
TROPHY = (
    '<path d="M5 3.5H1.5q0 6 5 6.5M15 3.5h3.5q0 6-5 6.5" fill="none" stroke="#f0ad25" stroke-width="1.3"/>'
    '<path d="M9 12h2l.5 3 2 1.5h-7l2-1.5z" fill="#f0ad25"/><path d="M4.5 1.5h11C15.5 9 13.5 12.5 10 13 '
    '6.5 12.5 4.5 9 4.5 1.5z"/><path d="M13 1.5h2.5C15.5 9 13.5 12.5 10 13q3-3 3-11.5z" '
    'fill="#f5bf3a"/><rect x="4" y=".6" width="12" height="1.6" rx=".8" fill="#fff0a8"/>'
    '<rect x="5" y="16.3" width="10" height="3.2" rx=".7" fill="#7a4a21"/>'
    '<rect x="7.5" y="17.3" width="5" height="1.2" rx=".3"/>'
    f'<path d="{STAR}" transform="translate(10 6.8) scale(.19)" fill="#b97e0a"/>'
)


def put_sign(canvas: Canvas, sign: str, x: float, middle: float, size: float, colour: str) -> None:
    canvas.put(_tile(sign, size, colour), x, middle - size / 2)


@kept(mebibytes=1)
def _tile(sign: str, size: float, colour: str) -> Image.Image:
    shapes = f'<g transform="scale({size / 20})" color="{colour}" fill="currentColor">{sign}</g>'
    return Canvas.of_shapes(shapes, size, size).image
