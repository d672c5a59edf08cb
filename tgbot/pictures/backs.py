"""Draws cards that lie face down, and places where there is no card."""

from PIL import Image

from tgbot.pictures.artwork import PAPER
from tgbot.pictures.canvas import SCALE, Box, Canvas, pixels
from tgbot.pictures.colours import FADED_INK
from tgbot.pictures.frames import number_ink
from tgbot.pictures.kept import kept
from tgbot.pictures.spec import Note
from tgbot.pictures.tiles import rectangle

_BACK, _STRIPE, _EDGE = "#9c4429", "#8a3922", "#ecd3a6"
_PEAR = "M0-10C3.5-10 4.2-6 5.5-3 9.5 4 6.5 10 0 10S-9.5 4-5.5-3C-4.2-6-3.5-10 0-10z"
AVOCADO = (
    f'<g transform="rotate(14)"><path d="{_PEAR}" fill="#8fc43f" stroke="#23501c" stroke-width="1.5"/>'
    f'<path d="{_PEAR}" transform="translate(0 .5) scale(.76)" fill="#e9f2a2"/>'
    '<circle cy="3.2" r="3.7" fill="#7b4420"/><circle cx="-1.2" cy="2" r="1" fill="#c58b57"/></g>'
)
FAINT_AVOCADO = (
    f'<g transform="rotate(14) scale(.8)"><path d="{_PEAR}" fill="#6e2b19"/>'
    f'<circle cy="3.2" r="3.4" fill="{_BACK}"/></g>'
)
CUP = (
    f'<g fill="none" stroke="{_EDGE}" stroke-width="1.5" stroke-linecap="round"><path d="M-8 8H7M5-1c5-1 4 6-1 5'
    f'M-3-4c-2-2 2-3 0-5M1-4c-2-2 2-3 0-5"/><path d="M-6-1H4v2a5 5 0 0 1-10 0z" fill="{_EDGE}"/></g>'
)
_DASHES = 'stroke-width="1.2" stroke-dasharray="3 2"'


def put_back(canvas: Canvas, box: Box, emblem: str = AVOCADO) -> None:
    canvas.put(_back(pixels(box.width), pixels(box.height), emblem), box.x, box.y)


def put_remembered(canvas: Canvas, note: Note, box: Box) -> None:
    """The card is pale and dashed, so that nobody takes it for one that is face up."""
    ink = number_ink(note.text) if note.is_exact else FADED_INK
    canvas.put(_dashed(pixels(box.width), pixels(box.height), PAPER, ink), box.x, box.y)
    word, _, number = note.text.rpartition(" ")
    size = int(min(box.height * 0.62, box.width * 0.72)) if note.is_exact else min(15, max(11, box.height // 2.3))
    if word:
        canvas.write(word, box.center, box.middle - size / 2, ink, room=box.width - 4, align="center", light=True)
    canvas.write(number, box.center, box.middle + 4.5 * bool(word), ink, size, room=box.width - 4, align="center")


def put_vacancy(canvas: Canvas, box: Box, colour: str) -> None:
    canvas.put(_dashed(pixels(box.width), pixels(box.height), "none", colour), box.x, box.y)


@kept(mebibytes=1)
def _back(width: int, height: int, emblem: str) -> Image.Image:
    box = Box(0, 0, width / SCALE, height / SCALE)
    stripes = (
        '<pattern id="stripes" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">'
        f'<rect width="6" height="6" fill="{_BACK}"/><rect width="3" height="6" fill="{_STRIPE}"/></pattern>'
    )
    shapes = stripes + rectangle(box, _EDGE, 3.2) + rectangle(box.grown(-1), "url(#stripes)", 2.4)
    scale = min(box.width / 24, box.height / 30)
    shapes += f'<g transform="translate({box.center} {box.middle}) scale({scale})">{emblem}</g>'
    return Canvas.of_shapes(shapes, box.width, box.height).image


@kept(mebibytes=1)
def _dashed(width: int, height: int, paper: str, ink: str) -> Image.Image:
    box = Box(0, 0, width / SCALE, height / SCALE)
    shapes = rectangle(box, paper, 3.2) + rectangle(box.grown(-0.8), "none", 2.6, f'stroke="{ink}" {_DASHES}')
    return Canvas.of_shapes(shapes, box.width, box.height).image
